#pragma once

#include "engine/scene.hpp"
#include "game/minesweeper/view/board/minimap.hpp"
#include "game/minesweeper/view/board/navigator.hpp"
#include "game/minesweeper/view/board/place_log.hpp"
#include "game/minesweeper/view/board/solver_overlay.hpp"
#include "game/minesweeper/view/game/hud_renderer.hpp"
#include "game/minesweeper/view/viewer_context.hpp"

namespace mines {

/// A position from a file, with all that the solver has to say about it.
struct Study {
    std::string name;
    Position position;
    Odds odds;
    std::optional<Hint> hint;
};

/// Shows a study. It can't be played, since nobody knows where the mines are.
class PositionScreen final : public engine::Scene {
public:
    PositionScreen(Study study, Theme theme, ViewerContext context);

    void handle(const engine::Event& event, engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {}; }

    Status status() const;

private:
    Layout layout() const;
    void resize(const engine::ResizeEvent& event);
    void run(Command command);
    Cover coverOf(Cell cell) const;

    Study study_;
    BoardRenderer renderer_;
    ViewerContext context_;
    PlaceLog placeLog_;
    engine::ResizeEvent screen_;
    Viewport viewport_;
    Navigator navigator_{viewport_};
    Minimap minimap_;
    common::ClickTracker<HudButton> buttons_;
    bool showOdds_ = true;
    bool showHint_ = false;
};

}  // namespace mines
