#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/view/figure_wells.hpp"
#include "game/minesweeper/view/screens/game/layout.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// What is said of a game that has ended.
struct ResultCard {
    common::Icon icon = common::Icon::Tick;
    Tone tone = Tone::Good;
    std::string title;
    std::string time;
    std::string comparison;  ///< of the time with the best
    bool beatBest = false;
    std::string verdict;  ///< after a loss
    std::array<Figure, 3> figures;
    std::vector<GameRecord> recent;  ///< oldest first
};

// For these the game must be over.
ResultCard resultCardOf(const GameInPlay& game);
ResultCommands resultCommandsOf(const GameInPlay& game);
/// After a daily board, another of its day whose star is still to be won.
std::optional<Daily> nextDailyOf(const Session& session);

}  // namespace mines
