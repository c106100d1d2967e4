#pragma once

#include <deque>

#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// Work in progress, with its undo. Only an edit is kept on the disk, so looking at something else replaces nothing.
template <class Work>
class Draft {
public:
    Draft(Profile& profile, std::optional<Work> kept) : profile_(profile), kept_(std::move(kept)), work_(kept_) {}

    /// The last that was edited, whatever has been looked at since.
    const std::optional<Work>& kept() const { return kept_; }
    /// There must be some work.
    const Work& get() const { return *work_; }
    /// Changes whenever the work does.
    unsigned revision() const { return revision_; }

    /// Takes up other work, as a step that can be undone.
    void replace(Work work) {
        endStep();
        change(std::move(work));
        isInStep_ = false;
    }

    /// Completes the work that was just taken up, which is no edit.
    void amend(Work work) {
        work_ = std::move(work);
        ++revision_;
    }

    /// All edits up to endStep() are undone together.
    void edit(Work work) { isUnsaved_ = change(std::move(work)) || isUnsaved_; }

    void endStep() {
        isInStep_ = false;
        if (!std::exchange(isUnsaved_, false)) return;
        if (!earlier_.empty()) earlier_.back().isKeptOnUndo = true;
        keep();
    }

    void callStepOff() {
        if (isInStep_) undo();
    }

    bool canUndo() const { return !earlier_.empty(); }

    void undo() {
        work_ = std::move(earlier_.back().work);
        if (earlier_.back().isKeptOnUndo && work_ != kept_) keep();
        earlier_.pop_back();
        ++revision_;
        isUnsaved_ = false;
        isInStep_ = false;
    }

private:
    static constexpr std::size_t kMostSteps = 500;

    struct Earlier {
        Work work;
        bool isKeptOnUndo = false;  ///< it was the kept one, or an edit of it is
    };

    void keep() { profile_.saveDraft(kept_.emplace(*work_)); }

    bool change(Work work) {
        if (work_ == work) return false;
        if (!std::exchange(isInStep_, true) && work_) {
            const bool wasKept = work_ == kept_;
            earlier_.push_back({std::move(*work_), wasKept});
        }
        if (earlier_.size() > kMostSteps) earlier_.pop_front();
        work_ = std::move(work);
        ++revision_;
        return true;
    }

    Profile& profile_;
    std::optional<Work> kept_;
    std::optional<Work> work_;
    std::deque<Earlier> earlier_;
    unsigned revision_ = 0;
    bool isInStep_ = false;
    bool isUnsaved_ = false;
};

struct Drafts {
    explicit Drafts(Profile& profile);

    Draft<Study> study;
    Draft<HandBoard> handBoard;
};

}  // namespace mines
