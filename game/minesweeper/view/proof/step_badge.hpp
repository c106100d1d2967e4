#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/solver/proof/clues.hpp"
#include "game/minesweeper/solver/proof/step.hpp"

namespace mines {

/// What a step of a proof does, which gives it its colour on the board and in the list.
enum class StepRole { Supposes, Follows, Fails };

engine::Color colorOf(StepRole role, const common::Palette& palette);
/// A disc with a step's number, or a letter.
void drawBadge(engine::Canvas& canvas, const common::Palette& palette, engine::Rect square, std::string_view label,
               engine::Color color);

template <class Id>
StepRole roleOf(const ProofStep<Id>& step) {
    if (step.refutes) return StepRole::Fails;
    return step.kind == StepKind::Suppose ? StepRole::Supposes : StepRole::Follows;
}

/// What a step only supposes of a cell. It is hollow, unlike a mine that is known.
void drawSupposed(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile, Known supposed,
                  float strength);
/// A badge on the top left corner of a tile.
void drawCornerBadge(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile, std::string_view label,
                     engine::Color color);

/// The steps up to `current` that aren't part of a supposition which failed before it. Of such a part the last step
/// stays, for its conclusion.
template <class Id>
std::vector<int> stepsStandingAt(const std::vector<ProofStep<Id>>& proof, int current) {
    std::vector<int> standing;
    for (int index = 0; index <= current; ++index) {
        if (const auto from = proof[index].refutes; from && index < current)
            std::erase_if(standing, [&](int earlier) { return earlier >= *from; });
        standing.push_back(index);
    }
    return standing;
}

}  // namespace mines
