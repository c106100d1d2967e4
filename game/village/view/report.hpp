#pragma once

#include "game/village/rules/game.hpp"
#include "game/village/rules/outlook.hpp"
#include "game/village/view/wording.hpp"

// The game in words.
namespace village {

enum class Tone { Plain, Good, Bad, Notable };

struct ReportLine {
    std::string text;
    Tone tone = Tone::Plain;
};

/// What is coming for the current player, and what has happened since their last turn; the most urgent first.
std::vector<ReportLine> reportOf(const World& world);
/// Where an army is going, and when it gets there.
std::string errandOf(const World& world, const Army& army, const Fate& fate);
/// Everything about one village and its armies.
std::vector<ReportLine> dossierOf(const World& world, Seat seat);

// These two take the world as it was when the game ended for its humans.
common::Message endingOf(const World& world);
std::string lastBlowOf(const World& world);

}  // namespace village
