#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/callback.hpp"
#include "game/common/storage/word_reader.hpp"
#include "game/minesweeper/rules/board.hpp"

namespace mines {

/// A set of cells as one word: row by row, six cells to a letter of Base64, the first in the highest bit. That keeps
/// the mines of the largest board within 11 KB.
std::string packCells(engine::Size size, const engine::Callback<bool(Cell)>& isIn);

/// Throws std::invalid_argument.
std::vector<Cell> unpackCells(std::string_view word, engine::Size size);

std::string packMines(const Minefield& field);
/// Three words: the open cells, the flags and the question marks.
std::string packCovers(const engine::Grid<Cover>& covers);
engine::Grid<Cover> unpackCovers(common::WordReader& in, engine::Size size);

}  // namespace mines
