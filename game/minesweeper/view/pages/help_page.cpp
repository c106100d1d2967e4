#include "game/minesweeper/view/pages/help_page.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"

namespace mines {
namespace {

using engine::Rect;

constexpr int kHelpTopics = static_cast<int>(HelpTopic::Replays) + 1;

/// A tab for each topic, and Next.
std::vector<Rect> cutHelpButtons(Rect& room, const common::Scale& u) {
    auto areas = u.upright() ? common::gridOf(room.cutTop(u(86)), {4, 2}, u(6))
                             : common::gridOf(room.cutTop(u(40)), {kHelpTopics + 1, 1}, u(5));
    room.cutTop(u(10));
    return areas;
}

void drawHelpTiles(engine::Canvas& canvas, const common::Style& style, Rect room, std::span<const HelpTile> tiles,
                   const Theme& theme) {
    const auto& [palette, u] = style;
    const int count = static_cast<int>(tiles.size());
    const auto places = common::gridOf(room, u.upright() ? engine::Size{1, count} : engine::Size{2, count / 2}, u(8));
    for (int index = 0; index < count; ++index) {
        drawPanel(canvas, style, places[index]);
        Rect inside = places[index].inset(u(12), u(8));
        painterOf(theme, {tiles[index].diagram, 40})(canvas, style, inside.cutLeft(inside.w * 35 / 100));
        inside.cutLeft(u(12));
        inside = inside.centred({inside.w, std::min(inside.h, u(96))});
        drawText(canvas, tiles[index].title, inside.cutTop(u(24)), {u(16), palette.accent, engine::Weight::Bold});
        drawParagraph(canvas, tiles[index].text, inside, {u(14), palette.text});
    }
}

common::MenuPage helpPageAt(HelpTopic& shown, const Theme& theme) {
    std::vector<common::MenuItem> items;
    for (int index = 0; index < kHelpTopics; ++index) {
        const auto topic = static_cast<HelpTopic>(index);
        items.push_back({titleOf(topic), "", common::RadioControl{topic == shown, [&shown, topic] { shown = topic; }},
                         common::ItemShape::Button});
    }
    const auto next = [&shown] { shown = static_cast<HelpTopic>((static_cast<int>(shown) + 1) % kHelpTopics); };
    items.push_back({tr("Next"), "", common::ActionControl{next}, common::ItemShape::MainButton});

    const auto panel = [contents = contentsOf(shown), &theme](engine::Canvas& canvas, const common::Style& style,
                                                              Rect room) {
        cutHelpButtons(room, style.scale);
        if (contents.tiles.empty()) return drawTable(canvas, style, room, contents.table);
        drawHelpTiles(canvas, style, room, contents.tiles, theme);
    };
    return {.title = trLater("How to play"),
            .columns = {items},
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return cutHelpButtons(room, u); }};
}

}  // namespace

void openHelp(common::Menu& menu, HelpTopic topic, const Theme& theme) {
    menu.open([topic, &theme]() mutable { return helpPageAt(topic, theme); });
}

}  // namespace mines
