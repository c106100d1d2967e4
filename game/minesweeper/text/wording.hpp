#pragma once

#include <optional>
#include <string>

#include "engine/core/time.hpp"
#include "game/common/translation.hpp"
#include "game/minesweeper/rules/setup.hpp"

// Names and figures, as they are put to the player.
namespace mines {

using common::tr;
using common::trLater;
using common::trn;

/// "Expert", or "20×12/35".
std::string titleOf(const BoardSpec& board);
std::string titleOf(StartRule start);
/// "Hard no-guess"
std::string titleOf(Grade grade);
std::string titleOf(Guessing guessing);
/// "Safe start · Fair guesses"
std::string titleOf(const Rules& rules);
/// Where there is little room: "Safe".
std::string shortTitleOf(const Rules& rules);
std::string shortTitleOf(Grade grade);
/// "Expert · Safe start"
std::string titleOf(const BoardSpec& board, const Rules& rules);
/// How much luck they leave.
std::string explanationOf(const Rules& rules);

/// `interior` is the chance of each cell that touches no number, if there is one.
std::string oddsLegend(std::optional<double> interior);

/// 3BV a second, or a dash.
std::string speedText(std::optional<double> speed);
std::string percentText(double fraction);
/// Whole percent, without the sign. Only certainty is "0" or "100"; near it is "<1" or ">99".
std::string chanceText(double chance);

/// "8.41 s", or from a minute on "1:07.42".
std::string durationText(engine::Millis time);

/// `time` less `other`, as the figures of durationText() differ.
engine::Millis gapAsShown(engine::Millis time, engine::Millis other);

enum class Precision { Seconds, Hundredths };
/// "1:07", "1:07.42" or "1:00:07". Rounds down.
std::string clockText(engine::Millis time, Precision precision = Precision::Hundredths);

}  // namespace mines
