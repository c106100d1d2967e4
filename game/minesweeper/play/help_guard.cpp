#include "game/minesweeper/play/help_guard.hpp"

#include "game/minesweeper/training/daily.hpp"

namespace mines {

HelpGuard::HelpGuard(const Session& session, Librarian& library) : session_(session), library_(library) {}

bool HelpGuard::allows(Help help) {
    const bool agrees = warning_ && warning_->help == help;
    warning_ = agrees ? std::nullopt : costOf(help);
    return !warning_;
}

std::optional<HelpWarning> HelpGuard::costOf(Help help) {
    const Board& board = session_.board();
    const bool isUnderWay = board.phase() == Phase::Playing;
    if (board.isOver() || (help == Help::Undo && session_.game().moves().empty()) ||
        (help == Help::SameBoard && !isUnderWay))
        return std::nullopt;

    const bool counts = !session_.isPractice();
    HelpWarning cost{
        .help = help, .costsStar = counts && dayOfDaily(board.setup()), .costsChallenge = session_.hasChallengeToWin()};
    if (cost.costsStar || cost.costsChallenge) return cost;
    if (!counts || !isUnderWay || session_.isShared()) return std::nullopt;

    auto recap = library_.loadRecap({.setup = board.setup()});
    library_.wait();
    cost.streak = recap.take().value().streak;
    return cost.streak > 0 ? std::optional(cost) : std::nullopt;
}

}  // namespace mines
