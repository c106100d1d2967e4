#pragma once

#include "game/minesweeper/rules/minefield.hpp"
#include "game/minesweeper/rules/move.hpp"

namespace mines {

enum class Cover : std::uint8_t { Plain, Flag, Question, Open };
enum class Phase { Ready, Playing, Won, Lost };

struct CoverChange {
    Cell cell;
    Cover before = Cover::Plain;
};

/// The rules of Minesweeper.
class Board {
public:
    /// The mines are laid when the first cell is opened; but see needsMines().
    explicit Board(const Setup& setup);
    /// The mines are where `field` has them, whatever the start rule.
    Board(const Setup& setup, Minefield field);

    /// Half open already. Throws std::invalid_argument if `covers` has a mine open, or nothing left to open.
    Board(const Setup& setup, Minefield field, const engine::Grid<Cover>& covers);
    ~Board();
    Board(const Board&);
    Board(Board&&) noexcept;
    Board& operator=(const Board&);
    Board& operator=(Board&&) noexcept;

    /// The only way to move. Returns the cells that changed, valid until the next move. A move that is off
    /// the board, against the rules or after the end changes none.
    std::span<const Cell> play(Move move);
    /// What the latest move did, for takeBack().
    std::span<const CoverChange> lastChanges() const { return changes_; }
    /// Undoes the latest move that still stands.
    void takeBack(std::span<const CoverChange> changes);
    /// Lays the mines, or moves the hidden ones. It refuses, and says so, if that would change anything that shows.
    bool setMines(Minefield field);
    void setMarkRules(MarkRules rules) {
        setup_.rules.flags = rules.flags;
        setup_.rules.questionMarks = rules.questionMarks;
    }

    const Setup& setup() const { return setup_; }
    engine::Size size() const { return covers_.size(); }
    Phase phase() const { return phase_; }
    bool isOver() const { return phase_ == Phase::Won || phase_ == Phase::Lost; }
    Cover cover(Cell cell) const { return covers_[cell]; }
    bool isOpen(Cell cell) const { return covers_[cell] == Cover::Open; }
    bool canOpen(Cell cell) const;
    /// Whether a chord there would flag the cells around it.
    bool flagsObviousMinesAt(Cell cell) const;
    /// A number with all its flags, and nothing else covered around it.
    bool isFinished(Cell cell) const;
    /// A no-guess board can't lay its own mines, and nothing opens until it is given some.
    bool needsMines() const { return !field_ && setup_.rules.start == StartRule::NoGuess; }
    /// No cell is open or marked.
    bool isUntouched() const { return phase_ == Phase::Ready && flags_ == 0 && questions_ == 0; }
    /// Whether the move that lost the game opened this safe cell from under a flag.
    bool hadWrongFlag(Cell cell) const;
    int safeCellsOpen() const { return safeOpen_; }
    /// What the counter shows: mines less flags, which may be negative, and 0 after a win.
    int minesLeft() const { return phase_ == Phase::Won ? 0 : setup_.board.mines - flags_; }
    /// Nothing until the mines are laid.
    const std::optional<Minefield>& field() const { return field_; }

private:
    void open(Cell cell);
    void mark(Cell cell);
    void chord(Cell cell);
    void flagAllAround(Cell cell);
    int countAround(Cell cell, Cover cover) const;
    int coveredAround(Cell cell) const;
    void setCover(Cell cell, Cover cover);
    void spreadAndJudge();

    Setup setup_;
    std::optional<Minefield> field_;
    engine::Grid<Cover> covers_;
    std::vector<Cell> changed_;
    std::vector<CoverChange> changes_;
    std::vector<Cell> sweptFlags_;  ///< by the move that lost
    Phase phase_ = Phase::Ready;
    int flags_ = 0;
    int questions_ = 0;
    int safeOpen_ = 0;
};

}  // namespace mines
