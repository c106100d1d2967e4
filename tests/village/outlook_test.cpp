// What is foretold, and what is shown, against what happens in whole games.
#include "game/village/rules/outlook.hpp"
#include "game/village/ai/computer.hpp"
#include "game/village/view/army_markers.hpp"
#include "game/village/view/forecast.hpp"
#include "game/village/view/show.hpp"
#include "game/village/view/wording.hpp"
#include "tests/support/scene_driver.hpp"
#include "tests/support/test.hpp"
#include "tests/village/worlds.hpp"

namespace village {
namespace {

Game computersGame(int seed, int players) {
    constexpr std::array kMinds{Mind::Hard, Mind::Normal, Mind::Random, Mind::Riders, Mind::Easy};
    std::vector<Player> all = Roster(players, 0, Mind::Easy).players();
    for (int seat = 0; seat < players; ++seat) all[seat].mind = kMinds[(seed + seat) % kMinds.size()];
    return {all, static_cast<std::uint64_t>(seed), seed % 4 == 0 ? MapKind::Ring : MapKind::Frontier};
}

std::optional<News> endOf(const Fate& fate) {
    return fate.end == Fate::End::FallsOnTheRoad ? fate.clash : fate.fight;
}

/// Whether it happens, to the last troop and in that round. The current player gives no more orders.
bool comesTrue(Game game, const Fate& fate, void (*giveRivalsOrders)(Game&)) {
    const Seat viewer = game.world().current;
    while (!game.world().winner() && game.world().round <= fate.round) {
        if (game.world().current != viewer) giveRivalsOrders(game);
        const int round = game.world().round;
        game.give(EndTurn{});
        if (std::ranges::count(game.world().news, endOf(fate)) > 0)
            return fate.round >= round && fate.round <= game.world().round;
    }
    return false;
}

}  // namespace

TEST_CASE("village outlook: in 2,000 games, what is certain happens, and the rest does unless someone gives orders") {
    int certain = 0;
    int uncertain = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        INFO("seed ", seed);
        Game game = computersGame(seed, 2 + seed % 7 * (seed % 3 / 2));
        for (int turn = 0; turn < 60 && !game.world().winner(); ++turn) {
            giveComputerOrders(game);
            for (const Fate& fate : turn % 7 == seed % 7 ? outlookOf(game.world()) : Outlook{}) {
                if (!endOf(fate)) continue;
                ++(fate.isCertain ? certain : uncertain);
                REQUIRE(comesTrue(
                    game, fate, fate.isCertain ? giveComputerOrders : [](Game&) {}));
            }
            game.give(EndTurn{});
        }
    }
    CHECK(certain > 2000);
    CHECK(uncertain > 2000);
}

TEST_CASE("village outlook: the forecast and the report of the army that is then sent agree with it") {
    int certain = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Game game = computersGame(seed, 2 + seed % 7);
        engine::Random random(seed);
        for (int turn = 0; turn < 40 && !game.world().winner(); ++turn) {
            const Send send{random.below(game.world().places()), game.world().mine().garrison};
            if (Game sent = game; sent.give(send)) {
                const Fate fate = outlookOf(sent.world()).back();
                const std::string verdict = forecastOf(game.world(), send).verdict.text;
                const std::string round = engine::concat("round ", fate.round);
                INFO(verdict);
                REQUIRE(contains(verdict, "certain") == fate.isCertain);
                REQUIRE(contains(verdict, "Victory") == fate.wins());
                certain += fate.isCertain ? 1 : 0;
                if (endOf(fate)) {
                    REQUIRE(contains(verdict, round));
                    REQUIRE(contains(errandOf(sent.world(), sent.world().armies.back(), fate), round));
                }
            }
            giveComputerOrders(game);
            game.give(EndTurn{});
        }
    }
    CHECK(certain > 0);
}

TEST_CASE("village show: armies meet without passing, the fallen leave the map, and health follows the battle") {
    World world = freshWorld(2, MapKind::Frontier);
    world.armies = {{0, 1, {0, 20, 0}, Leg::Outward, 6}, {1, 0, {0, 5, 0}}};
    Game game(world);
    Chronicle chronicle;
    while (game.world().villages[1].health == kVillageHealth) game.give(EndTurn{}, &chronicle);
    const common::Scale u({800, 480});
    const Layout layout({0, 0, 430, 320}, world, u);
    double furthest = 0;
    std::size_t flags = 2;
    int health = 0;
    for (Show show(chronicle, 0); show.isOn(); show.step()) {
        const std::vector<double> leagues = show.leagues();
        const auto markers = markersOf(layout, u, show.world(), leagues, std::nullopt);
        CHECK(leagues[0] >= std::exchange(furthest, leagues[0]));
        CHECK(markers.size() <= std::exchange(flags, markers.size()));
        if (flags == 2) CHECK(leagues[0] + leagues[1] <= world.leaguesBetween(0, 1));
        const bool isTold = show.act().kind == Act::Kind::Battle && show.progress() >= Show::kDecision;
        if (isTold && show.act().news.what == Happening::Clash) CHECK(flags == 1);
        health = show.world().villages[1].health;
        if (isTold && show.act().news.what == Happening::Battle)
            CHECK(health == kVillageHealth - show.act().news.battle.damage);
    }
    CHECK(health == game.world().villages[1].health);
}

TEST_CASE("village map: no flag or label covers a number, however many play") {
    for (const engine::Size window : {engine::Size{800, 480}, {720, 1280}, {1920, 1080}}) {
        for (int players = kFewestPlayers; players <= kMostPlayers; ++players) {
            INFO(players, " players at ", window.w);
            Game game = computersGame(5, players);
            for (int turn = 0; turn < 20 * players && !game.world().winner(); ++turn) {
                giveComputerOrders(game);
                const Layout layout(window, game.world(), {}, Moment::Orders);
                std::vector<engine::Rect> areas = layout.labels;
                for (const Marker& marker :
                     markersOf(layout, common::Scale(window), game.world(), leaguesIn(game.world()), layout.labels)) {
                    REQUIRE_FALSE(marker.flag.empty());
                    areas.push_back(marker.flag);
                }
                if (turn % players == 0) engine::checkApart(areas, window);
                game.give(EndTurn{});
            }
        }
    }
}

}  // namespace village
