#include "game/village/profile/roster.hpp"

namespace village {

Roster::Roster(const World& world) {
    for (const Village& village : world.villages) players_.push_back(village.owner);
}

Roster::Roster(int humans, int computers, Mind difficulty) {
    checkPlayerCount(humans + computers);
    resize(humans, computers, difficulty);
}

int Roster::humans() const {
    return static_cast<int>(std::ranges::count(players_, Mind::Human, &Player::mind));
}

Mind Roster::usualDifficulty() const {
    return computers() > 0 ? players_.back().mind : Mind::Normal;
}

void Roster::setHumans(int count) {
    resize(count, std::clamp(computers(), kFewestPlayers - count, kMostPlayers - count), usualDifficulty());
}

void Roster::setComputers(int count) {
    resize(std::clamp(humans(), kFewestPlayers - count, kMostPlayers - count), count, usualDifficulty());
}

void Roster::resize(int wantedHumans, int wantedComputers, Mind difficulty) {
    while (computers() > wantedComputers) players_.pop_back();
    while (humans() > wantedHumans) players_.erase(players_.begin() + humans() - 1);
    while (humans() < wantedHumans) players_.insert(players_.begin() + humans(), newcomer(Mind::Human));
    while (computers() < wantedComputers) players_.push_back(newcomer(difficulty));
}

Player Roster::newcomer(Mind mind) const {
    constexpr std::array<std::string_view, kMostPlayers> kPlaces{"Ashford", "Brackley", "Corwick", "Dunmere",
                                                                 "Elmstow", "Fenwold",  "Garside", "Holt"};
    const auto isFree = [this](auto field) {
        return [this, field](const auto& value) { return std::ranges::count(players_, value, field) == 0; };
    };
    return {std::string(*std::ranges::find_if(kPlaces, isFree(&Player::name))),
            std::ranges::find_if(kColourNames, isFree(&Player::colour), &engine::Named<Colour>::value)->value, mind};
}

void Roster::rename(Seat seat, std::string_view name) {
    if (!engine::trimmed(name).empty()) players_[seat].name = engine::trimmed(name);
}

void Roster::paint(Seat seat, Colour colour) {
    if (const auto other = std::ranges::find(players_, colour, &Player::colour); other != players_.end())
        other->colour = players_[seat].colour;
    players_[seat].colour = colour;
}

}  // namespace village
