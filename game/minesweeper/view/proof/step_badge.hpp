#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/style.hpp"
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

}  // namespace mines
