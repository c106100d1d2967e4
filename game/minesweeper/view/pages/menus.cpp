#include "game/minesweeper/view/pages/menus.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/view/pages/daily_page.hpp"
#include "game/minesweeper/view/pages/help_page.hpp"
#include "game/minesweeper/view/pages/import_page.hpp"
#include "game/minesweeper/view/pages/open_page.hpp"
#include "game/minesweeper/view/pages/overview_page.hpp"
#include "game/minesweeper/view/pages/statistics_page.hpp"
#include "game/minesweeper/view/pages/training_pages.hpp"

namespace mines {

void Menus::openMain() {
    shownCategory_ = Category::of(session_.board().setup());
    menu_.open([this] { return frontPage(); });
    loadTallies();
    context_.trainer.catchUp();
    context_.profile.readGamesAhead();
}

void Menus::openLevels() {
    draft_ = session_.board().setup();
    draft_.rules.obviousMines = settings().rules.obviousMines;
    draftNote_ = common::tr("Each level keeps its own game in progress.");
    menu_.open([this] { return levelPage(); });
}

bool Menus::selectsLevel(BoardSpec level) {
    if (menu_.page().title != kLevelPageTitle) return false;
    draft_.board = level;
    menu_.refresh();
    return true;
}

void Menus::openHelp() {
    mines::openHelp(menu_, HelpTopic::Game, context_.theme);
}

void Menus::openLearn() {
    menu_.open([this] { return learnPage(context_); });
}

void Menus::openDrills() {
    menu_.open([this] { return drillsPage(context_); });
}

void Menus::openCustom() {
    custom_ = draft_.board;
    menu_.open([this] { return customPage(); });
}

void Menus::openSettings() {
    themeNames_ = context_.themes.names();
    menu_.open([this] { return settingsPage(); });
}

void Menus::loadTallies() {
    context_.profile.loadDailies([this](DailyResults dailies) { dailies_ = std::move(dailies); });
    context_.profile.loadStatistics([this](Tallies tallies) {
        tallies.try_emplace(shownCategory_);
        tallies_ = std::move(tallies);
        menu_.refresh();
    });
}

void Menus::openStatistics() {
    shownCategory_ = Category::of(session_.board().setup());
    if (!tallies_) tallies_.emplace();
    tallies_->try_emplace(shownCategory_);
    const auto note = [this](Note what) {
        context_.profile.record(noteOn(shownCategory_.someSetup(), what));
        loadTallies();
    };
    const StatisticsActions actions{[this] { openOverview(); },
                                    [this](const GameRecord& game) { watchOwnGame(game, context_); }, note};
    menu_.open([this, actions] { return statisticsPage(*tallies_, shownCategory_, actions); });
    loadTallies();
}

void Menus::openOverview() {
    const auto show = [this](const Category& category) {
        shownCategory_ = category;
        menu_.back();
        context_.shell.expectEcho();
    };
    menu_.open([this, show, window = ListWindow()]() mutable {
        return overviewPage(*tallies_, dailies_, window, context_.shell, show);
    });
}

void Menus::openDaily() {
    const std::chrono::year_month_day date{today()};
    shownMonth_ = date.year() / date.month();
    menu_.open([this] { return dailyPage(dailies_, shownMonth_, context_); });
    loadTallies();
}

void Menus::openBoardPage() {
    menu_.open(OpenBoardPage(context_, [this] { browse(FileBrowser::Purpose::Open); }));
}

void Menus::browse(FileBrowser::Purpose purpose) {
    browser_.begin(purpose);
    menu_.open([this] { return browser_.page(); });
}

void Menus::importFrom(const common::Path& path) {
    context_.importer.start(path, settings().encoding);
    if (menu_.page().title == kImportPageTitle) return;
    const auto showGames = [this] {
        menu_.close();
        openMain();
        openGames();
        context_.shell.expectEcho();
    };
    menu_.open([this, showGames] { return importPage(context_.importer, showGames); });
    context_.shell.expectEcho();
}

}  // namespace mines
