#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/core/names.hpp"
#include "game/minesweeper/solver/counting/knowledge.hpp"

// Fair and strict guessing. Just before a guess lands, the hidden mines may be dealt again, uniformly among the
// arrangements that fit all that shows and give the guess its due.
namespace mines {

enum class Intervention {
    None,
    Rescue,
    Punishment,
    Uncounted,  ///< the position is too hard to count, so the move takes its chance
};

/// As logs give them.
inline constexpr std::array<engine::Named<Intervention>, 4> kInterventionNames{
    {{Intervention::None, "none"},
     {Intervention::Rescue, "rescue"},
     {Intervention::Punishment, "punishment"},
     {Intervention::Uncounted, "uncounted"}}};

struct Ruling {
    Intervention intervention = Intervention::None;
    std::optional<Minefield> field;  ///< for a rescue or a punishment
};

/// Whether rulingOn() could change anything. It never counts, and so is quick on any board.
bool needsRuling(Move move, const Board& board);

/// It depends only on the board, its seed and the move.
Ruling rulingOn(Move move, const Board& board);

/// An arrangement that fits `knowledge`, drawn uniformly from those with no mine under any of `cells`, or from those
/// with at least one. Nothing if there is none, or they can't be counted. The cells must be covered.
std::optional<Minefield> arrangementSparing(Knowledge knowledge, std::span<const Cell> cells, engine::Random& random);
std::optional<Minefield> arrangementHitting(Knowledge knowledge, std::span<const Cell> cells, engine::Random& random);

}  // namespace mines
