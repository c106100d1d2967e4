#pragma once

#include <optional>
#include <vector>

#include "game/common/ui/screen.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

enum class ButtonLook { Plain, Main, Game, Face, Tool, Fold };

struct HudButton {
    Command command = Command::Restart;
    ButtonLook look = ButtonLook::Plain;
    engine::Rect area;
    bool ofResult = false;

    /// Empty unless it is a button with words of its own.
    std::string_view label() const;
    friend bool operator==(const HudButton&, const HudButton&) = default;
};

/// What a result offers.
struct ResultCommands {
    Command main = Command::Restart;
    std::optional<Command> remedy;  ///< turns on the rule that would have prevented the loss
    std::array<Command, 3> others;  ///< a folded result may have room only for the first
};

/// What the layout depends on. Only `rail`, `counters`, `result` and `resultOpened` can move the board.
struct HudParts {
    engine::Size board;            ///< in cells
    std::optional<int> fixedSide;  ///< in pixels
    bool rail = false;             ///< the dig/flag switch and the zoom buttons
    bool buttons = true;           ///< a quiet screen has none
    bool counters = false;
    Command restart = Command::Restart;
    std::optional<ResultCommands> result;
    bool resultOpened = false;  ///< even where that makes the board smaller
    bool message = false;
    bool proof = false;           ///< its words take the place of the result, and of all in the strip
    std::vector<Command> offers;  ///< buttons below the board: AskGuess and Tutorial
    bool notice = false;
    bool unsavedSign = false;
};

/// Where everything around the board is. Drawing and hit-testing both ask it. No button is within kMargin of the board,
/// and while a game is under way there is none below it that could end or spoil the game.
struct Layout {
    static constexpr int kMargin = 13;

    Layout(engine::Size window, common::Scale u, const HudParts& parts);

    std::optional<HudButton> buttonAt(engine::Point point) const;

    common::Scale scale;
    Fitting board;
    engine::Rect stage;  ///< the room for the board and the result
    engine::Rect strip;  ///< below it
    engine::Rect bar;
    engine::Rect counter;
    engine::Rect face;
    engine::Rect clock;
    // These are empty when they don't show.
    engine::Rect message;
    engine::Rect counters;
    engine::Rect resultPanel;     ///< with its buttons
    engine::Rect resultStrip;     ///< without them
    engine::Rect resultContents;  ///< the panel, less its buttons
    common::ShellPlaces shell;
    std::vector<HudButton> buttons;

private:
    int margin() const;
    void placeWideBar(Command restart);
    void placeUprightBar(Command restart);
    void placeDials(engine::Rect row);
    void placeRail(engine::Rect& room);
    void placeResultPanel(const HudParts& parts);
    void placePanelButtons(const ResultCommands& commands, bool folds);
    void placeStrip(engine::Rect rest, const HudParts& parts);
    void placeOffer(engine::Rect& rest, Command offer);
    void placeStripButtons(engine::Rect& rest, const ResultCommands& commands);

    bool roomy_;
};

}  // namespace mines
