#include "game/minesweeper/training/harvest.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/lists.hpp"
#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {
namespace {

constexpr engine::Millis kLongPause{3000};
/// So that a cup of tea doesn't count as thinking.
constexpr engine::Millis kLongestThought{60'000};
constexpr std::size_t kMostDrillsOfAGame = 5;

/// Of the hardest cell that the move opens or flags. Nothing unless the move is certain.
std::optional<Pattern> patternOfMove(Move move, const Board& board) {
    const bool flags = move.action == Action::Mark && board.cover(move.cell) == Cover::Plain;
    const std::vector<Cell> cells = flags ? std::vector{move.cell} : cellsOpenedBy(move, board);
    if (cells.empty()) return std::nullopt;
    const Position position = positionOf(board);
    Knowledge plain(position);
    plain.deduceSingles();
    Pattern hardest = flags ? Pattern::AllMines : Pattern::AllSafe;
    for (const Cell cell : cells) {
        if (plain.fact(plain.squareOf(cell)) == (flags ? Fact::Mine : Fact::Safe)) continue;
        const auto proof = proofAt(position, cell);
        if (!proof || !proof->pattern || (proof->advice.goal == Goal::Flag) != flags) return std::nullopt;
        hardest = std::max(hardest, *proof->pattern);
    }
    return hardest;
}

void countSolved(const Replay& replay, Harvest& harvest, const std::stop_token& stop) {
    engine::Millis lastChange{};
    for (Playback playback(replay); !playback.atEnd() && !stop.stop_requested();) {
        const Step& step = playback.nextStep();
        const bool inPlay = step.move() && playback.board().phase() == Phase::Playing;
        if (const auto pattern = inPlay ? patternOfMove(*step.move(), playback.board()) : std::nullopt)
            harvest.encounters[lessonOf(*pattern)] += {1, 0, std::min(step.at - lastChange, kLongestThought)};
        if (!playback.advance().empty()) lastChange = step.at;
    }
}

std::optional<Slip> slipOf(const Finding& finding) {
    if (finding.verdict.judgement == Judgement::Blunder) return Slip::Blunder;
    if (finding.verdict.judgement == Judgement::NeedlessGuess) return Slip::NeedlessGuess;
    if (finding.verdict.judgement == Judgement::Certain && finding.hesitation >= kLongPause) return Slip::LongPause;
    return std::nullopt;
}

engine::Grid<Cover> soundCoversOf(const Board& board, const Odds& odds) {
    engine::Grid<Cover> covers(board.size(), Cover::Plain);
    forEachPoint(board.size(), [&](Cell cell) {
        if (board.isOpen(cell)) covers[cell] = Cover::Open;
        if (board.cover(cell) == Cover::Flag && odds.chances[cell] == 1) covers[cell] = Cover::Flag;
    });
    return covers;
}

}  // namespace

Harvest harvestOf(const Replay& replay, std::uint64_t game, const std::stop_token& stop) {
    Harvest harvest;
    if (replay.setup().board.size().area() > Harvest::kLargestArea) return harvest;
    if (!replay.practice) countSolved(replay, harvest, stop);

    Playback playback(replay);
    Counter counter;
    for (const Finding& finding : review(replay, stop).findings) {
        const auto slip = slipOf(finding);
        playback.seek(finding.step);
        const Board& board = playback.board();
        if (!slip || board.phase() != Phase::Playing || stop.stop_requested()) continue;
        if (*slip != Slip::LongPause && !replay.practice && finding.hint && finding.hint->pattern)
            harvest.encounters[lessonOf(*finding.hint->pattern)] += {1, 1};

        const Position position = positionOf(board);
        const Odds odds = oddsOf(position, counter);
        const auto way = odds.status == CountStatus::Exact ? findCellToOpen(position, finding.cell) : std::nullopt;
        if (!way || !way->pattern) continue;
        harvest.drills.push_back({.id = {game, finding.step},
                                  .date = replay.date.value_or(std::chrono::sys_seconds{}),
                                  .slip = *slip,
                                  .lesson = lessonOf(*way->pattern),
                                  .focus = finding.cell,
                                  .field = *board.field(),
                                  .covers = soundCoversOf(board, odds)});
    }
    // The worst slips first, and of equals the later.
    engine::sortBy(harvest.drills, [](const Drill& drill) { return std::pair(drill.slip, -drill.id.step); });
    while (harvest.drills.size() > kMostDrillsOfAGame) harvest.drills.pop_back();
    return harvest;
}

}  // namespace mines
