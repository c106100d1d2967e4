#include "game/minesweeper/rules/board.hpp"

#include <algorithm>
#include <stdexcept>

namespace mines {

Board::~Board() = default;

Board::Board(const Board&) = default;

Board::Board(const Setup& setup) : setup_(setup), covers_(setup.board.size(), Cover::Plain) {}

Board::Board(const Setup& setup, Minefield field) : Board(setup) {
    assert(field.spec() == setup.board);
    field_ = std::move(field);
}

Board::Board(const Setup& setup, Minefield field, const engine::Grid<Cover>& covers) : Board(setup, std::move(field)) {
    assert(covers.size() == size());
    forEachPoint(size(), [&](Cell cell) {
        setCover(cell, covers[cell]);
        if (!isOpen(cell)) return;
        if (field_->isMine(cell)) throw std::invalid_argument("a mine is open at the start");
        ++safeOpen_;
        phase_ = Phase::Playing;
    });
    if (safeOpen_ == setup_.board.safeCells()) throw std::invalid_argument("nothing is left to open at the start");
}

void Board::takeBack(std::span<const CoverChange> changes) {
    for (const auto& [cell, before] : changes) {
        if (isOpen(cell) && !field_->isMine(cell)) --safeOpen_;
        setCover(cell, before);
    }
    phase_ = safeOpen_ > 0 ? Phase::Playing : Phase::Ready;
    changed_.clear();
    changes_.clear();
    sweptFlags_.clear();
}

bool Board::setMines(Minefield field) {
    bool fits = field.spec() == setup_.board && !isOver();
    forEachPoint(size(), [&](Cell cell) {
        if (fits && isOpen(cell)) fits = !field.isMine(cell) && field.number(cell) == field_->number(cell);
    });
    if (fits) field_ = std::move(field);
    return fits;
}

bool Board::canOpen(Cell cell) const {
    const bool isProtected = cover(cell) == Cover::Flag && setup_.rules.flags == Flags::Protected;
    return !isOpen(cell) && !isProtected;
}

Board::Board(Board&&) noexcept = default;

Board& Board::operator=(const Board&) = default;

Board& Board::operator=(Board&&) noexcept = default;

std::span<const Cell> Board::play(Move move) {
    changed_.clear();
    changes_.clear();
    if (isOver() || !size().contains(move.cell)) return {};
    switch (move.action) {
        case Action::Open: open(move.cell); break;
        case Action::Mark: mark(move.cell); break;
        case Action::Chord: chord(move.cell); break;
    }
    return changed_;
}

void Board::open(Cell cell) {
    if (!canOpen(cell) || needsMines()) return;
    if (!field_) field_ = layMines(setup_, cell);
    phase_ = Phase::Playing;
    setCover(cell, Cover::Open);
    spreadAndJudge();
}

void Board::mark(Cell cell) {
    const bool questions = setup_.rules.questionMarks == QuestionMarks::On;
    switch (cover(cell)) {
        case Cover::Plain: setCover(cell, Cover::Flag); break;
        case Cover::Flag: setCover(cell, questions ? Cover::Question : Cover::Plain); break;
        case Cover::Question: setCover(cell, Cover::Plain); break;
        case Cover::Open: break;
    }
}

void Board::chord(Cell cell) {
    if (!isOpen(cell)) return;
    if (flagsObviousMinesAt(cell)) return flagAllAround(cell);
    if (countAround(cell, Cover::Flag) != field_->number(cell)) return;
    forEachNeighbour(size(), cell, [&](Cell next) {
        if (!isOpen(next) && cover(next) != Cover::Flag) setCover(next, Cover::Open);
    });
    spreadAndJudge();
}

int Board::countAround(Cell cell, Cover cover) const {
    int count = 0;
    forEachNeighbour(size(), cell, [&](Cell next) { count += covers_[next] == cover ? 1 : 0; });
    return count;
}

int Board::coveredAround(Cell cell) const {
    return countAround(cell, Cover::Plain) + countAround(cell, Cover::Flag) + countAround(cell, Cover::Question);
}

bool Board::flagsObviousMinesAt(Cell cell) const {
    return setup_.rules.obviousMines == ObviousMines::Flagged && isOpen(cell) &&
           coveredAround(cell) == field_->number(cell);
}

bool Board::isFinished(Cell cell) const {
    if (!isOpen(cell) || field_->isMine(cell)) return false;
    const int number = field_->number(cell);
    return number > 0 && countAround(cell, Cover::Flag) == number && coveredAround(cell) == number;
}

void Board::flagAllAround(Cell cell) {
    forEachNeighbour(size(), cell, [&](Cell next) {
        if (!isOpen(next) && cover(next) != Cover::Flag) setCover(next, Cover::Flag);
    });
}

bool Board::hadWrongFlag(Cell cell) const {
    return std::ranges::find(sweptFlags_, cell) != sweptFlags_.end();
}

void Board::setCover(Cell cell, Cover cover) {
    const auto count = [&](int change) {
        if (covers_[cell] == Cover::Flag) flags_ += change;
        if (covers_[cell] == Cover::Question) questions_ += change;
    };
    changes_.push_back({cell, covers_[cell]});
    count(-1);
    covers_[cell] = cover;
    count(+1);
    changed_.push_back(cell);
}

void Board::spreadAndJudge() {
    // The changed cells double as the queue of the flood fill, which grows as we walk it.
    std::size_t done = 0;
    while (done < changed_.size()) {
        const Cell cell = changed_[done++];
        if (field_->isMine(cell)) {
            phase_ = Phase::Lost;
            continue;
        }
        ++safeOpen_;
        if (field_->number(cell) > 0) continue;
        forEachNeighbour(size(), cell, [&](Cell next) {
            if (canOpen(next)) setCover(next, Cover::Open);
        });
    }
    if (phase_ != Phase::Lost && safeOpen_ == setup_.board.safeCells()) phase_ = Phase::Won;
    if (phase_ != Phase::Lost) return;
    for (const auto& [cell, before] : changes_) {
        if (before == Cover::Flag && !field_->isMine(cell)) sweptFlags_.push_back(cell);
    }
}

}  // namespace mines
