#pragma once

#include <functional>

#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/game_record.hpp"

namespace mines {

/// Every finished game, a line each, in a file that only grows. Each line has its own checksum, so damage costs only
/// the lines that it touches. Any number of processes may share it. Functions throw NewerFile, DamagedFile and
/// std::system_error.
class History {
public:
    using Visitor = std::function<void(const GameRecord&)>;

    /// The lines that gave no record.
    struct Skipped {
        int damaged = 0;
        int newer = 0;  ///< sound, but only a later version understands them
    };

    explicit History(const common::Path& folder) : path_(folder / "history") {}

    const common::Path& path() const { return path_; }

    /// Returns once the record is on the disk.
    void append(const GameRecord& record) const;

    /// Visits the records added since the last call, by any process. If the file has been replaced since, it calls
    /// `startOver` and visits them all.
    Skipped readNew(const Visitor& visit, const std::function<void()>& startOver);

    /// Copies the file aside, and leaves only the sound lines in it, understood or not. Returns the copy's path.
    common::Path repair() const;

    /// Whether one of the last few hundred records is a result of this game. It doesn't read the rest.
    bool endsWithResultOf(GameId id) const;

private:
    common::Path path_;
    std::uint64_t identity_ = 0;
    std::uint64_t offset_ = 0;
};

}  // namespace mines
