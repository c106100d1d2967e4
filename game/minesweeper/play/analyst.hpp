#pragma once

#include "game/common/worker.hpp"
#include "game/minesweeper/solver/counting/clash.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/solver/guessing/cell_forecast.hpp"

namespace mines {

/// The solver at an editor's side. All thinking happens on worker threads, and the odds never wait for a search.
class Analyst {
public:
    struct Appraisal {
        Odds odds;
        std::optional<Clash> clash;  ///< of an impossible position
    };

    explicit Analyst(const engine::Callback<void()>& wake);

    /// Drops the hint, and all that was asked of the position before.
    void study(const Position& position);
    /// The cell whose forecast is wanted.
    void lookAt(std::optional<Cell> cell);
    /// A safe cell with its proof, or else the best guess. These two do nothing unless the position is possible.
    void askBestMove(Cell near);
    /// There is an answer only for a cell that is certain.
    void askWhy(Cell cell);
    void dismissHint();

    /// Takes in the answers that are ready.
    void update();
    void finishThinking();

    /// While a newer one is being counted this is the last, if the size is the same.
    const std::optional<Appraisal>& appraisal() const { return appraisal_; }
    /// Null until the present position has been counted.
    const Appraisal* currentAppraisal() const {
        return appraisal_ && !appraising_.isPending() ? &*appraisal_ : nullptr;
    }
    const std::optional<CellForecast>& forecast() const { return forecast_; }
    const std::optional<Hint>& hint() const { return hint_; }

private:
    void askHint(engine::Callback<std::optional<Hint>(const Position&)> find);

    std::shared_ptr<const Position> position_;
    std::optional<Cell> cell_;
    std::optional<Appraisal> appraisal_;
    std::optional<CellForecast> forecast_;
    std::optional<Hint> hint_;

    common::Worker counter_;
    common::Worker searcher_;
    common::Task<Appraisal> appraising_;
    common::Task<std::optional<CellForecast>> forecasting_;
    common::Task<std::optional<Hint>> hinting_;
};

}  // namespace mines
