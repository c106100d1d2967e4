#pragma once

#include <string>
#include <vector>

#include "game/common/ui/button_set.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/proof/step_badge.hpp"

namespace mines {

/// What a proof's panel says.
struct ProofWords {
    struct Line {
        std::string text;
        StepRole role = StepRole::Follows;

        friend bool operator==(const Line&, const Line&) = default;
    };

    std::string title;
    std::string pattern;
    std::vector<Line> steps;
    std::string note;

    friend bool operator==(const ProofWords&, const ProofWords&) = default;
};

/// Where a screen lets a proof's words go, and what it offers with them.
struct ProofRoom {
    engine::Rect stage;            ///< the board, and the room around it
    engine::Rect strip;            ///< off the board, for one step at a time
    std::vector<Command> actions;  ///< the main one last
    bool closes = true;
    bool stripIsOnPanel = false;
};

/// The board as it is on the screen.
struct ProofScene {
    engine::Rect board;
    std::vector<engine::Rect> evidence;  ///< the cells that the words are about
};

/// The words go beside the board if there is room. If not, a proof of several steps may lie over a part of the board
/// that holds none of its evidence. Otherwise they go in the strip.
struct ProofLayout {
    struct Row {
        int step = 0;
        engine::Rect area;
    };

    /// Without `wanted`, a short proof is at its last step if all of them show, and any other at its first.
    ProofLayout(const ProofWords& words, std::optional<int> wanted, const ProofRoom& room, const ProofScene& scene,
                common::Scale u);

    bool isStrip = false;
    int step = 0;
    engine::Rect box;
    // A strip has none of these three.
    engine::Rect title;
    engine::Rect pattern;
    engine::Rect note;
    std::vector<Row> rows;
    common::ButtonSet<Command> buttons;

private:
    void fillPanel(const ProofWords& words, std::optional<int> wanted, const ProofRoom& room, common::Scale u);
    void fillStrip(const ProofWords& words, const ProofRoom& room, common::Scale u);
};

}  // namespace mines
