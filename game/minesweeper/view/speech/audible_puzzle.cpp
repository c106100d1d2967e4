#include "game/minesweeper/view/speech/audible_puzzle.hpp"

#include "engine/core/lists.hpp"
#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

/// Middles that are nearer than this are in one row or column.
constexpr int kSameLine = puzzles::kCellUnits / 20;

Cell cellAtIndex(int index) {
    return asCell({PuzzleTarget::Kind::OnCell, index});
}

std::vector<Cell> cellsAtIndices(const std::vector<int>& indices) {
    std::vector<Cell> cells(indices.size());
    std::ranges::transform(indices, cells.begin(), cellAtIndex);
    return cells;
}

void keepOneOfEachLine(std::vector<int>& places) {
    std::ranges::sort(places);
    std::vector<int> lines;
    for (const int place : places) {
        if (lines.empty() || place - lines.back() >= kSameLine) lines.push_back(place);
    }
    places = std::move(lines);
}

/// A label before the first line is at -1, and one beyond the last is one further.
int lineAt(const std::vector<int>& lines, int place) {
    return static_cast<int>(std::ranges::upper_bound(lines, place - kSameLine) - lines.begin()) -
           static_cast<int>(place <= lines.front() - kSameLine);
}

std::string spokenNumber(Run run, int number) {
    if (run == Run::Any) return std::to_string(number);
    return run == Run::Together ? tr("{number} in one run", {{"number", number}})
                                : tr("{number} not in one run", {{"number", number}});
}

std::string spokenColour(const puzzles::PuzzleCell& cell) {
    if (cell.colour != puzzles::Colour::None) return titleOf(cell.colour, cell.shade);
    return cell.shade == puzzles::Shade::Dark ? tr("dark cell") : "";
}

}  // namespace

AudiblePuzzle::AudiblePuzzle(const PuzzleAttempt& attempt, const PuzzleBoard& board, Counting counting,
                             engine::Callback<void(PuzzleTarget)> moveCursor)
    : attempt_(attempt), board_(board), counting_(counting), moveCursor_(std::move(moveCursor)) {
    for (int index = 0; index < std::ssize(attempt.settled()); ++index) {
        const engine::Point middle = middleOnScreen({PuzzleTarget::Kind::OnCell, index});
        columns_.push_back(middle.x);
        rows_.push_back(middle.y);
    }
    keepOneOfEachLine(columns_);
    keepOneOfEachLine(rows_);
}

engine::Point AudiblePuzzle::middleOnScreen(PuzzleTarget target) const {
    const engine::Point middle = board_.map().placeOf(target).middle;
    return board_.viewport().isTurned() ? engine::Point{-middle.y, middle.x} : middle;
}

std::vector<Cell> AudiblePuzzle::cells() const {
    std::vector<std::pair<engine::Point, Cell>> placed;
    for (const PuzzleMap::Placed& each : board_.map().placed()) {
        if (!each.isCopy) placed.emplace_back(columnAndRowOf(asCell(each.target)), asCell(each.target));
    }
    engine::sortBy(placed, [](const auto& each) { return std::pair(each.first.y, each.first.x); });
    std::vector<Cell> all(placed.size());
    std::ranges::transform(placed, all.begin(), [](const auto& each) { return each.second; });
    return all;
}

engine::Point AudiblePuzzle::columnAndRowOf(Cell cell) const {
    const engine::Point middle = middleOnScreen(asTarget(cell));
    return {lineAt(columns_, middle.x), lineAt(rows_, middle.y)};
}

Cover AudiblePuzzle::coverAt(Cell cell) const {
    const auto [kind, index] = asTarget(cell);
    if (kind == PuzzleTarget::Kind::OnClue || attempt_.settled()[index] == Known::Safe) return Cover::Open;
    return attempt_.settled()[index] == Known::Mine ? Cover::Flag : Cover::Plain;
}

const puzzles::PuzzleClue* AudiblePuzzle::clueAt(Cell cell) const {
    const auto clue = clueShownAt(attempt_.puzzle(), attempt_.settled(), asTarget(cell));
    return clue ? &attempt_.puzzle().clues[*clue] : nullptr;
}

