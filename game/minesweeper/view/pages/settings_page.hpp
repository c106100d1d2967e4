#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// All options, in five tabs.
class SettingsPage final : public common::Page {
public:
    SettingsPage(Preferences& preferences, GameInPlay& game, common::Shell& shell, const ThemeLibrary& themes,
                 const Theme& theme)
        : preferences_(preferences), game_(game), shell_(shell), themes_(themes), theme_(theme) {}
    void onShown() override { themeNames_ = themes_.names(); }
    void layOut(common::PageLayout& page) override;

private:
    enum class Tab { Rules, Look, Controls, Comfort, Other };

    const Settings& settings() const { return preferences_.get(); }
    std::vector<common::MenuItem> ruleItems();
    std::vector<common::MenuItem> lookItems();
    std::vector<common::MenuItem> controlItems();
    std::vector<common::MenuItem> comfortItems();
    std::vector<common::MenuItem> otherItems();
    common::MenuItem toggleItem(std::string label, std::string detail, bool Settings::*field);

    Preferences& preferences_;
    GameInPlay& game_;
    common::Shell& shell_;
    const ThemeLibrary& themes_;
    const Theme& theme_;
    Tab tab_ = Tab::Rules;
    std::vector<std::string> themeNames_;
};

}  // namespace mines
