#pragma once

#include "game/common/storage/slot.hpp"
#include "game/minesweeper/profile/library/database.hpp"

namespace mines {

/// The way into the library, for one thread. Any number of threads and processes may each have one. It connects anew
/// for each piece of work, so it holds no lock and no memory between them. On the way it takes in the files of released
/// versions, and mends damage. Functions throw common::NewerFile, common::DamagedFile and std::system_error.
class LibraryFile {
public:
    /// `report` is told what was mended, or left out.
    LibraryFile(const common::Path& dataFolder, common::Report report);

    static common::Path pathIn(const common::Path& dataFolder);
    const common::Path& path() const { return path_; }

    /// Each runs `work` in one transaction, and returns its answer. After damage has been mended it is run again.
    template <class Work>
    auto read(const Work& work) {
        return answerOf(Access::Read, work);
    }
    template <class Work>
    auto write(const Work& work) {
        return answerOf(Access::Write, work);
    }

    /// The first of those two does this by itself.
    void takeInReleasedFiles();

private:
    using Access = Transaction::Access;
    using Job = engine::Callback<void(Database&)>;

    template <class Work>
    auto answerOf(Access access, const Work& work) {
        using Returned = std::invoke_result_t<const Work&, Database&>;
        if constexpr (std::is_void_v<Returned>) {
            use(access, work);
        } else {
            std::optional<Returned> answer;
            use(access, [&](Database& database) { answer.emplace(work(database)); });
            return std::move(*answer);
        }
    }

    void use(Access access, const Job& job);
    void mendingDamage(const engine::Callback<void()>& attempt);
    void connect(Access access, const Job& job);
    void makeStandIn();

    common::Path path_;
    common::Report report_;
    bool tookInReleasedFiles_ = false;
    /// While the disk has no room for the released files, or can't be written, they are read from this.
    std::optional<Database> standIn_;
};

}  // namespace mines
