#pragma once

#include "engine/core/synth.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/proof/proof_panel.hpp"
#include "game/minesweeper/view/screens/game/hud.hpp"

namespace mines {

/// The Minesweeper scene. It owns the game, the board that shows it and the HUD, and passes input between them.
class GameScreen final : public common::Screen, public Audible, private GameInPlay::Listener {
public:
    GameScreen(const Launch& launch, Profile& profile, Preferences& preferences, common::Shell& shell,
               Navigation& navigation, const Theme& theme, engine::Speaker& speaker, engine::Callback<void()> wake);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override { effects_.step(); }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    void presented() override { game_.autosave(); }
    engine::Schedule schedule() const override;
    void onShown(engine::Instant /*now*/) override { board_.view().forgetLoggedPlace(); }
    void onHidden(engine::Instant now) override;
    void onMenu(common::MenuState state) override;
    void onExit(engine::Instant now) override;
    common::Meaning meaningAt(engine::Point point) const override;
    common::Meaning meaningOf(const common::Trigger& trigger) const override;
    common::ShellPlaces shellPlaces() const override { return hud_.layout().shell; }
    std::unique_ptr<AudibleBoard> audibleBoard() override;

    bool canRun(Command command) const { return walksProof(command) ? proof_.hasSteps() : hud_.offers(command); }
    /// Any command of gameKeys() that isn't for the board.
    void run(Command command);

    GameInPlay& game() { return game_; }
    const PlayableBoard& board() const { return board_; }
    const Hud& hud() const { return hud_; }
    const ProofPanel& proof() const { return proof_; }
    const Tray& tray() const { return tray_; }
    Tile tileAt(Cell cell) const;

private:
    void onNewBoard() override;
    void onAnalysis(const Position& position) override;
    void onMove(Move move, std::span<const Cell> changed) override;
    std::optional<Command> commandFor(const engine::Event& event) const;
    void passToBoard(const engine::Event& event, std::optional<Command> command);
    void carryOut(Command command);
    void goTo(Command place);
    void fitBoard();
    void followHint();
    void followTray();
    void remedy(Command command);

    Preferences& preferences_;
    common::Shell& shell_;
    Navigation& navigation_;
    engine::Speaker& speaker_;
    GameInPlay game_;
    PlayableBoard board_;
    Effects effects_;
    ZoomMemory zoom_;
    Hud hud_;
    ProofPanel proof_{gameKeys(), board_.view(), shell_};
    Tray tray_{gameKeys(), shell_};
    bool showsMore_ = false;
    Fitting fitting_;  ///< where the board was last put
    GameId shown_ = 0;
    std::optional<Cell> pointedOut_;  ///< the cell that was last brought into view for the solver
};

}  // namespace mines
