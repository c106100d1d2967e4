#include "game/minesweeper/view/board/board_view.hpp"

#include <cmath>
#include <variant>

#include "engine/core/strings.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/speech/audible_grid.hpp"

namespace mines {

using engine::Rect;

BoardView::BoardView(const Theme& theme, TileSource tileOf, engine::Log log)
    : theme_(theme), tileOf_(std::move(tileOf)), log_(std::move(log)) {}

void BoardView::fit(engine::Size board, const Fitting& fitting, const engine::ResizeEvent& window) {
    const common::Scale u(window.pixels);
    Rect besideMap = fitting.room;
    zoomButtons_ = {};
    if (!fitting.map.empty()) {
        mapRoom_ = fitting.map;
    } else if (u.upright()) {
        Rect panel = besideMap.cutBottom(u(110));
        panel.cutTop(u(14));
        zoomButtons_.add(Command::ZoomOut, panel.cutLeft(u(72)).inset(0, u(20)));
        zoomButtons_.add(Command::ZoomIn, panel.cutRight(u(72)).inset(0, u(20)));
        mapRoom_ = panel.inset(u(12), 0);
    } else {
        Rect panel = besideMap.cutRight(u(130));
        panel.cutLeft(u(14));
        mapRoom_ = panel.cutTop(panel.w);
        panel.cutTop(u(8));
        Rect row = panel.cutTop(u(44));
        zoomButtons_.add(Command::ZoomOut, row.cutLeft(u(55)));
        zoomButtons_.add(Command::ZoomIn, row.cutRight(u(55)));
    }
    pixelsPerUnit_ = window.pixelsPerUnit;
    viewport_ = Viewport(board, {fitting.room, besideMap, fitting.turning}, u, fitting.fixedSide);
    cancel();
    noteAllChanged();
}

void BoardView::noteAllChanged() {
    minimap_ = Minimap(viewport_, [this](Cell cell) { return coverOf(tileOf_(cell)) == Cover::Open; });
}

void BoardView::cancel() {
    navigator_.cancel();
    pointer_ = {};
}

bool BoardView::handle(const engine::Event& event) {
    const bool wasOnButton = pointer_.pressed().has_value();
    if (const auto zoom = pointer_.handle(event, [this](engine::Point at) { return zoomButtons().at(at); }))
        navigator_.run(*zoom);
    if (common::callsPressOff(event)) navigator_.cancel();

    if (const auto* button = std::get_if<engine::ButtonEvent>(&event)) {
        if (wasOnButton || pointer_.pressed()) return true;
        navigator_.button(*button, minimapArea());
    } else if (const auto* motion = std::get_if<engine::MotionEvent>(&event)) {
        navigator_.motion(motion->at);
    } else if (const auto* wheel = std::get_if<engine::WheelEvent>(&event)) {
        navigator_.wheel(*wheel);
    } else if (const auto* pinch = std::get_if<engine::PinchEvent>(&event)) {
        navigator_.pinch(*pinch);
        return true;
    }
    return navigator_.isPanning();
}

common::ButtonSet<Command> BoardView::zoomButtons() const {
    return viewport_.overflows() ? zoomButtons_ : common::ButtonSet<Command>{};
}

void BoardView::draw(engine::Canvas& canvas, const common::Style& style, const Overlays& overlays) const {
    if (canvas.transcript() != nullptr && !overlays.drawInstead)
        transcribeBoard(*canvas.transcript(), viewport_, overlays);
    const engine::Unspoken unspoken(canvas.transcript());
    if (!overlays.drawInstead)
        drawFrame(canvas, style, viewport_.boardArea().intersection(viewport_.window()), viewport_.cellSide());
    canvas.clip(viewport_.window());
    if (overlays.drawInstead) {
        overlays.drawInstead();
    } else {
        drawCells(canvas, overlays);
    }
    if (!viewport_.overflows())
        canvas.clip(viewport_.window().inset(-style.scale(kFrameWidth)));  // rings overhang their cells
    if (overlays.odds != nullptr) drawOdds(canvas, style.palette, viewport_, *overlays.odds, tileOf_);
    if (overlays.hovered)
        canvas.fillRounded(viewport_.tileOf(*overlays.hovered), viewport_.cellSide() / 8, engine::kWhite.faded(0.14F));
    if (overlays.hint != nullptr) drawHint(canvas, theme_, viewport_, *overlays.hint, overlays.proofStep, tileOf_);
    for (const auto& [cell, color] : overlays.rings) drawRing(canvas, style.palette, viewport_.tileOf(cell), color);
    if (overlays.cursor) drawRing(canvas, style.palette, viewport_.tileOf(*overlays.cursor), style.palette.text);
    if (overlays.drawOnTop) overlays.drawOnTop();
    canvas.unclip();

    if (!viewport_.overflows()) return;
    minimap_.draw(canvas, style, mapRoom_, viewport_);
    for (const auto& [zoom, area] : zoomButtons_.all)
        drawButton(canvas, style, area, {.icon = zoom == Command::ZoomIn ? common::Icon::Plus : common::Icon::Minus},
                   pointer_.state(zoom));
}

void BoardView::drawCells(engine::Canvas& canvas, const Overlays& overlays) const {
    const auto sprite = [&](Cell cell, Tile tile, engine::Color tint) {
        canvas.sprite(theme_.sheet(), static_cast<int>(tile), viewport_.areaOf(cell), tint);
    };
    const auto light = [&](Cell cell, engine::Color color) {
        canvas.fillRounded(viewport_.tileOf(cell), viewport_.cellSide() / 8, color);
    };
    const Effects* effects = overlays.effects;
    forEachPoint(viewport_.visibleCells(), [&](Cell cell) {
        sprite(cell, tileOf_(cell), engine::kWhite);
        if (overlays.isDimmed && overlays.isDimmed(cell)) sprite(cell, Tile::Blank, engine::kWhite.faded(0.68F));
        if (effects == nullptr || !effects->isRunning()) return;
        if (const float veil = effects->veil(cell); veil > 0) sprite(cell, Tile::Covered, engine::kWhite.faded(veil));
        const engine::Color crest = effects->celebrates() ? theme_.palette().good : theme_.palette().bad;
        if (const float glow = effects->glow(cell); glow > 0) light(cell, crest.faded(0.35F * glow));
    });
    for (const Cell cell : overlays.shaded) drawLight(canvas, theme_.palette(), viewport_.tileOf(cell));
    if (overlays.spotlight) light(*overlays.spotlight, engine::kWhite.faded(0.45F));
}

void BoardView::logPlace() {
    const auto units = [&](int pixels) { return std::lround(static_cast<float>(pixels) / pixelsPerUnit_); };
    const Rect area = viewport_.boardArea();
    std::string line = engine::concat("board: x=", units(area.x), " y=", units(area.y),
                                      " cell=", units(viewport_.cellSide()), viewport_.isTurned() ? " turned" : "");
    if (line == logged_) return;
    log_(line);
    logged_ = std::move(line);
}

}  // namespace mines
