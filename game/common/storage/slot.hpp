#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "engine/core/callback.hpp"
#include "game/common/storage/files.hpp"
#include "game/common/translation.hpp"

namespace common {

/// Is told of trouble that the player should know of.
using Report = engine::Callback<void(const Message&)>;

/// This process's place for its game in progress: N.save, and a file beside it on which it holds a lock. Two copies
/// never share a slot, and a new game never takes one that holds an old game.
class Slot {
public:
    static constexpr std::size_t kLargestSave = std::size_t{64} << 20;

    enum class Fate { Resume, Finished, Unwanted };

    Slot(Path folder, std::string lockExtension);

    static std::vector<Path> oldestFirst(const Path& folder);

    /// Offers `load` the saves that no other process is playing, newest first, until it resumes one, and says whether
    /// it did. A finished one is deleted, and an unwanted one left. If `load` throws DamagedFile, the save is set
    /// aside; that is told to `report` like all other trouble. Call it before the others.
    bool resumeNewest(const engine::Callback<Fate(std::string_view save)>& load, const Report& report);

    /// Whether resumeNewest() stopped before the oldest save.
    bool leftOlderSaves() const { return olderSaves_ > 0; }

    /// Takes a free slot, unless it has one.
    const File& take();
    void write(std::string_view save);
    void clear();

    /// These two are of the slot that is being offered, or was taken.
    const Path& savePath() const { return save_; }
    Path lockPath() const;
    /// Null until it has a slot. Any thread may call it.
    const File* lockFile() const;

private:
    bool offer(const Path& save, const engine::Callback<Fate(std::string_view)>& load, const Report& report);
    bool claim(const Path& save);

    Path folder_;
    std::string lockExtension_;
    std::size_t olderSaves_ = 0;
    Path save_;
    std::unique_ptr<File> lock_;
    std::atomic<bool> taken_ = false;  ///< the two above will never change again
};

}  // namespace common
