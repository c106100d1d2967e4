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
        beforeMarch_.reset();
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
    World before = world();
    game_.give(order);
    if (world().round != before.round) beforeMarch_ = std::move(before);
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
    const bool played = world() != Game(Roster(world()).players(), world().seed).world();
    if (played && !isOver() && (!kept || world().round >= std::min(kLong, kept->round))) profile_.keepReplaced(world());
    if (played) earlier_.push_back(game_);
    game_ = std::move(next);
    beforeMarch_.reset();
    runComputers();
}

void Session::restart(std::span<const Player> players) {
    replace(Game(players, world().seed + 1));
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
