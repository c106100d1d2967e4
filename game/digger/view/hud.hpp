#pragma once

#include "game/digger/view/map_renderer.hpp"

namespace digger {

/// What the game says while it waits for the player.
struct Card {
    std::string title;
    std::string text;
    engine::Color color;
    std::string proceed;  ///< the label of the first button
    std::vector<Command> buttons{Command::Proceed};
};

/// What the HUD shows besides the game.
struct HudState {
    int stageCount = 0;
    bool ownStages = false;
    std::optional<int> best;  ///< of the high scores
    std::optional<int> rank;  ///< of this game among the high scores, from 1
    bool paused = false;
};

std::optional<Card> cardFor(const Game& game, const HudState& state);

void drawHud(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game,
             const HudState& state);
void drawPad(engine::Canvas& canvas, const common::Style& style, engine::Rect pad, const Controls& controls);
/// Without its buttons.
void drawCard(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game,
              const Card& card);

}  // namespace digger
