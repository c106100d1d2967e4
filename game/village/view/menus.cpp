#include "game/village/view/menus.hpp"

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/language_page.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/common/ui/volume_item.hpp"
#include "game/village/view/help.hpp"
#include "game/village/view/hud.hpp"
#include "game/village/view/map_renderer.hpp"
#include "game/village/view/sprites.hpp"

namespace village {

using common::ActionControl;
using common::MenuItem;
using common::MenuPage;
using engine::concat;

namespace {

constexpr int kSetupControls = 4;

/// The controls, the players beside them, and the picture in what those leave.
struct SetupLayout {
    SetupLayout(engine::Rect room, const common::Scale& u, int players) {
        const int gap = u(6);
        if (u.upright()) {
            const int rows = kSetupControls + players;
            items = common::gridOf(room.cutTop(std::min(room.h, u(66) * rows)), {1, rows}, gap);
            picture = room;
            return;
        }
        const bool fewPlayers = players <= kSetupControls;
        const int controlsHeight = room.h * 3 / 5;
        if (fewPlayers) picture = room.cutBottom(room.h - controlsHeight);
        const engine::Rect right = room.cutRight(room.w / 2 - gap);
        room.cutRight(2 * gap);
        items = common::gridOf(room.cutTop(controlsHeight), {1, kSetupControls}, gap);
        common::append(items, common::gridOf(right, {1, std::max(players, kSetupControls)}, gap));
        items.resize(kSetupControls + players);
        if (!fewPlayers) picture = room;
    }

