#pragma once

#include "game/common/ui/page.hpp"

namespace common {

/// One thing to learn, and a picture of it.
struct HelpTile {
    std::string title;
    std::string text;
    Painter picture;
};

/// It has up to six tiles, or else a table.
struct HelpTopic {
    std::string name;
    std::vector<HelpTile> tiles;
    std::vector<TableRow> table;
};

/// "How to play", with a tab for each topic.
class HelpPage final : public Page {
public:
    explicit HelpPage(engine::Callback<std::vector<HelpTopic>()> topics, int shown = 0)
        : topics_(std::move(topics)), shown_(shown) {}
    void layOut(PageLayout& page) override;

private:
    engine::Callback<std::vector<HelpTopic>()> topics_;
    int shown_;
};

}  // namespace common
