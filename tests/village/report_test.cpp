#include <set>
#include "game/village/view/forecast.hpp"
#include "game/village/view/sprites.hpp"
#include "game/village/view/wording.hpp"
#include "tests/support/home.hpp"
#include "tests/village/worlds.hpp"

namespace village {
namespace {

bool anySays(const std::vector<ReportLine>& lines, std::string_view part) {
    return std::ranges::any_of(lines, [&](const ReportLine& line) { return contains(line.text, part); });
}

}  // namespace

TEST_CASE("village report: the forecast comes true against an unchanged garrison, and both sides hear of it") {
    World world = freshWorld(2);
    world.villages[0].garrison = {0, 10, 0};
    const Send send{1, {0, 10, 0}};
    const auto forecast = forecastOf(world, send);
    CHECK(contains(forecast.verdict.text,
                   "Victory in round 3, with power 98 against 63. You lose 2 riders. You do 8 damage"));
    Game game(world);
    game.give(send);
    game.give(EndTurn{});
    CHECK(reportOf(game.world())[0].text == "Ashford attacks you in round 3: power 98 against your 63.");
    CHECK(reportOf(game.world())[1].text == "As things stand, 8 damage from 10 riders.");
    CHECK(anySays(dossierOf(game.world(), 0), "is due at Brackley in round 3. It has 10 riders."));
    while (game.world().mine().health == kVillageHealth) game.give(EndTurn{});
    CHECK(game.world().round == 3);
    CHECK(contains(reportOf(game.world())[0].text, "Ashford broke in: 8 damage"));
    while (game.world().current != 0) game.give(EndTurn{});
    CHECK(contains(reportOf(game.world())[0].text, "You lost 2 riders."));
}

TEST_CASE("village report: a lost battle comes before all other news") {
    World world = freshWorld(3);
    world.armies = {{0, 1, {1, 0, 0}, Leg::Outward, 10}, {0, 2, {1, 0, 0}, Leg::Homeward, 1}, {2, 0, {1, 0, 0}}};
    Game game(world);
    passUntil(game, 2, 0);
    CHECK(reportOf(game.world()).size() > 3);
    CHECK(contains(reportOf(game.world())[0].text, "Your army was wiped out"));
}

TEST_CASE("village forecast: it warns of a rival who trains meanwhile, and counts a standing order") {
    World world = freshWorld(2);
    world.villages[0].garrison = {0, 7, 0};
    const Send send{1, {0, 7, 0}};
    CHECK(contains(forecastOf(world, send).verdict.text, "As things stand: Victory"));
    CHECK(contains(forecastOf(world, send).risk.text, "If they train all they can, you lose:"));
    world.villages[1].keepsTraining = {true, false, false};
    CHECK(contains(forecastOf(world, send).verdict.text, "As things stand: Defeat"));
}

TEST_CASE("village forecast: it warns when leaving opens the village to an army that is coming") {
    World world = freshWorld(2);
    world.villages[0].garrison = {0, 30, 0};
    world.armies = {{1, 0, {0, 8, 0}, Leg::Outward, 11}};
    CHECK(forecastOf(world, {1, {0, 30, 0}}).risk.text ==
          "With these troops away, your village takes 7 damage instead of 0.");
    CHECK_FALSE(contains(forecastOf(world, {1, {0, 15, 0}}).risk.text, "troops away"));
}

TEST_CASE("village forecast: a tie is explained") {
    World world = freshWorld(2, MapKind::Frontier);
    world.villages[0].garrison = kOutpostGuards;
    CHECK(contains(forecastOf(world, {2, kOutpostGuards}).verdict.text,
                   "power 33 against 33. A tie goes to the defender."));
}

TEST_CASE("village report: an army that will be stopped on the road is no longer said to do damage") {
    World world = freshWorld(2, MapKind::Frontier);
    world.villages[0].garrison = {0, 30, 0};
    world.armies = {{1, 0, {0, 0, 30}}};
    Game game(world);
    game.give(Send{2, {0, 30, 0}});
    game.give(Recall{1});
    CHECK(anySays(reportOf(game.world()), "attacks you in round 5"));
    game.give(Send{1, {0, 30, 0}});
    CHECK_FALSE(anySays(reportOf(game.world()), "attacks you"));
    CHECK_FALSE(anySays(reportOf(game.world()), "damage"));
    CHECK(anySays(reportOf(game.world()), "Brackley's army falls on its way to you"));
}

TEST_CASE("village: every place has a name of its own") {
    for (int players = kFewestPlayers; players <= kMostPlayers; ++players) {
        const World world = freshWorld(players, MapKind::Frontier);
        std::set<std::string> names;
        for (Place place = 0; place < world.places(); ++place) names.insert(nameOf(world, place));
        CHECK(std::ssize(names) == 3 * players);
    }
    const World four = freshWorld(4, MapKind::Frontier);
    const auto highest = std::ranges::min({4, 6, 8, 10}, {}, [&](Place place) { return four.locationOf(place).y; });
    CHECK(nameOf(four, highest) == "North Outpost");
}

TEST_CASE("village: walls look stronger as they are built up, and weaker as they crumble") {
    CHECK(pictureOfWalls(wallsIn(1, 1)) > pictureOfWalls(wallsIn(1)));
    CHECK(pictureOfWalls(wallsIn(1, 2)) > pictureOfWalls(wallsIn(1, 1)));
    CHECK(pictureOfWalls(wallsIn(25)) < pictureOfWalls(wallsIn(1)));
    CHECK(pictureOfWalls(wallsIn(50)) < pictureOfWalls(wallsIn(25)));
}

TEST_CASE("village: only a badly hurt village burns") {
    CHECK(firesIn({.health = 192}) == 0);
    CHECK(firesIn({.health = 40}) > firesIn({.health = 110}));
}

}  // namespace village
