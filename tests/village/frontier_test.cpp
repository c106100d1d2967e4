#include "game/village/ai/computer.hpp"
#include "game/village/ai/tournament.hpp"
#include "game/village/profile/saved_game.hpp"
#include "tests/support/home.hpp"
#include "tests/village/worlds.hpp"

namespace village {
namespace {

Place nearestSite(const World& world, SiteKind kind) {
    std::optional<Place> nearest;
    for (Place place = world.seats(); place < world.places(); ++place) {
        if (world.siteAt(place).kind != kind) continue;
        if (!nearest || world.leaguesBetween(0, place) < world.leaguesBetween(0, *nearest)) nearest = place;
    }
    return nearest.value();
}

/// A duel in which the first player has riders to spare.
Game frontierDuel() {
    World world = freshWorld(2, MapKind::Frontier);
    world.villages[0].garrison = {0, 20, 0};
    return Game(world);
}

}  // namespace

TEST_CASE("village frontier: every seat has the same sites at the same distances") {
    for (int players = kFewestPlayers; players <= kMostPlayers; ++players) {
        const World world = freshWorld(players, MapKind::Frontier);
        std::set<std::multiset<std::pair<SiteKind, int>>> views;
        for (Seat seat = 0; seat < players; ++seat) {
            std::multiset<std::pair<SiteKind, int>> view;
            for (Place site = players; site < world.places(); ++site)
                view.emplace(world.siteAt(site).kind, world.leaguesBetween(seat, site));
            views.insert(view);
        }
        CHECK(views.size() == 1);
        CHECK(std::ranges::count(world.sites, SiteKind::Camp, &Site::kind) == players);
    }
}

TEST_CASE("village frontier: a raided camp's stock comes home") {
    Game game = frontierDuel();
    REQUIRE(game.give(Send{nearestSite(game.world(), SiteKind::Camp), {0, 20, 0}}));
    passUntil(game, 3, 0);
    CHECK(game.world().armies.empty());
    CHECK(game.world().mine().stock == kStartingStock + game.world().incomeOf(0) * 3 + kCampStock + kCampIncome);
}

TEST_CASE("village frontier: an outpost produces for whoever took it, whose army stays until it is recalled") {
    Game game = frontierDuel();
    const Stock income = game.world().incomeOf(0);
    const Place outpost = nearestSite(game.world(), SiteKind::Outpost);
    REQUIRE(game.give(Send{outpost, {0, 20, 0}}));
    passUntil(game, 6, 0);
    CHECK(game.world().incomeOf(0) == income + kOutpostIncome);
    CHECK(game.world().incomeOf(1) == income);
    CHECK(game.world().armies.at(0).leg == Leg::Holding);
    REQUIRE(game.give(Recall{0}));
    CHECK(game.refusal(Recall{0}));
    passUntil(game, 8, 0);
    CHECK(game.world().armies.empty());
    CHECK(game.world().siteAt(outpost).holder == 0);
}

TEST_CASE("village frontier: hostile armies that meet fight, and on the ring they pass") {
    for (const auto& [map, name] : kMapNames) {
        World world = freshWorld(2, map);
        world.armies = {{0, 1, {0, 20, 0}}, {1, 0, {0, 12, 0}}};
        Game game(world);
        passUntil(game, 2, 1);
        CHECK(game.world().armies.size() == (map == MapKind::Ring ? 2 : 1));
        CHECK(game.world().armies[0].troops == Troops{0, map == MapKind::Ring ? 20 : 16, 0});
    }
}

TEST_CASE("village: walls, trade, clearing and standing orders") {
    Game game(freshWorld(2));
    const Village& mine = game.world().villages[0];
    const Village before = mine;
    SUBCASE("walls") {
        REQUIRE(game.give(Fortify{}));
        CHECK(mine.stock == before.stock - kWallPrice);
        CHECK(mine.defenceIn(1) > before.defenceIn(1));
    }
    SUBCASE("trade") {
        CHECK(game.refusal(Trade{Resource::Food, Resource::Food}));
        REQUIRE(game.give(Trade{Resource::Food, Resource::Iron}));
        CHECK(mine.stock == before.stock + Stock{-20, 0, 10});
    }
    SUBCASE("clearing") {
        REQUIRE(game.give(Clear{0}));
        CHECK(game.world().incomeOf(0)[Resource::Food] == 0);
        CHECK(game.refusal(Clear{3}));
    }
    SUBCASE("a standing order") {
        REQUIRE(game.give(KeepTraining{Troop::Spearman, true}));
        passUntil(game, 3, 0);
        REQUIRE(game.give(KeepTraining{Troop::Spearman, false}));
        passUntil(game, 5, 0);
        CHECK(mine.garrison == before.garrison + Troops{4, 0, 0});
    }
    SUBCASE("an army that hasn't left") {
        REQUIRE(game.give(Send{1, {3, 0, 0}}));
        CHECK(game.give(Recall{0}));
        CHECK(mine == before);
    }
}

TEST_CASE("village frontier: the computers use all of it, and every state is saved whole") {
    std::set<std::string> seen;
    for (int seed = 0; seed < 10; ++seed) {
        Game game(Roster(1, 1 + seed % 4, Mind::Hard).players(), seed, MapKind::Frontier);
        World world = game.world();
        world.villages[0].owner.mind = Mind::Normal;
        for (game = Game(world); !game.world().winner() && game.world().round < 60; game.give(EndTurn{})) {
            world = game.world();
            giveComputerOrders(game);
            const World& now = game.world();
            if (now.turn % 7 == 0) REQUIRE(decodeWorld(encodeWorld(now)) == now);
            if (now.mine().walls > 0) seen.insert("walls");
            for (std::size_t army = 0; army < std::min(world.armies.size(), now.armies.size()); ++army) {
                if (now.armies[army].leg != world.armies[army].leg) seen.insert("recall");
            }
            for (const News& news : now.news) {
                if (news.what == Happening::Clash) seen.insert("clash");
                if (news.what == Happening::SiteBattle)
                    seen.insert(now.siteAt(news.target).kind == SiteKind::Camp ? "camp" : "outpost");
            }
        }
    }
    CHECK(seen == std::set<std::string>{"camp", "clash", "outpost", "recall", "walls"});
}

TEST_CASE("village frontier: the levels rank as they should, and the first battle comes early") {
    const auto match = [](Mind mind, Mind rival) {
        return playTournament(std::array{mind, rival}, 30, 1, MapKind::Frontier);
    };
    CHECK(match(Mind::Hard, Mind::Random).wins[0] >= 28);
    CHECK(match(Mind::Hard, Mind::Normal).wins[0] >= 20);
    const Tally tally = match(Mind::Normal, Mind::Easy);
    CHECK(tally.wins[0] >= 20);
    CHECK(tally.medianFirstBattle.value() <= 6);
}

TEST_CASE("village: a version 2 save opens whole") {
    const std::string file = fixture("village-v2.village");
    const World world = decodeWorld(file);
    CHECK(encodeWorld(world) == file);
    CHECK(std::ranges::any_of(world.sites, [](const Site& site) { return site.holder.has_value(); }));
}

}  // namespace village
