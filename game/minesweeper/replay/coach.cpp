#include "game/minesweeper/replay/coach.hpp"

#include <utility>

#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {
namespace {

using engine::Millis;

constexpr std::size_t kHesitations = 5;
constexpr Millis kShortestHesitation{1000};
/// Limits that only huge boards reach. Past the first, moves that need a count are left uncounted.
constexpr std::int64_t kReviewEffort = 20 * Counter::kMostWork;
constexpr int kCellsToExplain = 4'000'000;

/// The cells that a step would open itself, before any chain.
std::vector<Cell> targetsOf(const Step& step, const Board& board) {
    std::vector<Cell> targets;
    if (!step.cell || board.isOver()) return targets;
    if (step.action == Action::Open && board.canOpen(*step.cell)) targets.push_back(*step.cell);
    if (step.action == Action::Chord) {
        forEachNeighbour(board.size(), *step.cell, [&](Cell next) {
            if (!board.isOpen(next) && board.cover(next) != Cover::Flag) targets.push_back(next);
        });
    }
    return targets;
}

/// Follows what the player could know.
class Judge {
public:
    explicit Judge(const BoardSpec& board) : knowledge_(board) {}

    void see(std::span<const Cell> opened, const Minefield& field) {
        for (const Cell cell : opened) knowledge_.reveal(knowledge_.squareOf(cell), field.number(cell));
    }

    void judge(std::span<const Cell> targets, Finding& finding) {
        const auto factOf = [&](Cell cell) { return knowledge_.fact(knowledge_.squareOf(cell)); };
        const auto allSafe = [&] {
            return std::all_of(targets.begin(), targets.end(), [&](Cell c) { return factOf(c) == Fact::Safe; });
        };
        knowledge_.deduceAll();
        if (allSafe()) return;
        finding.judgement = Judgement::Uncounted;
        if (counter_.effort() > kReviewEffort || counter_.count(knowledge_) != CountStatus::Exact) return;
        counter_.markCertain(knowledge_);
        finding.judgement = Judgement::Certain;
        if (allSafe()) return;

        const auto safe = knowledge_.safeCells();
        const bool hadChoice =
            std::any_of(safe.begin(), safe.end(), [&](Square s) { return knowledge_.fact(s) == Fact::Safe; });
        finding.lowestRisk = hadChoice ? 0 : 1;
        knowledge_.forEachUnknown(
            [&](Square square) { finding.lowestRisk = std::min(finding.lowestRisk, counter_.chance(square)); });
        finding.judgement = hadChoice ? Judgement::NeedlessGuess : Judgement::ForcedGuess;

        const BigCount all = counter_.arrangements();
        Knowledge survived = knowledge_;
        bool doomed = false;
        for (const Cell cell : targets) {
            doomed = doomed || factOf(cell) == Fact::Mine;
            if (factOf(cell) == Fact::Unknown) survived.markSafe(survived.squareOf(cell));
        }
        const CountStatus status = doomed ? CountStatus::Impossible : counter_.count(survived);
        if (status == CountStatus::Exact)
            finding.risk = std::max(finding.lowestRisk, 1 - counter_.arrangements() / all);
        if (status == CountStatus::TooHard) finding.judgement = Judgement::Uncounted;
        if (status == CountStatus::Impossible) {
            finding.judgement = Judgement::Blunder;
            finding.risk = 1;
        }
    }

private:
    Knowledge knowledge_;
    Counter counter_;
};

void explain(Finding& finding, const Step& step, const Board& board) {
    // Many good players never flag, so mines that single numbers give away are taken as seen.
    Position position = positionOf(board);
    Knowledge plain(position);
    plain.deduceSingles();
    const auto isPlainMine = [&](Cell cell) { return plain.fact(plain.squareOf(cell)) == Fact::Mine; };
    forEachPoint(board.size(), [&](Cell cell) {
        if (isPlainMine(cell)) position.cells[cell] = Sight::Flagged;
    });
    for (const Cell target : targetsOf(step, board)) {
        if (finding.judgement == Judgement::Blunder && !finding.hint) finding.hint = proofOfMine(position, target);
    }
    if (!finding.hint) finding.hint = findHint(position, finding.cell);
}

/// Every move that opened something, with the time since the move before it in `hesitation`.
std::vector<Finding> judgeAll(const Replay& replay, const std::stop_token& stop, Review& result) {
    std::vector<Finding> moves;
    Judge judge(replay.setup.board);
    Millis lastChange{};
    for (Playback playback(replay); !playback.atEnd() && !stop.stop_requested();) {
        const Step& step = playback.nextStep();
        const std::vector<Cell> targets = targetsOf(step, playback.board());
        const bool promised = playback.board().phase() == Phase::Ready && replay.setup.rules.start != StartRule::Luck;
        const bool counts = step.counts && !playback.board().isUntouched();
        Finding finding{playback.played(), step.at};
        const auto changed = playback.advance();
        result.wastedClicks += changed.empty() && counts ? 1 : 0;
        if (changed.empty()) continue;
        finding.cell = *step.cell;
        finding.hesitation = step.at - lastChange;
        lastChange = step.at;
        if (step.action != Action::Mark) {
            if (!promised || playback.board().phase() == Phase::Lost) judge.judge(targets, finding);
            if (!playback.board().isOver()) judge.see(changed, replay.field);
            ++result.moves[static_cast<std::size_t>(finding.judgement)];
            if (finding.judgement != Judgement::Blunder) result.luck *= 1 - finding.risk;
        }
        moves.push_back(finding);
    }
    return moves;
}

}  // namespace

Review review(const Replay& replay, const std::stop_token& stop) {
    Review result;
    std::vector<Finding> moves = judgeAll(replay, stop, result);
    std::vector<std::pair<Millis, std::size_t>> pauses;
    for (std::size_t index = 0; index < moves.size(); ++index)
        pauses.emplace_back(*std::exchange(moves[index].hesitation, std::nullopt), index);
    std::sort(pauses.rbegin(), pauses.rend());
    for (const auto& [pause, index] : std::span(pauses).first(std::min(kHesitations, pauses.size()))) {
        if (pause >= kShortestHesitation) moves[index].hesitation = pause;
    }
    std::copy_if(moves.begin(), moves.end(), std::back_inserter(result.findings),
                 [](const Finding& move) { return move.hesitation || move.judgement != Judgement::Certain; });

    Playback playback(replay);
    int cells = 0;
    for (Finding& finding : result.findings) {
        playback.seek(finding.step);
        cells += replay.setup.board.size().area() + 1000;
        if (cells > kCellsToExplain || stop.stop_requested()) break;
        if (playback.board().phase() == Phase::Playing && finding.judgement != Judgement::Uncounted)
            explain(finding, playback.nextStep(), playback.board());
    }
    return result;
}

}  // namespace mines
