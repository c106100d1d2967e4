#pragma once

#include <utility>
#include "game/common/worker.hpp"
#include "game/minesweeper/replay/par.hpp"

namespace mines {

/// Searches for the fewest clicks on a worker thread.
class ParFinder {
public:
    explicit ParFinder(std::function<void()> wake) : worker_(std::move(wake)) {}
    ~ParFinder() { forget(); }
    ParFinder(const ParFinder&) = delete;
    ParFinder& operator=(const ParFinder&) = delete;

    /// It does nothing if that is the board that it has.
    void follow(const Minefield& field) {
        if (field_ == field) return;
        forget();
        field_ = field;
        worker_.post([this, field, stop = search_.get_token()] {
            worker_.reply([this, stop, par = parOf(field, stop)] {
                if (!stop.stop_requested()) par_ = par;
            });
        });
    }

    void forget() {
        if (!field_) return;
        std::exchange(search_, {}).request_stop();
        field_.reset();
        par_.reset();
    }

    /// Takes in the answer, and says whether it is new.
    bool update() {
        const bool waited = !par_;
        worker_.deliver();
        return waited && par_;
    }
    void finishThinking() { worker_.drain(); }
    const std::optional<Par>& par() const { return par_; }

private:
    std::optional<Minefield> field_;
    std::optional<Par> par_;
    std::stop_source search_;
    common::Worker worker_;
};

}  // namespace mines
