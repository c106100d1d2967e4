#pragma once

#include <string>
#include <string_view>

#include "game/minesweeper/training/lesson.hpp"

namespace mines {

/// What a lesson says before the player has a go.
struct Idea {
    std::string headline;
    std::string detail;
    std::string_view picture;  ///< the rows of a diagram
};

std::string titleOf(Lesson lesson);
Idea ideaOf(Lesson lesson);
/// What to look for, in one sentence.
std::string reminderOf(Lesson lesson);

}  // namespace mines
