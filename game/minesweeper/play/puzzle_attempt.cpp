#include "game/minesweeper/play/puzzle_attempt.hpp"

#include <utility>

#include "engine/core/strings.hpp"

namespace mines {
namespace {

// A state is "1 SLIPS HINTS CELLS". The letters go by the order of Known.
constexpr std::string_view kSettledLetters = ".MS";
constexpr std::string_view kPenLetters = ".ms";

Known truthOf(const puzzles::PuzzleCell& cell) {
    return cell.isMine ? Known::Mine : Known::Safe;
}

}  // namespace

PuzzleAttempt::PuzzleAttempt(OpenedPuzzle opened, std::string_view state) : opened_(std::move(opened)) {
    begin();
    if (!restore(state)) begin();
}

void PuzzleAttempt::begin() {
    now_ = {settledAtStart(puzzle()), std::vector<Known>(puzzle().cells.size())};
    faults_ = {};
    const auto start = std::ranges::find(settled(), Known::Safe);
    if (puzzle().recipe && puzzle().recipe->style == puzzles::Style::OpenField && start != settled().end())
        spreadFrom({static_cast<int>(start - settled().begin())});
}

bool PuzzleAttempt::isSolved() const {
    return std::ranges::count(settled(), Known::Nothing) == 0;
}

std::string PuzzleAttempt::encoded() const {
    std::string text = engine::concat("1 ", slips(), ' ', hints(), ' ');
    for (std::size_t cell = 0; cell < settled().size(); ++cell)
        text += settled()[cell] != Known::Nothing ? kSettledLetters[static_cast<std::size_t>(settled()[cell])]
                                                  : kPenLetters[static_cast<std::size_t>(pen()[cell])];
    return text;
}

bool PuzzleAttempt::restore(std::string_view state) {
    const auto words = engine::split(state, ' ');
    if (words.size() != 4 || words[0] != "1" || words[3].size() != settled().size()) return false;
    faults_ = {engine::parseInteger<std::uint16_t>(words[1]).value_or(1),
               engine::parseInteger<std::uint16_t>(words[2]).value_or(1)};
    for (std::size_t cell = 0; cell < settled().size(); ++cell) {
        const Known truth = truthOf(puzzle().cells[cell]);
        const std::size_t note = kPenLetters.find(words[3][cell]);
        if (note != std::string_view::npos) {
            now_.pen[cell] = static_cast<Known>(note);
        } else if (words[3][cell] == kSettledLetters[static_cast<std::size_t>(truth)]) {
            now_.settled[cell] = truth;
        } else {
            return false;
        }
    }
    return true;
}

std::optional<puzzles::Settled> PuzzleAttempt::claim(int cell, Known claimed) {
    using Kind = puzzles::Ruling::Kind;
    if (settled()[cell] != Known::Nothing) return std::nullopt;
    puzzles::Ruling ruling = rulingOn(puzzle(), settled(), cell, claimed);
    if (ruling.kind == Kind::Unproved || claimed != truthOf(puzzle().cells[cell])) {
        ++faults_.slips;
        return std::move(ruling.counterexample);
    }
    settle({cell});
    return std::nullopt;
}

void PuzzleAttempt::chord(int clue) {
    const Clue& counted = puzzle().clues[clue].clue;
    const bool isPlainToSee = counted.values == std::vector{puzzle().clues[clue].number} &&
                              std::ranges::all_of(counted.weights, [](int weight) { return weight > 0; });
    const ClueRest rest = restOf(counted, settled());
    if (isPlainToSee && !rest.isSpent &&
        (counted.values[0] == rest.found || counted.values[0] == rest.found + rest.room))
        settle(counted.cells);
}

void PuzzleAttempt::giveAway(int cell) {
    settle({cell});
}

int PuzzleAttempt::guessRight() {
    int cell = 0;
    while (settled()[cell] != Known::Nothing || puzzle().cells[cell].isMine) ++cell;
    settle({cell});
    return cell;
}

void PuzzleAttempt::settle(const std::vector<int>& cells) {
    earlier_.push_back({now_});
    spreadFrom(cells);
}

/// A zero opens its cells, and once every safe cell is open the mines are flagged.
void PuzzleAttempt::spreadFrom(std::vector<int> cells) {
    while (!cells.empty()) {
        const int cell = cells.back();
        cells.pop_back();
        now_.settled[cell] = truthOf(puzzle().cells[cell]);
        const auto shown = std::ranges::find(puzzle().clues, cell, &puzzles::PuzzleClue::shownBy);
        if (shown == puzzle().clues.end() || shown->number != 0 || shown->clue.values != std::vector{0} ||
            puzzle().rules.contains(puzzles::Rule::Difference))
            continue;
        std::ranges::copy_if(shown->clue.cells, std::back_inserter(cells), [&](int next) {
            return std::exchange(now_.settled[next], truthOf(puzzle().cells[next])) == Known::Nothing;
        });
    }
    if (std::ranges::count(settled(), Known::Safe) ==
        std::ranges::count(puzzle().cells, false, &puzzles::PuzzleCell::isMine))
        std::ranges::replace(now_.settled, Known::Nothing, Known::Mine);
}

void PuzzleAttempt::note(int cell, Known guess) {
    if (settled()[cell] != Known::Nothing) return;
    earlier_.push_back({now_});
    now_.pen[cell] = pen()[cell] == guess ? Known::Nothing : guess;
}

void PuzzleAttempt::startAgain() {
    if (isSolved()) {
        earlier_.clear();
    } else {
        earlier_.push_back({now_, faults_});
    }
    begin();
}

bool PuzzleAttempt::canUndo() const {
    return !earlier_.empty() && !isSolved();
}

void PuzzleAttempt::undo() {
    now_ = std::move(earlier_.back().marks);
    faults_.slips += earlier_.back().forgiven.slips;
    faults_.hints += earlier_.back().forgiven.hints;
    earlier_.pop_back();
}

}  // namespace mines
