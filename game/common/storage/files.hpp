#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "engine/core/callback.hpp"
#include "engine/core/strings.hpp"
#include "game/common/translation.hpp"

// Files that survive a power cut. Failures of the system are std::system_error, and name the file.
namespace common {

using Path = std::filesystem::path;

/// A file's contents make no sense. The message is the cause.
class DamagedFile : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file was written by a later release, and must not be touched.
class NewerFile : public std::runtime_error {
public:
    NewerFile() : std::runtime_error("it is from a newer version") {}
};

struct Folders {
    Path config;
    Path data;
};

/// The game's own folders, by the XDG rules. They may not exist yet.
Folders foldersFor(std::string_view game);

/// Makes it, and its parents, unless it is there.
void makeFolder(const Path& folder);

enum class Lock { Exclusive, Shared };

/// An open file descriptor.
class File {
public:
    /// `flags` are those of open(2). With O_CREAT, missing folders are made too.
    File(Path path, int flags);
    static File standardInput();
    ~File();
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    /// Locks out other processes until the file is closed, or the process dies.
    void lock(Lock kind = Lock::Exclusive) const;
    bool tryLock() const;

    std::uint64_t size() const;
    /// Less than `length` at the end of the file.
    std::string readAt(std::uint64_t offset, std::size_t length) const;
    /// From here to the end; pipes too. Throws DamagedFile as soon as that is more than `limit` bytes.
    std::string readRest(std::size_t limit) const;
    /// Returns once the text is on the disk. If that fails, none of it is left in the file.
    void append(std::string_view text) const;
    /// The same, without waiting for the disk.
    void appendSoon(std::string_view text) const;
    /// Overwrites the start of the file, and returns once that is on the disk.
    void overwrite(std::string_view text) const;
    /// Overwrites the start of the file and sends it on its way to the disk, without waiting. Says if it could.
    bool overwriteSoon(std::string_view text) const;
    void sync() const;
    /// All that has been written to its disk.
    void syncDisk() const;

private:
    File(int descriptor, Path path) : path_(std::move(path)), descriptor_(descriptor) {}
    [[noreturn]] void fail() const;

    Path path_;
    int descriptor_ = -1;
};

/// Keeps other running copies from changing the files beside `file`, for as long as the result lives. It makes the
/// folder if need be, and works on a read-only disk.
std::unique_ptr<File> lockFolderOf(const Path& file, Lock kind = Lock::Exclusive);

/// Nothing if there is no such file. Throws DamagedFile if it is larger than `limit`.
std::optional<std::string> readFile(const Path& path, std::size_t limit);

/// At any moment the file is either the old one or the new one, whole. The new one is first written beside it, under a
/// name of its own; drafts that a crash left in that folder are removed.
void replaceFile(const Path& path, std::string_view text);
/// The same, for what `fill` writes to the empty draft.
void replaceFileBy(const Path& path, const engine::Callback<void(const Path& draft)>& fill);

/// Returns once the new name is on the disk. It replaces a file of that name.
void moveFile(const Path& from, const Path& to);

/// Says whether it could: an existing file is left alone.
bool createFile(const Path& path, std::string_view text);
/// The same, but where "NAME.ENDING" is taken it tries "NAME-2.ENDING", and so on. Returns the name that it got.
Path createUnderFreeName(const Path& wanted, std::string_view text);
/// Like createFile(), for many files: call syncDiskOf() after the last.
bool createFileSoon(const Path& path, std::string_view text);
void syncDiskOf(const Path& folder);

/// Runs `work`, and puts the name of the user's file in front of whatever goes wrong.
template <class Work>
auto namingFile(const Path& path, Work work) {
    const auto refusal = [&](const std::string& cause) {
        return std::runtime_error(engine::inQuotes(path.native(), path.native().size()) + ": " + cause);
    };
    try {
        return work();
    } catch (const std::system_error& error) {
        throw refusal(error.code().message());
    } catch (const std::exception& error) {
        throw refusal(error.what());
    }
}

/// `start` and the first number from 1 with which no such file exists.
Path freeName(const std::string& start);

/// Copies a damaged file to a name that isn't taken, and returns that name.
Path copyAside(const Path& path);

/// Does that, and returns what to tell the player.
Message copyAsideAndExplain(const Path& path, const DamagedFile& error);

}  // namespace common
