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

void explain(Finding& finding, Move move, const Board& board, std::optional<Cell> ring) {
    if (finding.verdict.judgement == Judgement::NeedlessGuess) {
        finding.hint = findCellToOpen(positionOf(board), finding.cell);
        if (ring && finding.hint->isGuess()) finding.hint = firstClickHint(board, ring);
        return;
    }
    // Many good players never flag, so mines that single numbers give away are taken as seen.
    Position position = positionOf(board);
    Knowledge plain(position);
    plain.deduceSingles();
    const auto isPlainMine = [&](Cell cell) { return plain.fact(plain.squareOf(cell)) == Fact::Mine; };
    forEachPoint(board.size(), [&](Cell cell) {
        if (isPlainMine(cell)) position.cells[cell] = Sight::Flagged;
    });
    for (const Cell target : targetsOf(move, board).cells) {
        if (finding.verdict.judgement == Judgement::Blunder && !finding.hint)
            finding.hint = proofOfMine(position, target);
    }
    if (!finding.hint) finding.hint = findHint(position, finding.cell);
}

/// The player was told that `ring` is safe, which the position doesn't show.
Verdict knowingRing(Verdict verdict, const Targets& targets, std::optional<Cell> ring) {
    if (ring && targets.cells == std::vector{*ring}) return {Judgement::Certain};
    if (!ring || verdict.judgement != Judgement::ForcedGuess || verdict.guessing != Guessing::Luck ||
        verdict.wasUndecidable())
        return verdict;
    verdict.judgement = Judgement::NeedlessGuess;
    verdict.lowestRisk = 0;
    return verdict;
}

/// The start that the player was given, while it is covered.
std::optional<Cell> ringOn(const Board& board, std::optional<Cell> start) {
    return start && !board.isOpen(*start) ? start : std::nullopt;
}

/// Plays a replay, and judges each move.
class Reviewer {
public:
    explicit Reviewer(const Replay& replay) : playback_(replay), judge_(freshJudge()) {}

    bool atEnd() const { return playback_.atEnd(); }
    void advance() {
        const Step& step = playback_.nextStep();
        if (const auto* gesture = std::get_if<Gesture>(&step.what)) return advanceOver(*gesture, step.at);
        playback_.advance();
        if (!std::holds_alternative<Undo>(step.what)) return;
        ++review_.wastedClicks;
        effortSpent_ += judge_.effort() + kEffortPerCell * playback_.board().size().area();
        if (effortSpent_ <= kReviewEffort) {
            judge_ = freshJudge();
        } else {
            followsBoard_ = false;
        }
    }
    /// Its findings are all the moves that changed something, with the time since the one before as `hesitation`.
    Review finish() && {
        review_.wastedClicks = std::max(0, review_.wastedClicks);
        return std::move(review_);
    }

private:
    static constexpr std::int64_t kEffortPerCell = 50;

    Judge freshJudge() const { return Judge(positionOf(playback_.board()), playback_.board().setup().rules.guessing); }

    void advanceOver(const Gesture& gesture, Millis at) {
        const Board& board = playback_.board();
        const Targets targets = gesture.move ? targetsOf(*gesture.move, board) : Targets{};
        const bool promised = board.phase() == Phase::Ready && board.setup().rules.firstClickIsSafe();
        const auto ring = ringOn(board, playback_.game().log().start);
        const int index = playback_.played();
        const auto changed = playback_.advance();
        // A right click that only began a chord is taken back by that chord.
        review_.wastedClicks += changed.empty() ? gesture.clicks.total() : std::min(0, gesture.clicks.right);
        if (changed.empty()) return;

        Finding finding{.step = index, .at = at, .cell = gesture.move->cell, .hesitation = at - lastChange_};
        lastChange_ = at;
        if (board.isOpen(changed.front())) {
            if (!promised || board.phase() == Phase::Lost) finding.verdict = knowingRing(judge(targets), targets, ring);
            if (!board.isOver() && followsBoard_) {
                for (const Cell cell : changed) judge_.see(cell, board.field()->number(cell));
            }
            ++review_.moves[static_cast<std::size_t>(finding.verdict.judgement)];
            if (finding.verdict.tookItsChance()) review_.luck *= 1 - finding.verdict.risk;
        }
        review_.findings.push_back(std::move(finding));
    }

