#pragma once

#include <chrono>

#include "engine/core/names.hpp"
#include "engine/core/time.hpp"
#include "game/minesweeper/rules/board.hpp"
#include "game/minesweeper/rules/game_log.hpp"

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

/// How another program picked the board, where its file says so. It changes no rule.
enum class BoardKind {
    Ordinary,
    Density,     ///< a standard size with another number of mines
    Efficiency,  ///< one that can be cleared in few clicks
};

inline constexpr std::array<engine::Named<BoardKind>, 3> kBoardKindNames{
    {{BoardKind::Ordinary, "ordinary"}, {BoardKind::Density, "density"}, {BoardKind::Efficiency, "efficiency"}}};

struct PointerSample {
    static constexpr int kUnitsPerCell = 16;

    engine::Millis at{};
    engine::Point place;  ///< from the board's top left corner

    static constexpr engine::Point middleOf(Cell cell) {
        return {cell.x * kUnitsPerCell + kUnitsPerCell / 2, cell.y * kUnitsPerCell + kUnitsPerCell / 2};
    }
    friend bool operator==(const PointerSample&, const PointerSample&) = default;
};

/// In the order of time, on the game's clock.
using PointerPath = std::vector<PointerSample>;

/// A game from any source, in the one form that the viewer, the coach and the exporters know.
struct Replay {
    ReplayFormat format = ReplayFormat::Own;
    GameLog log;  ///< with its field
    PointerPath path;
    engine::Millis duration{};
    bool practice = false;
    std::string player;
    std::optional<std::chrono::sys_seconds> date;  ///< of its end

    std::optional<double> travel;  ///< of the pointer, in the units of `path`, if the file was finer than those
    BoardKind boardKind = BoardKind::Ordinary;

    const Setup& setup() const { return log.setup; }
};

}  // namespace mines