    std::vector<engine::Rect> items;
    engine::Rect picture;
};

/// The players' villages in rows of four, if there is room.
void drawRoster(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Roster& roster) {
    const int count = static_cast<int>(roster.players().size());
    const engine::Size grid{std::min(count, 4), (count + 3) / 4};
    const int nameHeight = style.scale(grid.h > 1 ? 18 : 26);
    const int side = std::min({area.w / 4, area.h / grid.h - nameHeight, kLargestScenery});
    if (side < style.scale(48)) return;
    const auto places =
        common::gridOf(area.centred({std::min(area.w, side * grid.w * 3 / 2), (side + nameHeight) * grid.h}), grid, 0);
    for (int seat = 0; seat < count; ++seat) {
        const Player& player = roster.players()[seat];
        engine::Rect place = places[seat];
        const engine::Rect square = place.cutTop(side).centred({side, side});
        drawScenery(canvas, Scenery::Banner, {square.x, square.y + side / 10, side, side}, colorOf({player}));
        drawScenery(canvas, Scenery::Village, square);
        drawText(canvas, player.name, place,
                 {nameHeight * 2 / 3, colorOf({player}), engine::Weight::Bold, engine::Align::Centre});
    }
}

}  // namespace

void Menus::open(Command command) {
    if (command == Command::NewGame) roster_ = Roster(session_.world());
    reportLeaf_ = 0;
    menu_.open([this, command] {
        if (command == Command::NewGame) return setupPage();
        if (command == Command::Report) return reportPage();
        return command == Command::Help ? pictureHelpPage(helpTopics(), helpTopic_) : mainPage();
    });
}

void Menus::openAsTitle() {
    roster_ = Roster(session_.world());
    menu_.open([this] {
        MenuPage page = setupPage();
        page.heading = tr("Village War");
        page.note = tr("Build, train and attack. The last village standing wins.");
        page.emblem = tableau({Scenery::Castle});
        return page;
    });
}

MenuPage Menus::mainPage() {
    const auto item = [this](Command command, std::string detail = {}, common::Painter picture = {}) {
        MenuItem made = commandItem(keyMap().faceOf(command), std::move(detail), host_.canRun(command),
                                    [this, command] { host_.run(command); });
        made.picture = std::move(picture);
        return made;
    };
    return pageOf(common::FrontPage{
        .title = trLater("Village War"),
        .motto = tr("Build, train and attack. The last village standing wins."),
        .picture = tableau({Scenery::Castle, Troop::Catapult, Troop::Spearman, Troop::Rider, Scenery::Outpost}),
        .actions = {common::mainItem(tr("Play on"), [this] { menu_.close(); }), item(Command::Restart)},
        .cards = {item(Command::NewGame, tr("Players and map"), tableau({Scenery::Hamlet, Scenery::Camp})),
                  item(Command::Report, tr("News, and each village"), tableau({Emblem::Swords, Emblem::Shield})),
                  item(Command::Help, tr("Every rule and number"), tableau({Troop::Rider, Scenery::Town})),
                  {tr("Settings"),
                   tr("Sound, tips and battles"),
                   ActionControl{[this] { menu_.open([this] { return settingsPage(); }); }},
                   {},
                   tableau({BuildingKind::Workshop})}},
        .buttons = {item(Command::GoBack),
                    common::commandItem({tr("Surrender")}, "", !session_.isOver(),
                                        [this] { menu_.open([this] { return surrenderPage(); }); }),
                    item(Command::Fullscreen), item(Command::Quit)}});
}

MenuPage Menus::settingsPage() {
    const auto toggle = [this](const std::string& label, const std::string& detail, bool Settings::*field) {
        const auto set = [this, field](bool on) {
            Settings settings = profile_.settings();
            settings.*field = on;
            profile_.change(settings);
        };
        return MenuItem{label, detail, common::ToggleControl{profile_.settings().*field, set}};
    };
    return {trLater("Settings"),
            {{common::volumeItem(tr("Music"), profile_, &Settings::music, [this] { sounds_.sampleMusic(); }),
              common::volumeItem(tr("Effects"), profile_, &Settings::effects, [this] { sounds_.sampleEffect(); }),
              common::languageItem(shell_, profile_)},
             {toggle(tr("Tips"), tr("A few hints for a first game."), &Settings::prompts),
              toggle(tr("Animations"), tr("Show marches and battles."), &Settings::animations)}},
            tr("0 is silent."),
            tableau({Scenery::Trees, Scenery::Village, Troop::Spearman, Troop::Rider, Scenery::Camp})};
}

MenuPage Menus::surrenderPage() {
    return {trLater("Surrender?"),
            {{{tr("Fight on"), "", ActionControl{[this] { menu_.close(); }}},
              {tr("Surrender"),
               tr("{name} is out of the game. This can't be undone.", {{"name", session_.world().mine().owner.name}}),
               ActionControl{[this] { host_.give(Surrender{}); }}}}},
            "",
            tableau({Scenery::Village, Scenery::Flame, Scenery::Ruin})};
}

MenuPage Menus::reportPage() {
    const World& world = session_.world();
    common::ChoiceControl leaves{{tr("News")}, reportLeaf_, [this](int leaf) { reportLeaf_ = leaf; }};
    for (const Village& village : world.villages) leaves.names.push_back(village.owner.name);
    return {trLater("Report"),
            {{{"", "", leaves}}},
            tr("Leaf through to see each village."),
            [lines = reportLeaf_ == 0 ? reportOf(world) : dossierOf(world, reportLeaf_ - 1), &world,
             ringed = reportLeaf_ == 0 ? std::nullopt : std::optional<Place>(reportLeaf_ - 1)](
                engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
                const common::Scale u = style.scale;
                const engine::Rect map = u.upright() ? area.cutBottom(area.h / 2) : area.cutRight(area.w * 2 / 5);
                drawMap(canvas, style, Layout(u.upright() ? map.inset(0, u(3)) : map.inset(u(3), 0), world, u), world,
                        ringed);
                drawLines(canvas, style, area, lines);
            }};
}

MenuPage Menus::setupPage() {
    using common::NumberControl;
    const MapKind map = profile_.settings().map;
    const common::ChoiceControl maps{
        {titleOf(MapKind::Ring), titleOf(MapKind::Frontier)}, static_cast<int>(map), [this](int chosen) {
            Settings settings = profile_.settings();
            settings.map = static_cast<MapKind>(chosen);
            profile_.change(settings);
        }};
    const int players = static_cast<int>(roster_.players().size());
    MenuPage page{
        trLater("New game"),
        {{common::mainItem(tr("Start the game"), [this] { host_.startGame(roster_, profile_.settings().map); }),
          {tr("Humans"), "", NumberControl{roster_.humans(), 1, kMostPlayers, [this](int n) { roster_.setHumans(n); }}},
          {tr("Computers"), "",
           NumberControl{roster_.computers(), 0, kMostPlayers - 1, [this](int n) { roster_.setComputers(n); }}},
          {tr("Map"), map == MapKind::Ring ? tr("Villages only.") : tr("Camps and outposts."), maps}}},
        tr("{fewest} to {most} players. Click one to change it.", {{"fewest", kFewestPlayers}, {"most", kMostPlayers}}),
        [this, players](engine::Canvas& canvas, const common::Style& style, engine::Rect room) {
            drawRoster(canvas, style, SetupLayout(room, style.scale, players).picture, roster_);
        }};
    page.arrange = [players](engine::Rect room, const common::Scale& u) { return SetupLayout(room, u, players).items; };
    for (Seat seat = 0; seat < players; ++seat) {
        page.columns[0].push_back(
            {roster_.players()[seat].name, descriptionOf(roster_.players()[seat]),
             ActionControl{[this, seat] { menu_.open([this, seat] { return playerPage(seat); }); }}});
    }
    return page;
}

MenuPage Menus::playerPage(Seat seat) {
    const Player& player = roster_.players()[seat];
    common::ChoiceControl colours{{}, static_cast<int>(player.colour), [this, seat](int chosen) {
                                      roster_.paint(seat, kColourNames[chosen].value);
                                  }};
    for (const auto& row : kColourNames) colours.names.push_back(titleOf(row.value));
    const auto rename = [this, seat] {
        host_.askName(roster_.players()[seat].name,
                      [this, seat](std::string_view name) { roster_.rename(seat, name); });
    };
    MenuPage page{concat("Player ", seat + 1),
                  {{{tr("Name"), player.name, ActionControl{rename}}, {tr("Colour"), "", colours}}}};
    page.heading = tr("Player {number}", {{"number", seat + 1}});
    if (player.mind == Mind::Human) return page;
    for (const auto& row : {std::pair{Mind::Easy, tr("Slow to build, and careless of its home.")},
                            {Mind::Normal, tr("Sound, but it underrates you.")},
                            {Mind::Hard, tr("It looks ahead, and raids.")}}) {
        page.columns[0].push_back(
            {titleOf(row.first), row.second, common::RadioControl{player.mind == row.first, [this, seat, row] {
                                                                      roster_.setDifficulty(seat, row.first);
                                                                  }}});
    }
    return page;
}

}  // namespace village
