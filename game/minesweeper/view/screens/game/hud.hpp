#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/proof/proof_layout.hpp"
#include "game/minesweeper/view/screens/game/board_picture.hpp"
#include "game/minesweeper/view/screens/game/hud_renderer.hpp"
#include "game/minesweeper/view/screens/game/zoom_memory.hpp"
#include "game/minesweeper/view/tray.hpp"

namespace mines {

/// All that lies around the board: the bar, the result and the line below it. It reads the game, and never changes it;
/// a click on it comes back as a command.
class Hud {
public:
    /// All of them must outlive it.
    Hud(const GameInPlay& game, const PlayableBoard& board, const ZoomMemory& zoom, const Settings& settings,
        const common::Shell& shell);

    Click handle(const engine::Event& event);
    common::Meaning meaningAt(engine::Point point) const;
    /// Forgets the button that is held down.
    void cancel() { buttons_ = {}; }
    void toggleResult() { resultOpened_ = !resultOpened_; }
    /// The game has ended, and the result is about to take some of the board's room.
    void noteEnd();
    /// Input may still be meant for the game that has ended.
    bool hasJustEnded() const { return game_.board().isOver() && shell_.now() < strayUntil_; }

    bool offers(Command command) const;
    Fitting roomForBoard() const { return bareLayout().board; }
    /// The warning before help, if there is one; or else the commands that have no button in the bar.
    Tray::Contents moreCommands() const;
    /// For the words of the hint that shows.
    ProofRoom roomForProof() const;
    Layout layout() const;
    HudContents contents() const;
    void draw(engine::Canvas& canvas) const;
    void drawConfetti(engine::Canvas& canvas, const Effects& effects) const;

private:
    HudParts parts() const;
    /// Without what comes and goes below the board, which never moves it.
    Layout bareLayout() const { return {shell_.window(), shell_.style().scale, parts()}; }
    std::optional<Status> status() const;
    void revealBarIfAskedFor(const engine::Event& event);

    const GameInPlay& game_;
    const PlayableBoard& board_;
    const ZoomMemory& zoom_;
    const Settings& settings_;
    const common::Shell& shell_;
    common::ClickTracker<HudButton> buttons_;
    engine::Rect boardAtEnd_;  ///< where it was before it made room for the result
    engine::Instant strayUntil_;
    bool resultOpened_ = false;
    bool barRevealed_ = false;  ///< on a quiet screen
};

}  // namespace mines
