#pragma once

#include <optional>
#include <string>

#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// A position from a file, with all that the solver has to say about it.
struct Study {
    std::string name;
    std::string note;
    Position position;
    Odds odds;
    std::optional<Hint> hint;
};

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
    PositionScreen(Study study, const ScreenContext& context);

    void handle(const engine::Event& event, engine::Instant now) override;
    void onPad(const engine::PadEvent& event, engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {}; }
    common::ShellPlaces shellPlaces() const override { return layout().shell; }

    StudyLayout layout() const { return {context_.shell.window(), context_.shell.showsUnsavedSign()}; }
    Status status() const;

private:
    void run(Command command);

    Study study_;
    ScreenContext context_;
    BoardView view_;
    common::ClickTracker<Command> buttons_;
    bool showOdds_ = true;
    bool showHint_ = false;
};

}  // namespace mines
