#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/play/assistant.hpp"
#include "game/minesweeper/view/board/theme.hpp"
#include "game/minesweeper/view/input/commands.hpp"
#include "game/minesweeper/view/menus/replay_pages.hpp"

namespace mines {

/// What the menus can do to the game.
class MenuHost {
public:
    virtual ~MenuHost() = default;
    virtual bool canRun(Command command) const = 0;
    virtual void run(Command command) = 0;
    virtual void changeRules(const Rules& rules) = 0;
};

/// Minesweeper's pages, and what they remember while open.
class Menus {
public:
    Menus(common::Menu& menu, MenuHost& host, const Session& session, Assistant& assistant,
          const ScreenContext& context)
        : menu_(menu),
          host_(host),
          session_(session),
          assistant_(assistant),
          preferences_(context.preferences),
          profile_(context.profile),
          themes_(context.themes),
          replays_(profile_.replays(),
                   [&navigation = context.navigation](OpenedReplay opened) { navigation.watch(std::move(opened)); }) {}

    void openMain();
    void openLevels();
    /// It appears once the history has been read.
    void openStatistics();
    void openHelp();
    /// Stars may have changed.
    void reloadReplays();

private:
    common::MenuPage mainPage();
    common::MenuPage levelPage();
    common::MenuPage customPage();
    common::MenuPage rulesPage();
    common::MenuPage solverPage();
    common::MenuPage appearancePage();
    void openCustom();
    void openReplays();
    void openAppearance();

    common::MenuItem commandItem(Command command, std::string detail, std::string_view label = {});
    common::MenuItem toggleItem(std::string label, std::string detail, bool Settings::*field);
    static std::vector<common::MenuItem> startItems(const std::function<void(StartRule)>& choose, StartRule chosen);
    void editRules(const std::function<void(Rules&)>& change);
    void startGame(Category category);

    common::Menu& menu_;
    MenuHost& host_;
    const Session& session_;
    Assistant& assistant_;
    Preferences& preferences_;
    Profile& profile_;
    const ThemeLibrary& themes_;
    ReplayList replays_;
    BoardSpec custom_;
    std::vector<std::string> themeNames_;
    std::optional<Tallies> tallies_;
    Category category_;
};

}  // namespace mines
