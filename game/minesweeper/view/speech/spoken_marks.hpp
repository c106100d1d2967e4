#pragma once

#include "engine/core/callback.hpp"
#include "engine/graphics/transcript.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {

/// Says where the marks of a hint are, on a board of any kind. Nothing is said of an empty list.
struct SpokenMarks {
    void add(const std::string& name, const std::vector<Cell>& cells) const;
    void ringed(const std::vector<Cell>& cells) const;
    void shaded(const std::vector<Cell>& cells) const;
    /// `lettered` is empty, or the two that a step calls A and B.
    void numbers(const std::vector<Cell>& marked, const std::vector<Cell>& lettered) const;
    /// What one step of a longer proof comes to.
    void supposed(const std::vector<Cell>& mines, const std::vector<Cell>& safe) const;

    engine::Transcript& transcript;
    engine::Callback<engine::Point(Cell)> columnAndRowOf;
};

}  // namespace mines
