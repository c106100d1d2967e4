#include "game/minesweeper/profile/history.hpp"

namespace mines {

Journal::Skipped History::readNew(const Visitor& visit, const std::function<void()>& startOver) {
    const auto read = [&](std::string_view line) {
        const auto record = decodeRecord(line);
        if (record) visit(*record);
        return record.has_value();
    };
    return journal_.readNew(read, startOver);
}

bool History::endsWithResultOf(GameId id) const {
    bool found = false;
    journal_.visitLastLines([&](std::string_view line) {
        const auto record = decodeRecord(line);
        found = found || (record && record->id == id && record->outcome != Outcome::Seen);
    });
    return found;
}

}  // namespace mines
