#include "game/village/ai/computer.hpp"
#include "game/village/ai/tournament.hpp"
#include "game/village/profile/roster.hpp"
#include "game/village/profile/saved_game.hpp"
#include "game/village/view/wording.hpp"
#include "tests/support/home.hpp"
#include "tests/village/worlds.hpp"

namespace village {
namespace {

Stock allStock(const World& world) {
    Stock stock;
    for (const Village& village : world.villages) stock += village.stock;
    for (const Army& army : world.armies) stock += army.loot;
    return stock;
}

/// What an accepted order should add to all the stock in the world, if nobody falls.
Stock lawfulChange(const World& before, const Order& order, const World& after) {
    if (const auto* build = std::get_if<Build>(&order)) return before.mine().priceToBuild(build->kind) * -1;
    if (const auto* upgrade = std::get_if<Upgrade>(&order)) return before.mine().priceToUpgrade(upgrade->plot) * -1;
    if (const auto* train = std::get_if<Train>(&order)) return factsOf(train->troop).cost * -train->count;
    if (std::holds_alternative<Fortify>(order)) return before.mine().priceOfWalls() * -1;
    if (const auto* trade = std::get_if<Trade>(&order))
        return Stock::of(trade->taken, kTradeTaken) - Stock::of(trade->given, kTradeGiven);
    return std::holds_alternative<EndTurn>(order) ? after.incomeOf(after.current) : Stock{};
}

}  // namespace

TEST_CASE("village: 2 to 8 players, and every seat has the same distances") {
    CHECK(errorFrom([] { Roster(1, 0, Mind::Easy); }) == "a game takes 2 to 8 players, not 1");
    CHECK(contains(errorFrom([] { Game(std::vector<Player>(9), 1); }), "not 9"));
    for (int players = 2; players <= 8; ++players) {
        const World world = freshWorld(players);
        for (Seat seat = 0; seat < players; ++seat) {
            for (int gap = 1; gap < players; ++gap) {
                const Seat other = (seat + gap) % players;
                CHECK(world.leaguesBetween(seat, other) == world.leaguesBetween(0, gap));
                const double apart = std::sqrt(squaredDistance(world.locationOf(seat), world.locationOf(other)));
                CHECK(std::lround(apart * kMapLeagues / (2 * World::kRadius)) == world.leaguesBetween(0, gap));
            }
        }
    }
}

TEST_CASE("village: everyone has one turn in a round, and the first move passes round") {
    Game game(freshWorld(3));
    std::vector<Seat> order;
    for (int turn = 0; turn < 9; ++turn, game.give(EndTurn{})) order.push_back(game.world().current);
    CHECK(order == std::vector{0, 1, 2, 1, 2, 0, 2, 0, 1});
}

TEST_CASE("village: prices rise, plots run out, and refusals say why") {
    World world = freshWorld(2);
    world.villages[0].stock = {0, 25, 0};
    CHECK(wordsFor(Game(world).refusal(Build{BuildingKind::Farm}).value()) == "Short of 25 wood, 30 iron");
    world.villages[0].stock = {9000, 9000, 9000};
    Game game(world);
    const Village& mine = game.world().mine();
    for (int level = 1, paid = 0; level < kTopLevel; ++level) {
        CHECK(mine.priceToUpgrade(0).total() > std::exchange(paid, mine.priceToUpgrade(0).total()));
        CHECK(game.give(Upgrade{0}));
    }
    CHECK(wordsFor(game.refusal(Upgrade{0}).value()) == "At the top level");
    CHECK(game.world().incomeOf(0)[Resource::Food] == 60 * world.yields[Resource::Food] / 100);
    CHECK(wordsFor(game.refusal(Train{Troop::Rider, 1}).value()) == "Needs a stable");
    for (int plot = 0; plot < 3; ++plot) CHECK(game.give(Build{BuildingKind::Stable}));
    CHECK(wordsFor(game.refusal(Build{BuildingKind::Mine}).value()) == "No plot is free");
    CHECK(game.give(Train{Troop::Rider, 6}));
    CHECK(wordsFor(game.refusal(Train{Troop::Rider, 1}).value()) == "No more this turn");
    CHECK(game.refusal(Train{Troop::Spearman, -1}));
    CHECK(game.refusal(Send{0, {1, 0, 0}}));
    CHECK(game.refusal(Send{1, {5, 0, 0}}));
    CHECK(game.refusal(Send{1, {-1, 2, 0}}));
    CHECK(game.refusal(Send{1, {}}));
}

TEST_CASE("village: a mix beats one kind of the same cost, and walls crumble") {
    CHECK(powerOf({14, 8, 0}) > std::max(powerOf({28, 0, 0}), powerOf({0, 16, 0})));
    CHECK_FALSE(fight({14, 8, 0}, {12, 7, 0}, {}, 1).isWon());
    CHECK(fight({14, 8, 0}, {12, 7, 0}, {}, 40).isWon());
}

TEST_CASE("village: an army marches at its slowest, fights on the defender's turn, and brings home what it can carry") {
    World world = freshWorld(2);
    world.villages[0].garrison = {20, 10, 2};
    world.villages[1].stock = {500, 500, 500};
    Game game(world);
    REQUIRE(game.give(Send{1, {20, 10, 2}}));
    CHECK(game.world().arrivalOf(game.world().armies[0]) == 5);
    game.give(EndTurn{});
    CHECK(game.world().armies[0].leagues == 0);
    passUntil(game, 4, 1);
    CHECK(game.world().armies[0].leagues == 9);
    passUntil(game, 5, 0);
    CHECK(game.world().armies[0].leagues == 12);
    CHECK(game.world().villages[1].health == kVillageHealth);

    game.give(EndTurn{});
    const Army army = game.world().armies.at(0);
    CHECK(army.troops == Troops{19, 10, 2});
    CHECK(game.world().mine().health == kVillageHealth - kOverrunDamage);
    CHECK(game.world().mine().garrison == Troops{});
    CHECK(army.loot == Stock{72, 72, 72});
    CHECK(game.world().arrivalOf(army) == 9);
    passUntil(game, 9, 0);
    CHECK(game.world().armies.empty());
    CHECK(game.world().mine().garrison == army.troops);
    CHECK(game.world().mine().stock == kStartingStock + game.world().incomeOf(0) * 9 + army.loot);
}

TEST_CASE("village: an army that comes home in time defends") {
    World world = freshWorld(2);
    world.armies = {{0, 1, {10, 5, 0}, Leg::Outward, 12}, {1, 0, {20, 10, 0}, Leg::Homeward, 0}};
    Game game(world);
    game.give(EndTurn{});
    CHECK(game.world().mine().health == kVillageHealth);
    CHECK(game.world().armies.empty());
}

TEST_CASE("village: a fallen village's armies disband, those bound for it turn back, and the last one wins") {
    World world = freshWorld(3);
    world.villages[1].health = 1;
    world.armies = {{0, 1, {30, 30, 0}, Leg::Outward, 10}, {2, 1, {1, 0, 0}, Leg::Outward, 4}, {1, 2, {1, 0, 0}}};
    Game game(world);
    game.give(EndTurn{});
    CHECK(game.world().current == 2);
    CHECK(game.world().armies.size() == 2);
    CHECK(game.world().armies[1].leg == Leg::Homeward);
    CHECK(game.refusal(Send{1, {1, 0, 0}}));
    game.give(Surrender{});
    CHECK(game.world().winner() == 0);
    CHECK(wordsFor(game.refusal(EndTurn{}).value()) == "The game is over");
}

TEST_CASE(
    "village: in random games stock is accounted for, refusals change nothing, and a reloaded game goes on alike") {
    int battles = 0;
    for (int seed = 0; seed < 14; ++seed) {
        engine::Random random(seed);
        Game game(Roster(2 + seed % 7, 0, Mind::Easy).players(), seed);
        Game twin = game;
        for (int step = 0; step < 2500 && !game.world().winner(); ++step) {
            if (step % 50 == 0) twin = Game(decodeWorld(encodeWorld(twin.world())));
            const World before = game.world();
            const Order order = randomOrder(before, random);
            twin.give(order);
            if (!game.give(order)) {
                REQUIRE(game.world() == before);
                continue;
            }
            const World& after = game.world();
            REQUIRE(after == twin.world());
            REQUIRE(std::ranges::all_of(after.villages,
                                        [](const Village& v) { return v.stock.covers({}) && v.garrison.covers({}); }));
            const Stock expected = allStock(before) + lawfulChange(before, order, after);
            const auto standing = [](const World& world) {
                return std::ranges::count_if(world.villages, &Village::stands);
            };
            if (standing(after) == standing(before)) {
                REQUIRE(allStock(after) == expected);
            } else {
                REQUIRE(expected.covers(allStock(after)));
            }
            battles += static_cast<int>(std::ranges::count(after.news, Happening::Battle, &News::what));
        }
    }
    CHECK(battles > 100);
}

TEST_CASE("village: a version 1 save opens whole, and a cut-off one is damaged") {
    const std::string file = fixture("village-v1.village");
    const World world = decodeWorld(file);
    CHECK(decodeWorld(encodeWorld(world)) == world);
    CHECK(world.map == MapKind::Ring);
    CHECK(world.villages[0].owner.name == "Zoë 2");
    CHECK_FALSE(world.armies.empty());
    CHECK_FALSE(world.news.empty());
    for (std::size_t length = 0; length + 1 < file.size(); length += 7)
        CHECK_THROWS_AS(decodeWorld(file.substr(0, length)), common::DamagedFile);
}

TEST_CASE("village: the levels rank as they should, and no narrow plan beats hard") {
    using enum Mind;
    const auto winsOf = [](Mind mind, Mind rival) { return playTournament(std::array{mind, rival}, 60, 1).wins[0]; };
    CHECK(winsOf(Hard, Random) >= 57);
    CHECK(winsOf(Hard, Normal) >= 39);
    CHECK(winsOf(Normal, Easy) >= 39);
    for (const Mind narrow : {Spearmen, Riders, Catapults, Rush, Turtle}) CHECK(winsOf(Hard, narrow) > 30);
}

TEST_CASE("village: a roster stays between 2 and 8, with names and colours that differ") {
    Roster roster(1, 1, Mind::Hard);
    engine::Random random(1);
    for (int change = 0; change < 200; ++change) {
        change % 2 == 0 ? roster.setHumans(1 + random.below(8)) : roster.setComputers(random.below(8));
        roster.paint(0, kColourNames[random.below(8)].value);
        std::set<Colour> colours;
        std::set<std::string> names;
        for (const Player& player : roster.players()) {
            colours.insert(player.colour);
            names.insert(player.name);
        }
        CHECK(colours.size() == roster.players().size());
        CHECK(names.size() == colours.size());
        CHECK(colours.size() >= 2);
    }
}

TEST_CASE("village: three times the defence overruns a village, so two such marches end it") {
    const int defence = defenceOf({}, 1);
    Troops riders;
    while (powerOf(riders + Troops{0, 1, 0}) < kPowerToOverrun * defence) ++riders[Troop::Rider];
    CHECK(fight(riders, {}, {}, 1).damage < 10);
    CHECK(fight({10, 5, 2}, {4, 0, 0}, {}, 1).damage == 9 + 4 + 2 * 16);
    CHECK(2 * fight(riders + Troops{0, 1, 0}, {}, {}, 1).damage == kVillageHealth);
}

}  // namespace village
