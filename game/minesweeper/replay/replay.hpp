#pragma once

#include "engine/core/names.hpp"
#include "engine/core/time.hpp"
#include "game/minesweeper/rules/board.hpp"

namespace mines {

enum class ReplayFormat { Own, Avf, Rmv, Evf, Mvf, Rawvf, Mbf };

/// Also the endings of their files.
inline constexpr std::array<engine::Named<ReplayFormat>, 7> kFormatNames{{{ReplayFormat::Own, "replay"},
                                                                          {ReplayFormat::Avf, "avf"},
                                                                          {ReplayFormat::Rmv, "rmv"},
                                                                          {ReplayFormat::Evf, "evf"},
                                                                          {ReplayFormat::Mvf, "mvf"},
                                                                          {ReplayFormat::Rawvf, "rawvf"},
                                                                          {ReplayFormat::Mbf, "mbf"}}};

/// One click, whether or not it achieved anything.
struct Step {
    engine::Millis at{};
    Action action = Action::Open;
    std::optional<Cell> cell;  ///< nothing off the board
    bool counts = true;        ///< false for the second of two marks that stand for one click

    friend bool operator==(const Step&, const Step&) = default;
};

struct PointerSample {
    static constexpr int kUnitsPerCell = 16;

    engine::Millis at{};
    engine::Point place;  ///< from the board's top left corner

    static constexpr engine::Point middleOf(Cell cell) {
        return {cell.x * kUnitsPerCell + kUnitsPerCell / 2, cell.y * kUnitsPerCell + kUnitsPerCell / 2};
    }
    friend bool operator==(const PointerSample&, const PointerSample&) = default;
};

/// What a player did. Times are on the game's clock, so all before the first opened cell is at 0, and never decrease.
struct Tape {
    std::vector<Step> steps;
    std::vector<PointerSample> pointer;

    friend bool operator==(const Tape&, const Tape&) = default;
};

/// A game from any source, in the one form that the viewer, the coach and the exporters know.
struct Replay {
    ReplayFormat format = ReplayFormat::Own;
    Setup setup;
    Minefield field;
    Tape tape;
    engine::Millis duration{};
    bool practice = false;
    std::string player;

    Board freshBoard() const { return {setup, field}; }
};

}  // namespace mines
