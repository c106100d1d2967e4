#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {

struct HelpTopic {
    std::string_view name;  ///< marked with trLater()
    std::vector<TableRow> rows;
};

/// "How to play", open at `topic`, which the page changes. Both arguments must outlive the page.
inline MenuPage helpPage(std::span<const HelpTopic> topics, int& topic) {
    ChoiceControl choice{{}, topic, [&topic](int chosen) { topic = chosen; }};
    for (const HelpTopic& each : topics) choice.names.emplace_back(translated(each.name));
    return {trLater("How to play"),
            {{{"", "", choice}}},
            "",
            [topics, topic](engine::Canvas& canvas, const Style& style, engine::Rect area) {
                drawTable(canvas, style, area, topics[topic].rows);
            }};
}

}  // namespace common
