#pragma once

#include "game/common/ui/help_page.hpp"
#include "game/village/rules/game.hpp"

namespace village {

/// Every number in them comes from rules/table.hpp.
std::span<const common::HelpTopic> helpTopics();

/// The prompts of a first game. Each goes when the player does what it says, clicks it, or ends a turn.
class Prompts {
public:
    bool isDone() const;
    std::string text() const;
    void next() { ++shown_; }
    void notice(const Order& order);

private:
    int shown_ = 0;
};

}  // namespace village
