#include "game/common/storage/store.hpp"

#include <fcntl.h>

#include <utility>

namespace common {
namespace {

constexpr std::size_t kLargestSmallFile = std::size_t{1} << 20;
constexpr std::size_t kMostWarnings = 20;

}  // namespace

using engine::concat;

std::string Store::newerNotice(const Path& file) {
    return concat(file.filename().string(),
                  " is from a newer version, so it is left alone and nothing is saved to it.");
}

void Store::flush() {
    worker_.drain();
    deliver();
}

void Store::notify(std::string_view notice) {
    if (!given_.emplace(notice).second) return;
    warn_(notice);
    notices_.emplace_back(notice);
}

void Store::interrupt(std::string_view notice) {
    warn_(notice);
    std::erase(notices_, notice);
    notices_.emplace(notices_.begin(), notice);
}

void Store::dismissNotice() {
    if (!notices_.empty()) notices_.erase(notices_.begin());
}

void Store::notifyLater(std::string notice) {
    worker_.reply([this, notice = std::move(notice)] { notify(notice); });
}

void Store::guarded(const Path& file, const std::function<void()>& job) {
    try {
        job();
    } catch (const NewerFile&) {
        notifyLater(newerNotice(file));
    } catch (const std::system_error& error) {
        if (std::exchange(diskFailure_, error.code()) == error.code()) return;
        notifyLater(
            concat("Can't save to the disk, but you can play on. ", error.code().message(), ": ", file.string()));
    } catch (const std::exception& error) {
        notifyLater(concat(file.filename().string(), " was left alone: ", error.what()));
    }
}

void Store::post(Path file, std::function<void()> job) {
    worker_.post([this, file = std::move(file), job = std::move(job)] { guarded(file, job); });
}

void Store::load(const Path& file, const std::function<void(std::string_view)>& read) {
    guarded(file, [&] {
        try {
            if (const auto text = readFile(file, kLargestSmallFile)) read(*text);
        } catch (const DamagedFile& error) {
            notify(keepDamaged(file, error));
            std::filesystem::remove(file);
        }
    });
}

void Store::update(const Path& file, Change change) {
    post(file, [file, change = std::move(change)] {
        makeFolder(file.parent_path());
        const File folder(file.parent_path(), O_RDONLY | O_DIRECTORY);
        folder.lock();
        if (const auto text = change(readFile(file, kLargestSmallFile))) replaceFile(file, *text);
    });
}

void Store::warnOfSettings(std::span<const std::string> warnings) {
    for (const std::string& warning : warnings.first(std::min(warnings.size(), kMostWarnings))) {
        notify("settings.ini, " + warning);
    }
}

}  // namespace common
