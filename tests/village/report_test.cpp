#include "game/village/view/forecast.hpp"
#include "game/village/view/sprites.hpp"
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
    CHECK(forecast[0].text == "Victory in round 3: power 98 against 63.");
    CHECK(anySays(forecast, "You lose 2 riders."));
    Game game(world);
    game.give(send);
    game.give(EndTurn{});
    CHECK(reportOf(game.world())[0].text == "Ashford attacks you in round 3: power 98 against your 63.");
    CHECK(reportOf(game.world())[1].text == "It has 10 riders: 8 damage.");
    CHECK(anySays(dossierOf(game.world(), 0), "reaches Brackley in round 3. It has 10 riders."));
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

TEST_CASE("village forecast: it says who strikes first, and why the defence isn't today's shield") {
    World world = freshWorld(2);
    world.villages[0].garrison = {0, 10, 0};
    const Send send{1, {0, 10, 0}};
    CHECK(anySays(forecastOf(world, send), "They move first"));
    CHECK_FALSE(anySays(forecastOf(world, send), "shield"));
    world.round = 15;
    CHECK(anySays(forecastOf(world, send), "the walls weaken"));
    world.armies = {{1, 0, {5, 0, 0}, Leg::Outward, 11}};
    CHECK(anySays(forecastOf(world, send), "Brackley strikes first"));
    world.armies = {{1, 0, {0, 0, 1}}};
    CHECK(anySays(forecastOf(world, send), "You strike first"));
}

TEST_CASE("village: only a badly hurt village burns") {
    CHECK(firesIn({.health = 192}) == 0);
    CHECK(firesIn({.health = 40}) > firesIn({.health = 110}));
}

}  // namespace village