std::string AudiblePuzzle::contentOf(Cell cell) const {
    const auto [kind, index] = asTarget(cell);
    const puzzles::PuzzleClue* clue = clueAt(cell);
    const std::string number =
        clue != nullptr ? spokenNumber(clue->clue.run, shownNumberOf(attempt_, *clue, counting_)) : "";
    if (kind == PuzzleTarget::Kind::OnClue) return tr("{number} for a line", {{"number", number}});
    if (coverAt(cell) == Cover::Open) return clue != nullptr ? number : spokenNameOf(Tile::Question);
    const std::string colour = spokenColour(attempt_.puzzle().cells[index]);
    if (coverAt(cell) == Cover::Flag) return common::facts({spokenNameOf(Tile::Flag), number, colour});
    std::string note;
    if (attempt_.pen()[index] != Known::Nothing)
        note = attempt_.pen()[index] == Known::Mine ? tr("noted as a mine") : tr("noted as safe");
    return common::facts({spokenNameOf(Tile::Covered), colour, note});
}

std::string AudiblePuzzle::surroundingsOf(Cell cell) const {
    std::vector<NearbyCell> nearby;
    const auto add = [&](Cell other) {
        nearby.push_back({coverAt(other), contentOf(other), spokenPlace(columnAndRowOf(other))});
    };
    if (const puzzles::PuzzleClue* clue = clueAt(cell)) {
        for (const int counted : clue->clue.cells) add(cellAtIndex(counted));
        return tr("It counts: {cells}", {{"cells", spokenGroups(std::move(nearby))}});
    }
    for (const Cell other : cells()) {
        const puzzles::PuzzleClue* clue = clueAt(other);
        if (clue != nullptr && std::ranges::count(clue->clue.cells, asTarget(cell).index) > 0) add(other);
    }
    if (nearby.empty()) return tr("No number on the board counts it yet.");
    return tr("It is counted by: {cells}", {{"cells", spokenGroups(std::move(nearby))}});
}

bool AudiblePuzzle::isUnfinished(Cell cell) const {
    const puzzles::PuzzleClue* clue = clueAt(cell);
    return clue != nullptr && !restOf(clue->clue, attempt_.settled()).isSpent;
}

Cell AudiblePuzzle::nextTo(Cell cell, engine::Point direction) const {
    return asCell(board_.map().nextTo(asTarget(cell), direction, board_.viewport()));
}

std::optional<Cell> AudiblePuzzle::cursor() const {
    return board_.pointedAt() ? std::optional(asCell(*board_.pointedAt())) : std::nullopt;
}

void AudiblePuzzle::moveCursorTo(Cell cell) {
    moveCursor_(asTarget(cell));
}

/// A law, a colour or the total has no place of its own, so its cells stand for it.
void AudiblePuzzle::markClues(const SpokenMarks& marks, const std::vector<int>& clues, bool areLettered) const {
    const puzzles::Puzzle& puzzle = attempt_.puzzle();
    for (std::size_t index = 0; index < clues.size(); ++index) {
        const int clue = clues[index];
        const std::string name = areLettered ? std::string(index == 0 ? "A" : "B") : tr("Marked");
        if (const auto target = targetOf(puzzle, clue)) {
            marks.add(name, {asCell(*target)});
        } else if (clue < std::ssize(puzzle.clues) && puzzle.clues[clue].kind == puzzles::ClueKind::Total) {
            marks.transcript.add(engine::Role::Mark, spokenList(name, std::array{tr("Mines left")}));
        } else {
            marks.add(common::facts({name, tr("the outlined cells")}), cellsAtIndices(puzzle.clueOrLaw(clue).cells));
        }
    }
}

void AudiblePuzzle::transcribe(engine::Transcript& transcript, const Marks& shown) const {
    const SpokenMarks marks{transcript, [this](Cell cell) { return columnAndRowOf(cell); }};
    transcript.add(engine::Role::Heading,
                   spokenSize({static_cast<int>(columns_.size()), static_cast<int>(rows_.size())}));
    if (shown.slip) marks.ringed({cellAtIndex(*shown.slip)});
    std::vector<Cell> mines;
    for (int index = 0; index < std::ssize(shown.counterexample); ++index) {
        if (shown.counterexample[index] == Known::Mine && attempt_.settled()[index] == Known::Nothing)
            mines.push_back(cellAtIndex(index));
    }
    marks.add(tr("Where the mines could lie"), mines);
    if (shown.proved == nullptr) return markClues(marks, shown.litClues, false);

    const ProofStep<int>& step = shown.proved->proof[shown.step];
    marks.ringed({cellAtIndex(shown.proved->cell)});
    markClues(marks, step.clues, step.kind == StepKind::Shared);
    marks.shaded(cellsAtIndices(step.shared));
    if (shown.proved->proof.size() > 1) marks.supposed(cellsAtIndices(step.mines), cellsAtIndices(step.safe));
}

}  // namespace mines
