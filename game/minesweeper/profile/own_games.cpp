#include "game/minesweeper/profile/own_games.hpp"

#include <map>

namespace mines {

void OwnGames::readNew() {
    const auto add = [this](const GameRecord& record) {
        if (record.note != Note::None) return;
        const bool known = seenBoards_.sharedWithAnother(record.setup, record.id);
        if (record.outcome != Outcome::Seen)
            games_.emplace_back(AllGames::Own{record}).record.practice = known || record.practice;
    };
    history_.readNew(add, [this] {
        games_.clear();
        seenBoards_ = {};
    });
}

std::vector<AllGames::Own> OwnGames::list(std::span<const GameRecord> starred) {
    readNew();
    std::map<GameId, GameRecord> unlisted;
    for (const GameRecord& record : starred) unlisted.emplace(record.id, record);
    std::vector<AllGames::Own> games = games_;
    for (AllGames::Own& game : games) game.starred = unlisted.erase(game.record.id) > 0;
    for (const auto& [id, record] : unlisted) games.push_back({record, true});
    return games;
}

}  // namespace mines