    Verdict judge(const Targets& targets) {
        if (effortSpent_ + judge_.effort() > kReviewEffort) judge_.stopCounting();
        return followsBoard_ ? judge_.judge(targets) : Verdict{Judgement::Uncounted};
    }

    Playback playback_;
    Judge judge_;
    bool followsBoard_ = true;      ///< until there is no effort left to begin afresh after an undo
    std::int64_t effortSpent_ = 0;  ///< before the latest undo
    Millis lastChange_{};
    Review review_;
};

void keepOnlyLongestHesitations(std::vector<Finding>& moves) {
    std::vector<std::pair<Millis, std::size_t>> pauses;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        pauses.emplace_back(*moves[index].hesitation, index);
        moves[index].hesitation.reset();
    }
    std::sort(pauses.rbegin(), pauses.rend());
    for (const auto& [pause, index] : std::span(pauses).first(std::min(kHesitations, pauses.size()))) {
        if (pause >= kShortestHesitation) moves[index].hesitation = pause;
    }
}

}  // namespace

Review review(const Replay& replay, const std::stop_token& stop) {
    Reviewer reviewer(replay);
    while (!reviewer.atEnd() && !stop.stop_requested()) reviewer.advance();
    Review result = std::move(reviewer).finish();
    keepOnlyLongestHesitations(result.findings);
    std::erase_if(result.findings,
                  [](const Finding& move) { return !move.hesitation && move.verdict.judgement == Judgement::Certain; });

    Playback playback(replay);
    int cells = 0;
    for (Finding& finding : result.findings) {
        playback.seek(finding.step);
        cells += replay.setup().board.size().area() + 1000;
        if (cells > kCellsToExplain || stop.stop_requested()) break;
        if (playback.board().phase() == Phase::Playing && finding.verdict.judgement != Judgement::Uncounted)
            explain(finding, *playback.nextStep().move(), playback.board(), ringOn(playback.board(), replay.log.start));
    }
    return result;
}

LossReview reviewLoss(Move fatal, const Board& before, std::optional<Cell> start) {
    const Position position = positionOf(before);
    const Targets targets = targetsOf(fatal, before);
    const auto ring = ringOn(before, start);
    LossReview loss{knowingRing(Judge(position, before.setup().rules.guessing).judge(targets), targets, ring)};
    loss.better = betterMoveThan(fatal.cell, loss.verdict, position);
    if ((before.phase() != Phase::Playing && !ring) || loss.verdict.judgement == Judgement::Uncounted) return loss;
    if (loss.verdict.judgement == Judgement::ForcedGuess) {
        loss.proof = findCellToOpen(position, fatal.cell);
    } else {
        Finding finding{.cell = fatal.cell, .verdict = loss.verdict};
        explain(finding, fatal, before, ring);
        loss.proof = std::move(finding.hint);
    }
    for (const Cell flag : loss.verdict.guessedFlags) {
        auto proof = loss.verdict.judgement == Judgement::Blunder ? proofAt(position, flag) : std::nullopt;
        if (!proof || proof->advice.goal != Goal::Open) continue;
        proof->wrongFlag = true;
        loss.proof = std::move(proof);
    }
    if (loss.verdict.judgement == Judgement::NeedlessGuess || (loss.proof && loss.proof->wrongFlag))
        loss.better = {loss.proof->advice.cell, 0};
    if (loss.verdict.judgement == Judgement::ForcedGuess) {
        Counter counter;
        loss.odds = oddsOf(position, counter);
    }
    return loss;
}

}  // namespace mines
