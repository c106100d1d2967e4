#include "game/common/ui/menu_renderer.hpp"

#include "game/common/ui/spoken_controls.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {
namespace {

using engine::Align;
using engine::Rect;
using engine::Weight;

/// Draws one row: a visitor over its control.
struct RowPainter {
    engine::Canvas& canvas;
    const Palette& palette;
    Scale u;
    const MenuCursor& cursor;
    const MenuItem& item;
    const PageLayout::Row& row;
    int index;

    ButtonState stateOf(MenuPart part) const { return cursor.pointer.state({part, index}); }

    /// At the right end of `line`, from which it takes its room and a gap that larger text can't grow into.
    void drawKey(std::string_view key, Rect& line, int size, int gap) const {
        if (key.empty() || u.isForFingers()) return;
        const engine::TextStyle style{size, palette.muted, Weight::Regular, Align::Right};
        drawText(canvas, key, line.cutRight(textWidth(canvas, key, style)), style);
        line.cutRight(gap);
    }

    void body(ButtonState state, std::string_view key = {}) const {
        drawPlate(canvas, {palette, u}, row.area, state);
        Rect text = row.text;
        if (item.picture) {
            item.picture(canvas, {palette, u}, text.cutLeft(u(22)));
            text.cutLeft(u(8));
        }
        drawKey(key, text, u(12), u(8));
        if (!item.detail.empty()) {
            text = text.centred({text.w, std::min(text.h, u(40))});
            drawText(canvas, item.detail, text.cutBottom(text.h * 9 / 20), {u(12.5), palette.muted});
        }
        drawText(canvas, item.label, text, {u(17), state == ButtonState::Disabled ? palette.muted : palette.text});
    }

    int cornerRadius() const { return palette.finish == Finish::Bevelled ? 0 : u(8); }

    /// With its picture beside its label.
    void lowCard() const {
        Rect inside = row.area.inset(u(8), u(7));
        if (item.picture) item.picture(canvas, {palette, u}, inside.cutLeft(inside.w / 2));
        inside.cutLeft(u(8));
        drawParagraph(canvas, item.label, inside, {u(15), palette.text, Weight::Bold});
    }

    void card(ButtonState state, std::string_view key) const {
        drawPlate(canvas, {palette, u}, row.area, state);
        if (row.area.h < u(110) && item.detail.empty()) return lowCard();
        Rect inside = row.area.inset(u(12), u(9));
        if (!item.detail.empty()) drawText(canvas, item.detail, inside.cutBottom(u(18)), {u(12.5), palette.muted});
        Rect line = inside.cutBottom(u(24));
        drawKey(key, line, u(11), u(4));
        drawText(canvas, item.label, line,
                 {u(17), state == ButtonState::Disabled ? palette.muted : palette.text, Weight::Bold});
        inside.cutBottom(u(4));
        if (item.picture) item.picture(canvas, {palette, u}, inside);
    }

    void tickCard() const {
        canvas.outline(row.area, cornerRadius(), u(2), palette.accent);
        const Rect corner = row.area.inset(u(5)).cutTop(u(24)).cutRight(u(24));
        canvas.fillRounded(corner, u(12), palette.accent);
        drawIcon(canvas, {palette, u}, Icon::Tick, corner, palette.panel);
    }

    void tab(bool chosen) const {
        drawPlate(canvas, {palette, u}, row.area, chosen ? ButtonState::Pressed : stateOf(MenuPart::Row));
        drawText(canvas, item.label, row.area.inset(u(5), 0),
                 {u(15), palette.text, chosen ? Weight::Bold : Weight::Regular, Align::Centre});
        if (chosen) canvas.fill(row.area.inset(u(10), u(3)).cutBottom(u(3)), palette.accent);
    }

    void stepper(Icon less, std::string_view value, Icon more) const {
        drawButton(canvas, {palette, u}, row.less, {.icon = less}, stateOf(MenuPart::Less));
        drawParagraph(canvas, value, row.value.inset(u(2), 0), {u(16), palette.text, Weight::Bold, Align::Centre});
        drawButton(canvas, {palette, u}, row.more, {.icon = more}, stateOf(MenuPart::More));
    }

    void disc(engine::Point centre, int radius, engine::Color color) const {
        canvas.fillRounded(Rect::of(centre, {}).inset(-radius), radius, color);
    }

    void operator()(const ActionControl& action) const {
        const ButtonState state = action.run ? stateOf(MenuPart::Row) : ButtonState::Disabled;
        if (item.shape == ItemShape::Row) return body(state, action.key);
        if (item.shape == ItemShape::Card) return card(state, action.key);
        if (item.shape == ItemShape::Painted) {
            drawPlate(canvas, {palette, u}, row.area, state);
            return item.picture(canvas, {palette, u}, row.area);
        }
        const Emphasis emphasis = item.shape == ItemShape::MainButton ? Emphasis::Main : Emphasis::Plain;
        drawButton(canvas, {palette, u}, row.area, {.label = item.label, .key = action.key, .emphasis = emphasis},
                   state);
    }

