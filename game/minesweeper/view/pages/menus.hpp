#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/minesweeper/play/assistant.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/pages/files_page.hpp"
#include "game/minesweeper/view/pages/games_page.hpp"

namespace mines {

/// What the menus can do to the game.
class MenuHost {
public:
    virtual ~MenuHost() = default;
    virtual bool canRun(Command command) const = 0;
    virtual void run(Command command) = 0;
    virtual void changeRules(const Rules& rules) = 0;
    /// Goes to that category's game, and closes the menu.
    virtual void choose(const Category& category) = 0;
};

/// Minesweeper's pages, and what they remember while open. Each page is built in a file of its own.
class Menus {
public:
    Menus(common::Menu& menu, MenuHost& host, const Session& session, Assistant& assistant, ScreenContext context)
        : menu_(menu),
          host_(host),
          session_(session),
          assistant_(assistant),
          context_(std::move(context)),
          browser_(context_, [this](const common::Path& path) { importFrom(path); }),
          games_(menu, context_, [this] { browse(FileBrowser::Purpose::Import); }) {}
    Menus(const Menus&) = delete;
    Menus& operator=(const Menus&) = delete;
    ~Menus() = default;

    void openMain();
    void openLevels();
    /// Its figures appear once the history has been read.
    void openStatistics();
    void openHelp();
    /// If the page of levels is open, it selects that one there, and says so.
    bool selectsLevel(BoardSpec level);
    void openDaily();
    void openBoardPage();
    /// Begins the import, and shows how it goes.
    void importFrom(const common::Path& path);
    /// Games, or their stars, may have changed.
    void reloadGames() { games_.reloadIfOpened(); }

private:
    static constexpr const char* kLevelPageTitle = common::trLater("Level and start");

    enum class SettingsTab { Rules, Look, Controls };

    common::MenuPage frontPage();
    common::MenuPage levelPage();
    common::MenuItem gradeItem();
    common::MenuItem guessingItem();
    common::MenuPage customPage();
    common::MenuPage settingsPage();
    std::vector<common::MenuItem> ruleItems();
    std::vector<common::MenuItem> lookItems();
    std::vector<common::MenuItem> controlItems();
    common::MenuItem toggleItem(std::string label, std::string detail, bool Settings::*field);

    void openLearn();
    void openDrills();
    void openCustom();
    void openSettings();
    void openGames() { games_.open(); }
    void openOverview();
    void browse(FileBrowser::Purpose purpose);
    void loadTallies();
    const Settings& settings() const { return context_.preferences.get(); }

    common::Menu& menu_;
    MenuHost& host_;
    const Session& session_;
    Assistant& assistant_;
    ScreenContext context_;
    FileBrowser browser_;
    GamesTable games_;
    DailyResults dailies_;
    std::chrono::year_month shownMonth_{};

    std::optional<Tallies> tallies_;
    Category shownCategory_;  ///< in the statistics
    Setup draft_;             ///< on the page of levels
    std::string draftNote_;   ///< on what was last changed there
    BoardSpec custom_;
    SettingsTab settingsTab_ = SettingsTab::Rules;
    std::vector<std::string> themeNames_;
};

}  // namespace mines
