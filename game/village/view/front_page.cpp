#include "game/village/view/front_page.hpp"

#include "game/common/ui/front_page.hpp"
#include "game/common/ui/keys_page.hpp"
#include "game/common/ui/language_page.hpp"
#include "game/common/ui/volume_item.hpp"
#include "game/village/view/help.hpp"
#include "game/village/view/hud.hpp"
#include "game/village/view/map_renderer.hpp"

namespace village {
namespace {

using common::ActionControl;
using common::MenuItem;

class SettingsPage final : public common::Page {
public:
    SettingsPage(Profile& profile, common::Shell& shell, Sounds& sounds)
        : profile_(profile), shell_(shell), sounds_(sounds) {}

    void layOut(common::PageLayout& page) override {
        const auto toggle = [this](const std::string& label, const std::string& detail, bool Settings::*field) {
            const auto set = [this, field](bool on) { profile_.set(field, on); };
            return MenuItem{label, detail, common::ToggleControl{profile_.settings().*field, set}};
        };
        const std::vector left{
            common::volumeItem(tr("Music"), profile_, &Settings::music, [this] { sounds_.sampleMusic(); }),
            common::volumeItem(tr("Effects"), profile_, &Settings::effects, [this] { sounds_.sampleEffect(); }),
            common::languageItem(shell_, profile_), common::keysItem(shell_, profile_, keyPlan)};
        const std::vector right{toggle(tr("Tips"), tr("A few hints for a first game."), &Settings::prompts),
                                toggle(tr("Animations"), tr("Show marches and battles."), &Settings::animations)};
        page.paint(page.addColumns(page.begin(trLater("Settings"), tr("0 is silent.")), {left, right}),
                   tableau({Scenery::Trees, Scenery::Village, Troop::Spearman, Troop::Rider, Scenery::Camp}));
    }

private:
    Profile& profile_;
    common::Shell& shell_;
    Sounds& sounds_;
};

class SurrenderPage final : public common::Page {
public:
    SurrenderPage(GameScreen& screen, common::Menu& menu) : screen_(screen), menu_(menu) {}

    void layOut(common::PageLayout& page) override {
        const std::vector<MenuItem> items{
            {tr("Fight on"), "", ActionControl{[this] { menu_.close(); }}},
            {tr("Surrender"),
             tr("{name} is out of the game. This can't be undone.", {{"name", screen_.world().mine().owner.name}}),
             ActionControl{[this] { screen_.give(Surrender{}); }}}};
        page.paint(page.addColumns(page.begin(trLater("Surrender?")), {items}),
                   tableau({Scenery::Village, Scenery::Flame, Scenery::Ruin}));
    }

private:
    GameScreen& screen_;
    common::Menu& menu_;
};

}  // namespace

void FrontPage::layOut(common::PageLayout& page) {
    const auto item = [this](Command command) {
        const auto run = [this, command] { screen_.run(command); };
        return commandItem(keyMap().faceOf(command), run, screen_.canRun(command));
    };
    const auto openSettings = [this] { shell_.menu().open<SettingsPage>(profile_, shell_, sounds_); };
    const auto surrender = [this] { shell_.menu().open<SurrenderPage>(screen_, shell_.menu()); };
    layOutFrontDoor(
        page,
        {.title = trLater("Village War"),
         .motto = tr("Build, train and attack. The last village standing wins."),
         .picture = tableau({Scenery::Castle, Troop::Catapult, Troop::Spearman, Troop::Rider, Scenery::Outpost}),
         .actions = {common::mainItem(tr("Play on"), [this] { shell_.menu().close(); }), item(Command::Restart)},
         .cards = {asCard(item(Command::NewGame), tr("Players and map"), tableau({Scenery::Hamlet, Scenery::Camp})),
                   asCard(item(Command::Report), tr("News, and each village"),
                          tableau({Emblem::Swords, Emblem::Shield})),
                   asCard(item(Command::Help), tr("Every rule and number"), tableau({Troop::Rider, Scenery::Town})),
                   asCard(common::buttonItem(tr("Settings"), openSettings), tr("Sound, tips and battles"),
                          tableau({BuildingKind::Workshop}))},
         .buttons = {item(Command::GoBack), common::buttonItem(tr("Surrender"), surrender, !screen_.isOver()),
                     shell_.fullscreenItem(), shell_.quitItem()}});
}

void ReportPage::layOut(common::PageLayout& page) {
    const World& world = screen_.world();
    common::ChoiceControl leaves{{tr("News")}, leaf_, [this](int leaf) { leaf_ = leaf; }};
    for (const Village& village : world.villages) leaves.names.push_back(village.owner.name);
    const engine::Rect room =
        page.addColumns(page.begin(trLater("Report"), tr("Leaf through to see each village.")), {{{"", "", leaves}}});
    page.paint(room, [lines = leaf_ == 0 ? reportOf(world) : dossierOf(world, leaf_ - 1), &world,
                      ringed = leaf_ == 0 ? std::nullopt : std::optional<Place>(leaf_ - 1)](
                         engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
        const common::Scale u = style.scale;
        const engine::Rect map = u.upright() ? area.cutBottom(area.h / 2) : area.cutRight(area.w * 2 / 5);
        drawMap(canvas, style, Layout(u.upright() ? map.inset(0, u(3)) : map.inset(u(3), 0), world, u), world, ringed);
        drawLines(canvas, style, area, lines);
    });
}

}  // namespace village
