#include "game/village/profile/session.hpp"

#include "game/village/ai/computer.hpp"
#include "game/village/ai/tournament.hpp"
#include "game/village/profile/roster.hpp"

namespace village {

Session::Session(Game game, Profile& profile) : game_(std::move(game)), profile_(profile) {
    runComputers();
}

bool Session::give(const Order& order) {
    if (isOver() || game_.refusal(order)) return false;
    if (std::holds_alternative<EndTurn>(order) || std::holds_alternative<Surrender>(order)) {
        earlier_.clear();
        passages_.clear();
        passTurn(order);
        runComputers();
    } else {
        earlier_.push_back(game_);
        game_.give(order);
    }
    profile_.save(world());
    return true;
}

void Session::passTurn(const Order& order) {
    Passage& passage = passages_.emplace_back(Passage{world()});
    game_.give(order);
    passage.marched = world().round != passage.before.round;
    std::ranges::copy_if(world().news, std::back_inserter(passage.news),
                         [&](const News& news) { return news.turn > passage.before.turn; });
}

void Session::runComputers() {
    while (!isOver() && world().mine().owner.mind != Mind::Human) {
        giveComputerOrders(game_);
        passTurn(EndTurn{});
    }
    if (!isOver()) return;
    finale_ = world();
    playOut(game_, world().round + kLongestGame);  // the chart shows how it would have ended
}

void Session::replace(Game next) {
    constexpr int kLong = 3;  // rounds; a game begun by mistake mustn't push a long one out
    const auto& kept = profile_.replaced();
    const bool played = world() != Game(Roster(world()).players(), world().seed, world().map).world();
    if (played && !isOver() && (!kept || world().round >= std::min(kLong, kept->round))) profile_.keepReplaced(world());
    if (played) earlier_.push_back(game_);
    game_ = std::move(next);
    passages_.clear();
    runComputers();
}

void Session::restart(std::span<const Player> players, MapKind map) {
    replace(Game(players, world().seed + 1, map));
}

void Session::goBack() {
    replace(Game(*profile_.replaced()));
    profile_.save(world());
}

void Session::undo() {
    game_ = std::move(earlier_.back());
    earlier_.pop_back();
    profile_.save(world());
}

}  // namespace village
