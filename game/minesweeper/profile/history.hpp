#pragma once

#include <functional>

#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/profile/journal.hpp"

namespace mines {

/// Every finished game, a line each. Its functions are the journal's, for records.
class History {
public:
    using Visitor = std::function<void(const GameRecord&)>;

    explicit History(const common::Path& folder) : journal_(folder / "history", {"minesweeper-history", 1}) {}

    const common::Path& path() const { return journal_.path(); }
    void append(const GameRecord& record) const { journal_.append(encodeRecord(record)); }
    Journal::Skipped readNew(const Visitor& visit, const std::function<void()>& startOver);
    common::Path repair() const { return journal_.repair(); }

    /// Whether one of the last few hundred records is a result of this game.
    bool endsWithResultOf(GameId id) const;

private:
    Journal journal_;
};

}  // namespace mines
