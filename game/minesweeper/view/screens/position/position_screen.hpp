#pragma once

#include <optional>
#include <string>

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/proof/proof_panel.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// Where everything on the position screen is. Drawing and hit-testing both ask it.
struct StudyLayout {
    StudyLayout(engine::Size window, bool unsavedSign);

    engine::Rect title;
    engine::Rect board;
    engine::Rect message;
    common::ShellPlaces shell;
    common::ButtonSet<Command> buttons;
};

/// Shows a study. It can't be played, since nobody knows where the mines are.
class PositionScreen final : public common::Screen {
public:
    PositionScreen(Study study, common::Shell& shell, Navigation& navigation, const Theme& theme);

    void handle(const engine::Event& event, engine::Instant now) override;
    void onMenu(common::MenuState state) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {}; }
    common::ShellPlaces shellPlaces() const override { return layout().shell; }

    StudyLayout layout() const { return {shell_.window(), shell_.showsUnsavedSign()}; }
    Status status() const;
    const ProofPanel& proof() const { return proof_; }

private:
    void run(Command command);

    Study study_;
    common::Shell& shell_;
    Navigation& navigation_;
    const Theme& theme_;
    BoardView view_;
    ProofPanel proof_{positionKeys(), view_, shell_};
    common::ClickTracker<Command> buttons_;
    bool showOdds_ = true;
    bool showHint_ = false;
};

}  // namespace mines
