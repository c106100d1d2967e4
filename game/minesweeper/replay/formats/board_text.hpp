// Positions and boards as text. The readers throw std::invalid_argument with the cause, and the line if it has one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/callback.hpp"
#include "game/minesweeper/rules/minefield.hpp"
#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// It has a position, a field or both.
struct BoardText {
    std::optional<Position> position;
    std::optional<Minefield> field;
    std::string note;         ///< its author's, in an unknown encoding
    bool lacksTotal = false;  ///< the position's number of mines is only a usual one for its size
};

/// Tells the format by how the text begins. Nothing if it is like none of them.
std::optional<BoardText> readBoardText(std::string_view text);

/// JSMinesweeper's: "WIDTHxHEIGHTxMINES", rows of 0 to 8, H (covered) and F (flagged), and perhaps "MSG:" and a note.
BoardText readMine(std::string_view text);
/// One that is whole, anywhere in a message.
std::optional<BoardText> findMineIn(std::string_view message);
std::string writeMine(const Position& position, std::string_view note = {});
/// Metasweeper's .board, in letters or in emoji.
BoardText readMetasweeperBoard(std::string_view text);
/// "[[10, 1, 0], ...]", as Metasweeper and ms-toollib copy it.
BoardText readRowList(std::string_view text);
/// Rows of * for a mine, and . or a digit for a safe cell.
BoardText readStarGrid(std::string_view text);
std::string writeStarGrid(const Minefield& field);

/// What all of them come down to: rows of digits, H, F, * for a mine and . for a safe cell.
class CellRows {
public:
    /// Throws unless it is as long as the others, and within the limits of a board.
    void add(std::string row);
    bool isEmpty() const { return rows_.empty(); }
    engine::Size size() const;

    /// Without `mines`, it gets about as many as a standard level of its size.
    Position position(std::optional<int> mines) const;
    /// Throws if a number doesn't fit the mines, unless 0 stands for every safe cell.
    Minefield field() const;

private:
    engine::Size checkedSize() const;

    std::vector<std::string> rows_;
};

/// Hands `read` each line that isn't blank, without the spaces around it, and puts its number before what that throws.
void forEachLineOf(std::string_view text, const engine::Callback<void(std::string_view)>& read);

}  // namespace mines
