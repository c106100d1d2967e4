#include "game/village/view/setup_page.hpp"

#include "game/common/ui/name_editor.hpp"
#include "game/village/view/help.hpp"
#include "game/village/view/wording.hpp"

namespace village {
namespace {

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

class PlayerPage final : public common::Page {
public:
    PlayerPage(Roster& roster, Seat seat, common::Shell& shell) : roster_(roster), seat_(seat), shell_(shell) {}

    void layOut(common::PageLayout& page) override {
        const Player& player = roster_.players()[seat_];
        common::ChoiceControl colours{{}, static_cast<int>(player.colour), [this](int chosen) {
                                          roster_.paint(seat_, kColourNames[chosen].value);
                                      }};
        for (const auto& row : kColourNames) colours.names.push_back(titleOf(row.value));
        const auto rename = [this, name = player.name] {
            shell_.push<common::NameEditor>(shell_, name, Player::kLongestName,
                                            [this](std::string_view typed) { roster_.rename(seat_, typed); });
        };
        std::vector<common::MenuItem> items{{tr("Name"), player.name, common::ActionControl{rename}},
                                            {tr("Colour"), "", colours}};
        const auto addMind = [&](Mind mind, std::string detail) {
            const auto choose = [this, mind] { roster_.setDifficulty(seat_, mind); };
            items.push_back({titleOf(mind), std::move(detail), common::RadioControl{player.mind == mind, choose}});
        };
        if (player.mind != Mind::Human) {
            addMind(Mind::Easy, tr("Slow to build, and careless of its home."));
            addMind(Mind::Normal, tr("Sound, but it underrates you."));
            addMind(Mind::Hard, tr("It looks ahead, and raids."));
        }
        page.addColumns(page.begin(engine::concat("Player ", seat_ + 1).c_str()), {items});
        page.heading = tr("Player {number}", {{"number", seat_ + 1}});
    }

private:
    Roster& roster_;
    Seat seat_;
    common::Shell& shell_;
};

}  // namespace

std::vector<common::MenuItem> SetupPage::controls() {
    using common::NumberControl;
    const MapKind map = profile_.settings().map;
    const common::ChoiceControl maps{
        {titleOf(MapKind::Ring), titleOf(MapKind::Frontier)}, static_cast<int>(map), [this](int chosen) {
            profile_.set(&Settings::map, static_cast<MapKind>(chosen));
        }};
    return {
        common::mainItem(tr("Start the game"), [this, map] { screen_.startGame(roster_, map); }),
        {tr("Humans"), "", NumberControl{roster_.humans(), 1, kMostPlayers, [this](int n) { roster_.setHumans(n); }}},
        {tr("Computers"), "",
         NumberControl{roster_.computers(), 0, kMostPlayers - 1, [this](int n) { roster_.setComputers(n); }}},
        {tr("Map"), map == MapKind::Ring ? tr("Villages only.") : tr("Camps and outposts."), maps}};
}

/// The controls, the players beside them, and the picture in what those leave.
void SetupPage::layOut(common::PageLayout& page) {
    constexpr int kControls = 4;
    const common::Scale& u = page.u;
    const int gap = u(6);
    const int count = static_cast<int>(roster_.players().size());
    engine::Rect room = page.begin(trLater("New game"),
                                   role_ == Role::Title ? tr("Build, train and attack. The last village standing wins.")
                                                        : tr("{fewest} to {most} players. Click one to change it.",
                                                             {{"fewest", kFewestPlayers}, {"most", kMostPlayers}}));
    if (role_ == Role::Title) {
        page.heading = tr("Village War");
        page.emblem = tableau({Scenery::Castle});
    }
    std::vector<common::MenuItem> players;
    players.reserve(count);
    for (Seat seat = 0; seat < count; ++seat) {
        const auto edit = [this, seat] { shell_.menu().open<PlayerPage>(roster_, seat, shell_); };
        players.push_back(
            {roster_.players()[seat].name, descriptionOf(roster_.players()[seat]), common::ActionControl{edit}});
    }
    if (u.upright()) {
        const int pitch = std::min(u(66), (room.h + gap) / (kControls + count));
        page.addGrid(room.cutTop(pitch * kControls).cutTop(pitch * kControls - gap), {1, kControls}, gap, controls());
        page.addGrid(room.cutTop(pitch * count - gap), {1, count}, gap, players);
    } else {
        const auto halves = common::gridOf(count <= kControls ? room.cutTop(room.h * 3 / 5) : room, {2, 1}, 2 * gap);
        if (count > kControls) room = halves[0];
        page.addGrid(count <= kControls ? halves[0] : room.cutTop(room.h * 3 / 5), {1, kControls}, gap, controls());
        page.addGrid(halves[1], {1, std::max(count, kControls)}, gap, players);
    }
    page.paint(room, [this](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
        drawRoster(canvas, style, area, roster_);
    });
}

}  // namespace village
