#include "game/minesweeper/view/study/position_screen.hpp"

#include "engine/core/overloaded.hpp"
#include "game/minesweeper/solver/explanations.hpp"
#include "game/minesweeper/view/wording.hpp"

namespace mines {

PositionScreen::PositionScreen(Study study, Theme theme, ViewerContext context)
    : study_(std::move(study)), renderer_(std::move(theme)), context_(std::move(context)), placeLog_(context_.log) {}

void PositionScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    std::visit(
        engine::Overloaded{[this](const engine::ButtonEvent& button) {
                               navigator_.button(button, layout().minimap);
                               if (button.edge == engine::Edge::Press) context_.profile.dismissNotice();
                               if (const auto clicked = buttons_.button(button, layout().buttonAt(button.at)))
                                   run(clicked->command);
                           },
                           [this](const engine::MotionEvent& motion) {
                               navigator_.motion(motion.at);
                               buttons_.move(layout().buttonAt(motion.at));
                           },
                           [this](const engine::KeyEvent& key) {
                               if (const auto direction = directionOf(key.key)) navigator_.pan(*direction);
                               if (const auto command = commandFor(key)) run(*command);
                           },
                           [](const auto&) {}, [this](const engine::WheelEvent& wheel) { navigator_.wheel(wheel); },
                           [this](const engine::PinchEvent& pinch) { navigator_.pinch(pinch); },
                           [this](const engine::FocusEvent&) { navigator_.cancel(); },
                           [this](const engine::ResizeEvent& size) { resize(size); }},
        event);
    placeLog_.update(viewport_, screen_.pixelsPerPoint);
}

void PositionScreen::resize(const engine::ResizeEvent& event) {
    screen_ = event;
    viewport_ = Viewport(study_.position.cells.size(), layout().board, layout().scale);
    minimap_ = Minimap(viewport_, [this](Cell cell) { return coverOf(cell) == Cover::Open; });
}

void PositionScreen::run(Command command) {
    switch (command) {
        case Command::Odds: showOdds_ = !showOdds_; break;
        case Command::Hint:
            showHint_ = !showHint_ && study_.hint;
            if (showHint_) viewport_.reveal(study_.hint->advice.cell);
            break;
        case Command::Fullscreen: return context_.window.toggleFullscreen();
        case Command::Quit: return context_.window.close();
        case Command::Menu: return context_.leave();
        default: navigator_.zoom(command);
    }
}

Layout PositionScreen::layout() const {
    return {screen_.pixels, {.message = true, .minimap = viewport_.overflows(), .study = true}};
}

Cover PositionScreen::coverOf(Cell cell) const {
    const Sight sight = study_.position.cells[cell];
    if (isNumber(sight)) return Cover::Open;
    return sight == Sight::Flagged ? Cover::Flag : Cover::Plain;
}

Status PositionScreen::status() const {
    if (const auto notice = statusOf(context_.profile.notices())) return *notice;
    if (showHint_)
        return {explanationOf(*study_.hint, study_.position, [this](Cell cell) { return viewport_.toShown(cell); })};
    const auto [width, height] = study_.position.cells.size();
    return {
        showOdds_ ? std::string(kOddsLegend) : "O shows each cell's chance of being a mine.",
        titleOf({width, height, study_.position.mines}) + ". A position from a file can be studied, but not played."};
}

void PositionScreen::draw(engine::Canvas& canvas) const {
    const Layout places = layout();
    const common::Palette& palette = renderer_.theme().palette();
    canvas.setBackground(palette.background);
    canvas.clip(viewport_.window());
    forEachPoint(viewport_.visibleCells(), [&](Cell cell) {
        Tile tile = coverOf(cell) == Cover::Flag ? Tile::Flag : Tile::Covered;
        if (coverOf(cell) == Cover::Open) tile = numberTile(static_cast<int>(study_.position.cells[cell]));
        canvas.sprite(renderer_.theme().sheet(), static_cast<int>(tile), viewport_.areaOf(cell));
    });
    if (showOdds_) drawOdds(canvas, palette, viewport_, study_.odds, [this](Cell cell) { return coverOf(cell); });
    if (showHint_) drawHint(canvas, renderer_, viewport_, *study_.hint, coverOf(study_.hint->advice.cell));
    canvas.unclip();
    if (viewport_.overflows()) minimap_.draw(canvas, {palette, places.scale}, places.minimap, viewport_);

    Hud hud{.game = study_.name, .status = status()};
    if (!study_.hint) hud.unavailable = {Command::Hint};
    drawHud(canvas, palette, places, hud, buttons_);
}

}  // namespace mines
