#pragma once

#include "engine/core/time.hpp"
#include "game/minesweeper/profile/game_record.hpp"

// How things are put to the player.
namespace mines {

/// "Expert", or "20×12/35".
std::string titleOf(const BoardSpec& board);
std::string_view titleOf(StartRule start);
/// "Expert · Safe start"
std::string titleOf(const BoardSpec& board, StartRule start);
std::string_view explanationOf(StartRule start);

/// 3BV a second.
std::string speedText(const GameRecord& record);
std::string percentText(double fraction);

inline constexpr std::string_view kOddsLegend = "Each covered cell shows its exact chance of being a mine, in percent.";

enum class Precision { Seconds, Hundredths };
/// "1:07", "1:07.42" or "1:00:07". Rounds down.
std::string clockText(engine::Millis time, Precision precision);

}  // namespace mines
