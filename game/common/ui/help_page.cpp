#include "game/common/ui/help_page.hpp"

namespace common {
namespace {

void addHelpTile(PageLayout& page, engine::Rect area, const HelpTile& tile) {
    const Scale& u = page.u;
    page.panel(area);
    area = area.inset(u(10), u(6));
    page.paint(area.cutLeft(area.w * 3 / 10), tile.picture);
    area.cutLeft(u(10));
    area = area.centred({area.w, std::min(area.h, u(110))});
    page.line(area.cutTop(u(24)), tile.title, {u(16), page.palette.accent, engine::Weight::Bold});
    page.paragraph(area, tile.text, {u(14), page.palette.text});
}

}  // namespace

void HelpPage::layOut(PageLayout& page) {
    const Scale& u = page.u;
    const std::vector<HelpTopic> topics = topics_();
    const int count = static_cast<int>(topics.size());
    std::vector<MenuItem> tabs;
    tabs.reserve(topics.size() + 1);
    for (int index = 0; index < count; ++index) tabs.push_back(tabItem(topics[index].name, shown_, index));
    tabs.push_back(mainItem(tr("Next"), [this, count] { shown_ = (shown_ + 1) % count; }));
    const engine::Size tabGrid = u.upright() ? engine::Size{4, count / 4 + 1} : engine::Size{count + 1, 1};
    engine::Rect room = page.begin(trLater("How to play"));
    page.addGrid(room.cutTop(u(46 * tabGrid.h - 6)), tabGrid, u(5), std::move(tabs));
    room.cutTop(u(10));

    const HelpTopic& topic = topics[shown_];
    if (topic.tiles.empty()) {
        return page.paint(room, [table = topic.table](engine::Canvas& canvas, const Style& style, engine::Rect area) {
            drawTable(canvas, style, area, table);
        });
    }
    const int across = u.upright() ? 1 : 2;
    const auto places = gridOf(room, {across, (static_cast<int>(topic.tiles.size()) + across - 1) / across}, u(8));
    for (std::size_t index = 0; index < topic.tiles.size(); ++index)
        addHelpTile(page, places[index], topic.tiles[index]);
}

}  // namespace common
