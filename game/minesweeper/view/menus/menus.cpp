#include "game/minesweeper/view/menus/menus.hpp"

#include "game/minesweeper/view/menus/help_page.hpp"
#include "game/minesweeper/view/menus/statistics_page.hpp"
#include "game/minesweeper/view/menus/training_pages.hpp"

namespace mines {

void Menus::openMain() {
    shownCategory_ = Category::of(session_.board().setup());
    menu_.open([this] { return frontPage(); });
    loadTallies();
    context_.trainer.catchUp();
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
    menu_.open([this, note] { return statisticsPage(*tallies_, shownCategory_, {[this] { openReplays(); }, note}); });
    loadTallies();
}

void Menus::openReplays() {
    replays_.setBest(tallies_ && tallies_->contains(shownCategory_) ? tallies_->at(shownCategory_).best
                                                                    : std::vector<GameRecord>{});
    menu_.open([this] { return replays_.page([this] { menu_.close(); }); });
    reloadReplays();
}

void Menus::reloadReplays() {
    if (!menu_.isOpen()) return;
    context_.profile.listReplays([this](std::vector<GameRecord> latest, std::vector<GameRecord> starred) {
        replays_.setOthers(std::move(latest), std::move(starred));
        menu_.refresh();
    });
}

}  // namespace mines
