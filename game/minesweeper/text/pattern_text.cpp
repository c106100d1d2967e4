#include "game/minesweeper/text/pattern_text.hpp"

#include "game/minesweeper/text/wording.hpp"

namespace mines {

std::string titleOf(Pattern pattern) {
    using enum Pattern;
    const common::Placeholder name{"name", nameOf(kPatternNames, pattern)};
    switch (pattern) {
        case AllMines: return tr("Just enough cells");
        case AllSafe: return tr("A number with all its mines");
        case ReducedOneOne: return tr("A reduced 1-1");
        case ReducedOneTwo: return tr("A reduced 1-2");
        case ReducedOneTwoOne: return tr("A reduced 1-2-1");
        case ReducedOneTwoTwoOne: return tr("A reduced 1-2-2-1");
        case Hole1:
        case Hole2:
        case Hole3: return tr("A hole ({name})", {name});
        case Triangle1:
        case Triangle2:
        case Triangle3:
        case Triangle4:
        case Triangle5: return tr("A triangle ({name})", {name});
        case Corner131: return tr("The 1-3-1 corner");
        case Corner222: return tr("The 2-2-2 corner");
        case Tee: return tr("The T-pattern");
        case Chain: return tr("A chain");
        case MineCounting: return tr("Mine counting");
        case Combinations: return tr("Combinations");
        default: return tr("The {name}", {name});  // its name is made of figures
    }
}

}  // namespace mines
