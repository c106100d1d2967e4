#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/minesweeper/puzzle/tiling.hpp"
#include "game/minesweeper/solver/proof/clues.hpp"

namespace mines::puzzles {

enum class Colour { None, Red, Orange, Yellow, Green, Blue, Indigo, Violet, Pink, Grey };

/// As our own text and Tametsi's levels have them.
inline constexpr auto kColourNames = std::to_array<engine::Named<Colour>>({
    {Colour::Red, "red"},
    {Colour::Orange, "orange"},
    {Colour::Yellow, "yellow"},
    {Colour::Green, "green"},
    {Colour::Blue, "blue"},
    {Colour::Indigo, "indigo"},
    {Colour::Violet, "violet"},
    {Colour::Pink, "pink"},
    {Colour::Grey, "grey"},
});

/// A chessboard's dark cell, or the dark form of a colour.
enum class Shade { Light, Dark };

struct PuzzleCell {
    static constexpr int kMostCorners = 64;

    Polygon shape;
    bool isMine = false;
    bool showsAtStart = false;  ///< open, or flagged if it is a mine
    Colour colour = Colour::None;
    Shade shade = Shade::Light;
};

enum class ClueKind {
    Number,  ///< in a cell. A safe cell without one shows "?"
    Line,
    Colour,  ///< all its cells have one colour and shade
    Total,
};

struct PuzzleClue {
    ClueKind kind = ClueKind::Number;
    Clue clue;
    int number = 0;              ///< as it is written, which for a liar or a difference isn't its value
    std::optional<int> shownBy;  ///< the cell that has to be settled first. Every Number has one, and no other kind
    LineLabel label;             ///< of a Line
};

/// What one of the rules that the mines obey says of some cells.
struct Law {
    Rule rule = Rule::Blocks;
    Clue clue;
};

/// Cells, the mines among them, and what can be known of those. Neither the solver nor the screen knows its grid.
struct Puzzle {
    static constexpr int kMostCells = 1200;

    std::vector<PuzzleCell> cells;
    std::optional<engine::Size> period;  ///< if it wraps round
    std::vector<PuzzleClue> clues;       ///< exactly one is the Total
    std::vector<Law> laws;
    RuleSet rules;  ///< to tell the player

    std::string title;
    std::string author;
    std::string text;              ///< its author's
    std::optional<Recipe> recipe;  ///< if it was generated from one
    std::string source;            ///< text from which readPuzzles() gives it again, alone

    /// Clues and laws are numbered together, the laws last.
    const Clue& clueOrLaw(int index) const {
        return index < std::ssize(clues) ? clues[index].clue : laws[index - clues.size()].clue;
    }
};

}  // namespace mines::puzzles
