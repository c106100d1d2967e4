#include "game/minesweeper/play/help_guard.hpp"

namespace mines {

void HelpGuard::ask(Help help) {
    const bool agrees = warning_ && warning_->help == help;
    warning_.reset();
    asked_.push_back(help);
    if (agrees || !mayCost(help) || recap_.isPending()) return;
    recap_ = library_.loadRecap({.setup = session_.board().setup()});
    library_.waitBriefly();
}

void HelpGuard::decline() {
    asked_.clear();
    warning_.reset();
    recap_ = {};
}

bool HelpGuard::mayCost(Help help) const {
    const Board& board = session_.board();
    if (session_.isPractice() || board.isOver() || (help == Help::Undo && session_.game().moves().empty()))
        return false;
    return dayOfDaily(board.setup()) || (board.phase() == Phase::Playing && !session_.isShared());
}

std::optional<Help> HelpGuard::takeAllowed() {
    if (asked_.empty()) return std::nullopt;
    const Help help = asked_.front();
    if (recap_.isPending()) {
        const auto recap = recap_.take();
        if (!recap) return std::nullopt;
        const Board& board = session_.board();
        const HelpWarning cost{help, board.phase() == Phase::Playing ? recap->streak : 0,
                               dayOfDaily(board.setup()).has_value()};
        if (mayCost(help) && (cost.streak > 0 || cost.costsStar)) {
            warning_ = cost;
            asked_.clear();
            return std::nullopt;
        }
    }
    asked_.pop_front();
    return help;
}

}  // namespace mines
