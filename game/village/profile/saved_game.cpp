#include "game/village/profile/saved_game.hpp"

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/common/storage/word_reader.hpp"
#include "game/village/rules/game.hpp"

namespace village {
namespace {

using common::WordReader;
using engine::concat;

constexpr std::string_view kSaveName = "village-war-save";
constexpr int kSaveVersion = 2;  // which adds the lines "works", "frontier", "site" and "against"
/// Far beyond any game, and small enough that no sum overflows.
constexpr int kMostOfAThing = 1'000'000;
constexpr int kMostOfAResource = 100'000'000;

constexpr std::array<engine::Named<Leg>, 3> kLegNames{
    {{Leg::Outward, "outward"}, {Leg::Homeward, "homeward"}, {Leg::Holding, "holding"}}};
constexpr std::array<engine::Named<SiteKind>, 2> kSiteNames{{{SiteKind::Camp, "camp"}, {SiteKind::Outpost, "outpost"}}};
constexpr std::array<engine::Named<Happening>, 7> kHappeningNames{{{Happening::Battle, "battle"},
                                                                   {Happening::Destroyed, "destroyed"},
                                                                   {Happening::Surrendered, "surrendered"},
                                                                   {Happening::CameHome, "came-home"},
                                                                   {Happening::TurnedBack, "turned-back"},
                                                                   {Happening::SiteBattle, "site-battle"},
                                                                   {Happening::Clash, "clash"}}};

template <class Kind>
std::string wordsOf(Amounts<Kind> amounts) {
    return concat(' ', amounts.values[0], ' ', amounts.values[1], ' ', amounts.values[2]);
}

Troops readTroops(WordReader& in) {
    return {in.number(0, kMostOfAThing), in.number(0, kMostOfAThing), in.number(0, kMostOfAThing)};
}

Stock readStock(WordReader& in, int most = kMostOfAResource) {
    return {in.number(0, most), in.number(0, most), in.number(0, most)};
}

Village readVillage(WordReader& in) {
    Village village;
    village.owner.colour = in.named(kColourNames);
    village.owner.mind = in.named(kMindNames);
    village.owner.name = common::readableName(in.restOfLine());
    village.health = in.number(0, kVillageHealth);
    village.lastTurn = in.number(0, kMostOfAResource);
    village.stock = readStock(in);
    village.garrison = readTroops(in);
    village.trained = readTroops(in);
    for (int left = in.number(0, kPlots); left > 0; --left)
        village.buildings.push_back({in.named(kBuildingTable), in.number(1, kTopLevel)});
    for (int left = in.number(1, kMostOfAThing); left > 0; --left)
        village.strengths.push_back(in.number(0, kMostOfAResource));
    if (!in.takes("works")) return village;
    village.walls = in.number(0, kTopWalls);
    for (bool& keeps : village.keepsTraining) keeps = in.number(0, 1) == 1;
    return village;
}

std::optional<Seat> readSeatOrNobody(WordReader& in, const World& world) {
    return in.takes("nobody") ? std::nullopt : std::optional(in.number(0, world.seats() - 1));
}

std::string wordOf(std::optional<Seat> seat) {
    return seat ? std::to_string(*seat) : "nobody";
}

Site readSite(WordReader& in, const World& world) {
    return {
        in.named(kSiteNames), in.number(0, 2 * world.seats() - 1), in.number(0, World::kRadius * 3 / 4), readTroops(in),
        readStock(in),        readSeatOrNobody(in, world)};
}

News readNews(WordReader& in, const World& world) {
    News news{in.number<int>(),
              in.named(kHappeningNames),
              in.number(0, world.seats() - 1),
              in.number(0, world.places() - 1),
              readTroops(in),
              {readTroops(in), readTroops(in), in.number<int>(), readStock(in)}};
    if (!in.takes("against")) return news;
    news.defender = readSeatOrNobody(in, world);
    news.at = {in.number(-World::kRadius, World::kRadius), in.number(-World::kRadius, World::kRadius)};
    return news;
}

void check(const World& world) {
    const auto isPossible = [&](const Army& army) {
        return army.owner != army.target && army.troops.total() > 0 && world.villages[army.owner].stands() &&
               army.leagues <= world.leaguesBetween(army.owner, army.target) &&
               (army.leg != Leg::Holding || world.isSite(army.target));
    };
    const auto makesSense = [&](const News& news) {
        if (news.what == Happening::Clash) return news.defender.has_value();
        return news.what == Happening::CameHome || world.isSite(news.target) == (news.what == Happening::SiteBattle);
    };
    if (std::max(world.first, world.current) >= world.seats() || !(world.mine().stands() || world.winner()) ||
        !std::ranges::all_of(world.armies, isPossible) || !std::ranges::all_of(world.news, makesSense))
        throw std::invalid_argument("no game could be in this state");
}

}  // namespace

std::string encodeWorld(const World& world) {
    std::string body = concat("world ", world.seed, wordsOf(world.yields), ' ', world.round, ' ', world.turn, ' ',
                              world.first, ' ', world.current, '\n');
    for (const Village& village : world.villages) {
        const auto& [name, colour, mind] = village.owner;
        body += concat("village ", nameOf(kColourNames, colour), ' ', nameOf(kMindNames, mind), ' ', name, '\n',
                       village.health, ' ', village.lastTurn, wordsOf(village.stock), wordsOf(village.garrison),
                       wordsOf(village.trained), '\n', village.buildings.size());
        for (const auto [kind, level] : village.buildings) body += concat(' ', factsOf(kind).name, ' ', level);
        body += concat('\n', village.strengths.size());
        for (const int strength : village.strengths) body += concat(' ', strength);
        body += concat("\nworks ", village.walls);
        for (const bool keeps : village.keepsTraining) body += keeps ? " 1" : " 0";
        body += '\n';
    }
    if (world.map == MapKind::Frontier) body += "frontier\n";
    for (const auto& [kind, bearing, radius, guards, stock, holder] : world.sites)
        body += concat("site ", nameOf(kSiteNames, kind), ' ', bearing, ' ', radius, wordsOf(guards), wordsOf(stock),
                       ' ', wordOf(holder), '\n');
    for (const auto& [owner, target, troops, leg, leagues, loot] : world.armies)
        body += concat("army ", owner, ' ', target, wordsOf(troops), ' ', nameOf(kLegNames, leg), ' ', leagues,
                       wordsOf(loot), '\n');
    for (const auto& [turn, what, actor, target, troops, battle, defender, at] : world.news) {
        body += concat("news ", turn, ' ', nameOf(kHappeningNames, what), ' ', actor, ' ', target, wordsOf(troops),
                       wordsOf(battle.attackersLost), wordsOf(battle.defendersLost), ' ', battle.damage,
                       wordsOf(battle.loot), '\n');
        if (defender) body += concat("against ", wordOf(defender), ' ', at.x, ' ', at.y, '\n');
    }
    return common::sealed(kSaveName, kSaveVersion, body);
}

World decodeWorld(std::string_view file) try {
    const std::string body = common::unsealedUpTo(file, kSaveName, kSaveVersion).body;
    WordReader in(body);
    in.expect("world");
    World world{in.number<std::uint64_t>(),     readStock(in, 1000), in.number(1, kMostOfAThing),
                in.number(1, kMostOfAResource), in.number<Seat>(),   in.number<Seat>()};
    while (in.takes("village")) world.villages.push_back(readVillage(in));
    checkPlayerCount(world.seats());
    if (in.takes("frontier")) world.map = MapKind::Frontier;
    while (in.takes("site")) world.sites.push_back(readSite(in, world));
    while (in.takes("army"))
        world.armies.push_back({in.number(0, world.seats() - 1), in.number(0, world.places() - 1), readTroops(in),
                                in.named(kLegNames), in.number<int>(), readStock(in)});
    while (in.takes("news")) world.news.push_back(readNews(in, world));
    if (!in.atEnd()) throw std::invalid_argument("it goes on past its end");
    check(world);
    return world;
} catch (const std::invalid_argument& error) {
    throw common::DamagedFile(error.what());
}

}  // namespace village
