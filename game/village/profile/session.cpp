#include "game/village/profile/session.hpp"

#include "game/village/ai/computer.hpp"
#include "game/village/ai/tournament.hpp"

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
    if (isOver()) playOut(game_, world().round + kLongestGame);  // the chart shows how it would have ended
}

void Session::restart(std::span<const Player> players) {
    earlier_.push_back(game_);
    game_ = Game(players, world().seed + 1);
    beforeMarch_.reset();
    runComputers();
}

void Session::undo() {
    game_ = std::move(earlier_.back());
    earlier_.pop_back();
    profile_.save(world());
}

}  // namespace village
