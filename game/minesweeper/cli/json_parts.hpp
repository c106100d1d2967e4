#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/common/json.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"

// What several subcommands put into their JSON.
namespace mines {

inline common::Json cellJson(Cell cell) {
    return common::Json::array({cell.x, cell.y});
}

inline common::Json cellsJson(std::span<const Cell> cells) {
    std::vector<common::Json> all;
    for (const Cell cell : cells) all.push_back(cellJson(cell));
    return common::Json::array(all);
}

inline common::Json stepsJson(const BoardProof& proof) {
    using common::Json;
    std::vector<Json> steps;
    for (const ProofStep<Cell>& step : proof) {
        steps.push_back(Json::object({{"kind", nameOf(kStepKindNames, step.kind)},
                                      {"numbers", cellsJson(step.clues)},
                                      {"mines", cellsJson(step.mines)},
                                      {"safe", cellsJson(step.safe)},
                                      {"refutes", step.refutes}}));
    }
    return Json::array(steps);
}

/// These two are null unless the hint is a deduction.
inline common::Json patternJson(const std::optional<Hint>& hint) {
    return hint && hint->pattern ? nameOf(kPatternNames, *hint->pattern) : common::Json();
}

inline common::Json patternGradeJson(const std::optional<Hint>& hint) {
    return hint && hint->pattern ? nameOf(kGradeNames, gradeOf(*hint->pattern)) : common::Json();
}

}  // namespace mines
