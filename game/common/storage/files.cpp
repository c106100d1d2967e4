#include "game/common/storage/files.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "engine/core/strings.hpp"
#include "game/common/program.hpp"
#include "game/common/progress_line.hpp"

namespace common {
namespace {

namespace fs = std::filesystem;

/// The XDG specification says to ignore a variable that is empty or relative.
std::optional<Path> folderFromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<Path>(value) : std::nullopt;
}

Path homeFolder() {
    if (const auto home = folderFromEnvironment("HOME")) return *home;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

/// A new name in a folder lasts only once the folder itself is on the disk.
void syncFolderOf(const Path& path) {
    File(path.parent_path(), O_RDONLY | O_DIRECTORY).sync();
}

/// A number follows it.
constexpr std::string_view kDraftPrefix = ".minesweeper-draft-";

/// A writer locks its draft before it writes, so one that has text and no lock was left by a crash.
bool isStaleDraft(const Path& path) {
    const std::string name = path.filename();
    if (!name.starts_with(kDraftPrefix) || !engine::parseInteger<std::uint64_t>(name.substr(kDraftPrefix.size())))
        return false;
    try {
        const File file(path, O_RDONLY | O_NONBLOCK);
        const bool old = fs::file_time_type::clock::now() - fs::last_write_time(path) > std::chrono::minutes{1};
        return (file.size() > 0 || old) && file.tryLock();
    } catch (const std::system_error&) {
        return false;  // its writer has just given it its real name
    }
}

void removeStaleDrafts(const Path& folder) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (isStaleDraft(entry.path())) fs::remove(entry.path(), ignored);
    }
}

}  // namespace

void makeFolder(const Path& folder) {
    std::error_code ignored;
    if (!folder.has_relative_path() || fs::exists(folder, ignored)) return;
    makeFolder(folder.parent_path());
    if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) {
        throw std::system_error(errno, std::generic_category(), folder.string());
    }
    syncFolderOf(folder);
}

Folders foldersFor(std::string_view game) {
    const auto folder = [&](const char* variable, const char* fallback) {
        const auto chosen = folderFromEnvironment(variable);
        return (chosen ? *chosen : homeFolder() / fallback) / game;
    };
    return {folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share")};
}

File::File(Path path, int flags) : path_(std::move(path)) {
    if ((flags & O_CREAT) != 0) makeFolder(path_.parent_path());
    descriptor_ = open(path_.c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail();
}

File File::standardInput() {
    return {dup(STDIN_FILENO), "stdin"};
}

File::~File() {
    close(descriptor_);
}

void File::fail() const {
    throw std::system_error(errno, std::generic_category(), path_.string());
}

void File::lock(Lock kind) const {
    if (TEMP_FAILURE_RETRY(flock(descriptor_, kind == Lock::Shared ? LOCK_SH : LOCK_EX)) != 0) fail();
}

bool File::tryLock() const {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK) fail();
    return false;
}

std::uint64_t File::size() const {
    struct stat status {};
    if (fstat(descriptor_, &status) != 0) fail();
    return status.st_size;
}

std::string File::readAt(std::uint64_t offset, std::size_t length) const {
    std::string text(length, '\0');
    const auto got = TEMP_FAILURE_RETRY(pread(descriptor_, text.data(), length, static_cast<off_t>(offset)));
    if (got < 0) fail();
    text.resize(got);
    return text;
}

std::string File::readRest(std::size_t limit) const {
    if (lseek(descriptor_, 0, SEEK_CUR) < 0) endProgress();  // the player may be typing it, even into a pipe
    std::string text;
    std::array<char, 16384> chunk{};
    for (bool fits = size() <= limit; fits; fits = text.size() <= limit) {
        const auto got = TEMP_FAILURE_RETRY(read(descriptor_, chunk.data(), chunk.size()));
        if (got < 0) fail();
        if (got == 0) return text;
        text.append(chunk.data(), got);
    }
    throw DamagedFile(engine::concat("it is larger than the limit of ", limit >> 20, " MiB"));
}

void File::append(std::string_view text) const {
    appendSoon(text);
    sync();
}

void File::appendSoon(std::string_view text) const {
    const off_t end = lseek(descriptor_, 0, SEEK_END);
    while (!text.empty()) {
        const auto written = TEMP_FAILURE_RETRY(write(descriptor_, text.data(), text.size()));
        if (written < 0) {
            const int cause = errno;
            [[maybe_unused]] const int undone = ftruncate(descriptor_, end);
            errno = cause;
            fail();
        }
        text.remove_prefix(written);
    }
}

void File::overwrite(std::string_view text) const {
    if (pwrite(descriptor_, text.data(), text.size(), 0) != std::ssize(text)) fail();
    sync();
}

bool File::overwriteSoon(std::string_view text) const {
    return pwrite(descriptor_, text.data(), text.size(), 0) == std::ssize(text) &&
           sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE) == 0;
}

