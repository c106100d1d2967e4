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
        chronicle_.clear();
        game_.give(order, &chronicle_);
        runComputers();
    } else {
        earlier_.push_back(game_);
        game_.give(order);
    }
    profile_.save(world());
    return true;
}

void Session::runComputers() {
    while (!isOver() && world().mine().owner.mind != Mind::Human) {
        giveComputerOrders(game_);
        game_.give(EndTurn{}, &chronicle_);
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
    chronicle_.clear();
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
