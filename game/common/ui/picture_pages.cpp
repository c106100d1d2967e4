#include "game/common/ui/picture_pages.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {
namespace {

using engine::Rect;

struct FrontPlaces {
    FrontPlaces(Rect room, const Scale& u, const FrontPage& front) {
        const int gap = u(8);
        const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
        const auto rows = [&](Rect area, int all) {
            auto places = gridOf(area, u.upright() ? engine::Size{2, (all + 1) / 2} : engine::Size{all, 1}, gap);
            if (std::ssize(places) > all) places[all - 1] = places[all - 1].united(places[all]);
            places.resize(all);
            return places;
        };
        const auto buttons =
            rows(room.cutBottom(u(u.upright() ? 48 * ((count(front.buttons) + 1) / 2) : 44)), count(front.buttons));
        room.cutBottom(gap);
        const auto cards = rows(room.cutBottom(room.h * 44 / 100), count(front.cards));
        room.cutBottom(gap);
        hero = room;
        picture = room.inset(u(12));
        Rect side = u.upright() ? picture.cutBottom(u(110)) : picture.cutRight(u(230));
        if (!u.upright()) picture.cutRight(u(14));
        items = u.upright() ? gridOf(side.cutBottom(u(46)), {count(front.actions), 1}, gap)
                            : gridOf(side.cutBottom(u(48) * count(front.actions)), {1, count(front.actions)}, gap);
        motto = side;
        append(items, cards);
        append(items, buttons);
    }

    Rect hero;
    Rect picture;
    Rect motto;
    std::vector<Rect> items;
};

void drawHelpTiles(engine::Canvas& canvas, const Style& style, Rect area, std::span<const HelpTile> tiles) {
    const auto& [palette, u] = style;
    const int across = u.upright() ? 1 : 2;
    const auto places = gridOf(area, {across, (static_cast<int>(tiles.size()) + across - 1) / across}, u(8));
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        drawPanel(canvas, style, places[index]);
        Rect inside = places[index].inset(u(10), u(6));
        tiles[index].picture(canvas, style, inside.cutLeft(u(104)));
        inside.cutLeft(u(10));
        inside = inside.centred({inside.w, std::min(inside.h, u(116))});
        drawText(canvas, tiles[index].title, inside.cutTop(u(24)), {u(16), palette.text, engine::Weight::Bold});
        drawParagraph(canvas, tiles[index].text, inside, {u(13.5), palette.muted});
    }
}

}  // namespace

MenuPage pageOf(const FrontPage& front) {
    std::vector<MenuItem> items;
    const auto add = [&](const std::vector<MenuItem>& group, ItemShape shape) {
        for (const MenuItem& item : group) items.emplace_back(item).shape = shape;
    };
    add(front.actions, ItemShape::Button);
    add(front.cards, ItemShape::Card);
    add(front.buttons, ItemShape::Button);
    items[0].shape = ItemShape::MainButton;
    return {.title = front.title,
            .columns = {items},
            .panel =
                [front](engine::Canvas& canvas, const Style& style, Rect room) {
                    const FrontPlaces places(room, style.scale, front);
                    drawPanel(canvas, style, places.hero);
                    front.picture(canvas, style, places.picture);
                    drawParagraph(canvas, front.motto, places.motto, {style.scale(15), style.palette.text});
                },
            .arrange = [front](Rect room, const Scale& u) { return FrontPlaces(room, u, front).items; }};
}

MenuPage pictureHelpPage(const std::vector<PictureTopic>& topics, int& topic) {
    constexpr int kTabHeight = 40;
    const int count = static_cast<int>(topics.size());
    std::vector<MenuItem> tabs;
    tabs.reserve(topics.size());
    for (int index = 0; index < count; ++index)
        tabs.push_back({topics[index].name, "", RadioControl{index == topic, [&topic, index] { topic = index; }},
                        ItemShape::Button});
    return {.title = trLater("How to play"),
            .columns = {tabs},
            .panel =
                [tiles = topics[topic].tiles](engine::Canvas& canvas, const Style& style, Rect room) {
                    room.cutTop(style.scale(kTabHeight + 8));
                    drawHelpTiles(canvas, style, room, tiles);
                },
            .arrange =
                [count](Rect room, const Scale& u) {
                    return gridOf(room.cutTop(u(kTabHeight)), {count, 1}, u(6));
                }};
}

}  // namespace common