void File::syncDisk() const {
    if (syncfs(descriptor_) != 0) fail();
}

void File::sync() const {
    if (fsync(descriptor_) != 0 && errno != EINVAL) fail();  // EINVAL: this file system has nothing to sync
}

std::unique_ptr<File> lockFolderOf(const Path& file, Lock kind) {
    makeFolder(file.parent_path());
    auto folder = std::make_unique<File>(file.parent_path(), O_RDONLY | O_DIRECTORY);
    folder->lock(kind);
    return folder;
}

std::optional<std::string> readFile(const Path& path, std::size_t limit) {
    try {
        return File(path, O_RDONLY | O_NONBLOCK).readRest(limit);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory || error.code() == std::errc::not_a_directory) {
            return std::nullopt;
        }
        throw;
    }
}

void replaceFile(const Path& path, std::string_view text) {
    replaceFileBy(path, [&](const Path& draft) { File(draft, O_WRONLY).appendSoon(text); });
}

void replaceFileBy(const Path& path, const engine::Callback<void(const Path& draft)>& fill) {
    std::error_code ignored;
    const Path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
    removeStaleDrafts(target.parent_path());
    const Path draft = target.parent_path() / engine::concat(kDraftPrefix, freshSeed());
    try {
        const File file(draft, O_WRONLY | O_CREAT | O_EXCL);
        file.lock();
        fill(draft);
        file.sync();
        moveFile(draft, target);
    } catch (const std::system_error& error) {
        unlink(draft.c_str());
        throw std::system_error(error.code(), target.string());
    } catch (const std::exception&) {
        unlink(draft.c_str());
        throw;
    }
}

void moveFile(const Path& from, const Path& to) {
    makeFolder(to.parent_path());
    if (rename(from.c_str(), to.c_str()) != 0) throw std::system_error(errno, std::generic_category(), to.string());
    syncFolderOf(to);
}

bool createFile(const Path& path, std::string_view text) {
    if (!createFileSoon(path, text)) return false;
    File(path, O_RDONLY).sync();
    return true;
}

void syncDiskOf(const Path& folder) {
    File(folder, O_RDONLY | O_DIRECTORY).syncDisk();
}

bool createFileSoon(const Path& path, std::string_view text) {
    std::optional<File> file;
    try {
        file.emplace(path, O_WRONLY | O_CREAT | O_EXCL).appendSoon(text);
        return true;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_exists) return false;
        if (file) unlink(path.c_str());
        throw;
    }
}

Message copyAsideAndExplain(const Path& path, const DamagedFile& error) {
    return trMessage("{file} is damaged: {cause}. It was kept as {copy}",
                     {{"file", path.filename().string()}, {"cause", error.what()}, {"copy", copyAside(path).string()}});
}

Path createUnderFreeName(const Path& wanted, std::string_view text) {
    Path file = wanted;
    for (int copy = 2; !createFile(file, text); ++copy)
        file.replace_filename(engine::concat(wanted.stem().native(), '-', copy, wanted.extension().native()));
    return file;
}

Path freeName(const std::string& start) {
    for (int number = 1;; ++number) {
        if (Path name = engine::concat(start, number); !fs::exists(fs::symlink_status(name))) return name;
    }
}

Path copyAside(const Path& path) {
    Path aside = freeName(path.string() + ".damaged-");
    while (!fs::copy_file(path, aside, fs::copy_options::skip_existing)) aside = freeName(path.string() + ".damaged-");
    File(aside, O_RDONLY).sync();
    syncFolderOf(aside);
    return aside;
}

}  // namespace common
