// What each puzzle of the chapters is to be like.
#pragma once

#include "tests/chapters/outline.hpp"

namespace mines::puzzles {

struct Plan {
    GridKind grid = GridKind::Squares;
    Rule rule = Rule::Plain;
    Outline outline;
    int depth = 1;
    int work = 0;
};

/// In the order of the chapters.
std::span<const Plan> plansOfChapters();

}  // namespace mines::puzzles
