#pragma once

#include "game/common/options.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// What the command line says about the board and the rules.
struct BoardOptions {
    std::optional<BoardSpec> board;
    std::optional<StartRule> start;
    std::optional<Grade> grade;
    std::optional<Guessing> guessing;
    std::optional<Flags> flags;
    std::optional<QuestionMarks> questionMarks;
    std::optional<Seed> seed;

    /// `options` will write to this object.
    void addTo(common::Options& options);
    /// Throws common::UsageError if the options contradict each other.
    Setup appliedTo(const Setup& defaults) const;

    friend bool operator==(const BoardOptions&, const BoardOptions&) = default;
};

}  // namespace mines
