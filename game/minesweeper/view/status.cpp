#include "game/minesweeper/view/status.hpp"

#include "game/minesweeper/view/wording.hpp"

namespace mines {
namespace {

using engine::concat;

std::string figuresOf(const GameRecord& record) {
    const auto [total, solved] = record.threeBv;
    return concat("3BV ", solved == total ? "" : concat(solved, " of "), total, " · ", speedText(record), " 3BV/s · ",
                  engine::counted(record.clicks.total(), "click"), " · ", percentText(record.efficiency()),
                  " efficiency");
}

std::string winHeadline(const Result& result) {
    const std::string time = clockText(result.record.time, Precision::Hundredths);
    const Standing standing = result.standing.value_or(Standing{result.record.practice});
    if (standing.practice) return concat("Cleared in ", time, ". Practice sets no record.");
    if (standing.rank == 1) return concat("New record! You won in ", time, '.');
    if (standing.rank) return concat("You won in ", time, ": number ", *standing.rank, " of your best times.");
    return concat("You won in ", time, '!');
}

}  // namespace

std::optional<Status> statusOf(const Session& session) {
    const Board& board = session.board();
    if (session.game().knownStart())
        return Status{"The same board again, as practice.", "The ringed cell is where you began."};
    if (!session.result()) return std::nullopt;

    const std::string figures = figuresOf(session.result()->record);
    if (board.phase() == Phase::Won) return Status{winHeadline(*session.result()), figures, Tone::Good};
    if (session.game().lostOnFirstClick() && board.setup().rules.start == StartRule::Luck) {
        return Status{"Bad luck! With a Safe start this can't happen.", "Choose it with the level, at the top.",
                      Tone::Warning};
    }
    const int left = board.setup().board.safeCells() - board.safeCellsOpen();
    return Status{"You hit a mine, with " + engine::counted(left, "safe cell") + " to go.", figures, Tone::Bad};
}

std::optional<Status> statusOf(std::span<const std::string> notices) {
    if (notices.empty()) return std::nullopt;
    Status status{notices[0], notices.size() > 1 ? notices[1] : "", Tone::Warning};
    if (notices.size() > 2) status.detail = concat("(and ", notices.size() - 2, " more) ", status.detail);
    return status;
}

}  // namespace mines