    void operator()(const RadioControl& radio) const {
        if (item.shape == ItemShape::Button) return tab(radio.chosen);
        if (item.shape == ItemShape::Card) {
            card(stateOf(MenuPart::Row), radio.key);
            if (radio.chosen) tickCard();
            return;
        }
        body(stateOf(MenuPart::Row), radio.key);
        const engine::Point centre{row.value.x + u(9), row.value.centre().y};
        canvas.outline(Rect::of(centre, {}).inset(-u(9)), u(9), u(2), radio.chosen ? palette.accent : palette.muted);
        if (radio.chosen) disc(centre, u(5), palette.accent);
    }

    void operator()(const ToggleControl& toggle) const {
        body(stateOf(MenuPart::Row));
        if (palette.finish == Finish::Bevelled) {
            const Rect box = row.value.centred({u(26), u(26)});
            drawWell(canvas, {palette, u}, box);
            if (toggle.on) drawIcon(canvas, {palette, u}, Icon::Tick, box, palette.text);
            return;
        }
        const int radius = u(12);
        const Rect track = row.value.centred({u(44), 2 * radius});
        if (toggle.on) {
            canvas.fillRounded(track, radius, palette.accent);
            disc({track.right() - radius, track.centre().y}, u(9), palette.panel);
        } else {
            canvas.outline(track, radius, u(2), palette.muted);
            disc({track.x + radius, track.centre().y}, u(7), palette.muted);
        }
    }

    void operator()(const ChoiceControl& choice) const {
        body(ButtonState::Idle);
        stepper(Icon::Left, choice.names[choice.chosen], Icon::Right);
    }

    void operator()(const NumberControl& number) const {
        body(ButtonState::Idle);
        stepper(Icon::Minus, std::to_string(number.value), Icon::Plus);
        Rect track = row.slider.centred({row.slider.w, 2 * u(2)});
        canvas.fillRounded(track, u(2), palette.muted.faded(0.4F));
        track.w = track.w * (number.value - number.least) / std::max(1, number.most - number.least);
        canvas.fillRounded(track, u(2), palette.accent);
        disc({track.right(), track.centre().y}, u(9), palette.accent);
    }
};

void drawMenuRow(const RowPainter& painter) {
    engine::Transcript* transcript = painter.canvas.transcript();
    const engine::Passage passage(transcript,
                                  painter.cursor.row == painter.index ? engine::Role::Focus : engine::Role::Aside);
    if (transcript != nullptr) mentionItem(*transcript, painter.item);
    const engine::Unspoken unspoken(painter.item.shape == ItemShape::Painted ? nullptr : transcript);
    std::visit(painter, painter.item.control);
}

void drawPageTitle(engine::Canvas& canvas, const Style& style, const PageLayout& page) {
    const auto& [palette, u] = style;
    const engine::Passage passage(canvas.transcript(), engine::Role::Heading);
    Rect title = page.titleArea;
    if (page.emblem) {
        page.emblem(canvas, style, title.cutLeft(u(36)).centred({u(36), u(36)}));
        title.cutLeft(u(10));
    }
    drawText(canvas, page.heading.empty() ? translated(page.title) : page.heading, title,
             {u(26), palette.text, Weight::Bold});
}

}  // namespace

void drawMenuPage(engine::Canvas& canvas, const Style& style, const PageLayout& page, const MenuCursor& cursor) {
    const auto& [palette, u] = style;
    drawPageTitle(canvas, style, page);
    drawParagraph(canvas, page.note, page.noteArea,
                  {u(13), palette.muted, Weight::Regular, u.upright() ? Align::Left : Align::Right});
    if (canvas.transcript() != nullptr && page.list != nullptr) mentionPaging(*canvas.transcript(), *page.list);
    drawButton(canvas, style, page.back, {tr("Back"), tr("Esc")}, cursor.pointer.state({MenuPart::Back}));
    for (const auto& [area, painter] : page.pictures) {
        const engine::Passage passage(canvas.transcript(), engine::Role::Text);
        painter(canvas, style, area);
    }
    for (int index = 0; index < std::ssize(page.rows); ++index) {
        const PageLayout::Row& row = page.rows[index];
        drawMenuRow({canvas, palette, u, cursor, row.item, row, index});
        if (cursor.byKeyboard && cursor.row == index)
            canvas.outline(row.area.inset(-u(3)), palette.finish == Finish::Bevelled ? 0 : u(10), u(2), palette.text);
    }
}

}  // namespace common
