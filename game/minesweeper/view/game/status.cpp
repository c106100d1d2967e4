#include "game/minesweeper/view/game/status.hpp"

#include "game/minesweeper/solver/explanations.hpp"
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

std::optional<Status> assistanceOf(const Assistant& assistant, const Board& board, const Viewport& viewport) {
    if (assistant.couldNotDeal()) {
        return Status{"Couldn't make a no-guess board with these mines from that cell.",
                      "Try another cell, fewer mines, or another start rule.", Tone::Warning};
    }
    if (const auto& hint = assistant.hint()) {
        return Status{explanationOf(*hint, positionOf(board), [&](Cell cell) { return viewport.toShown(cell); }),
                      hint->advice.goal == Goal::Open ? "Hint again opens it." : "Hint again flags it.",
                      hint->wrongFlag ? Tone::Warning : Tone::Plain};
    }
    if (assistant.isAutoPlaying()) {
        return Status{concat("The computer is playing, at ",
                             engine::counted(Assistant::kSpeeds[assistant.speed()], "move"), " a second."),
                      "PgUp and PgDn change the speed. A, or a click here, stops it."};
    }
    if (!assistant.showsOdds()) return std::nullopt;
    const bool counted = !assistant.odds() || assistant.odds()->status == CountStatus::Exact;
    return Status{
        counted ? std::string(kOddsLegend) : "This position is too hard to count exactly, so no odds are shown.",
        "O, or a click here, hides the odds."};
}

}  // namespace

std::optional<Status> statusOf(const Session& session, const Assistant& assistant, const Viewport& viewport) {
    const Board& board = session.board();
    if (auto assistance = assistanceOf(assistant, board, viewport)) return assistance;
    if (session.game().knownStart() && board.phase() == Phase::Ready)
        return Status{"The same board again, as practice.", "The ringed cell is where you began."};
    if (!session.result()) return std::nullopt;

    const std::string figures = figuresOf(session.result()->record);
    if (board.phase() == Phase::Won) return Status{winHeadline(*session.result()), figures, Tone::Good};
    if (session.game().lostOnFirstClick() && board.setup().rules.start == StartRule::Luck) {
        return Status{"Bad luck! With a Safe start this can't happen.", "Choose it with the level, at the top.",
                      Tone::Warning};
    }
    if (const auto& verdict = assistant.verdict()) {
        const bool mistake = verdict->kind == Verdict::Kind::Mistake;
        if (mistake && session.game().lostOnOwnFlag())
            return Status{"A mistake: you opened your own flag. Protect flags, under Rules, prevents that.", figures,
                          Tone::Bad};
        return Status{explanationOf(*verdict), figures, mistake ? Tone::Bad : Tone::Warning};
    }
    const int left = board.setup().board.safeCells() - board.safeCellsOpen();
    return Status{"You hit a mine, with " + engine::counted(left, "safe cell") + " to go.", figures, Tone::Bad};
}

std::optional<Status> statusOf(std::span<const std::string> notices) {
    if (notices.empty()) return std::nullopt;
    return Status{notices[0],
                  notices.size() > 1 ? concat("Click here for the next of ", notices.size() - 1, " more.")
                                     : "Click here to dismiss this.",
                  Tone::Warning};
}

}  // namespace mines
