#include "game/common/storage/slot.hpp"

#include <fcntl.h>

#include <algorithm>
#include <map>

namespace common {

Slot::Slot(Path folder, std::string lockExtension)
    : folder_(std::move(folder)), lockExtension_(std::move(lockExtension)) {}

bool Slot::claim(const Path& save) {
    save_ = save;
    lock_ = std::make_unique<File>(lockPath(), O_RDWR | O_CREAT);
    return lock_->tryLock();
}

std::vector<Path> Slot::oldestFirst(const Path& folder) {
    std::multimap<std::filesystem::file_time_type, Path> byAge;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".save") byAge.emplace(entry.last_write_time(ignored), entry.path());
    }
    std::vector<Path> saves;
    saves.reserve(byAge.size());
    for (const auto& [time, save] : byAge) saves.push_back(save);
    return saves;
}

bool Slot::resumeNewest(const engine::Callback<Fate(std::string_view)>& load, const Report& report) {
    std::vector<Path> saves = oldestFirst(folder_);
    std::ranges::reverse(saves);
    olderSaves_ = saves.size();
    for (const Path& save : saves) {
        --olderSaves_;
        try {
            if (!offer(save, load, report)) continue;
            taken_ = lock_ != nullptr;
            return true;
        } catch (const std::runtime_error& error) {
            report(trMessage("The saved game {file} was left alone: {cause}",
                             {{"file", save.filename().string()}, {"cause", error.what()}}));
        }
    }
    lock_.reset();
    return false;
}

Path Slot::lockPath() const {
    return Path(save_).replace_extension(lockExtension_);
}

const File* Slot::lockFile() const {
    return taken_ ? lock_.get() : nullptr;
}

bool Slot::offer(const Path& save, const engine::Callback<Fate(std::string_view)>& load, const Report& report) {
    try {
        if (!claim(save)) return false;
    } catch (const std::system_error&) {
        lock_.reset();  // a read-only disk: the game can still be played, and nobody can overwrite it
    }
    try {
        const auto file = readFile(save, kLargestSave);
        if (!file) return false;
        if (const Fate fate = load(*file); fate != Fate::Finished) return fate == Fate::Resume;
    } catch (const DamagedFile& error) {
        report(trMessage(
            "The saved game {file} is damaged: {cause}. It was kept as {copy}",
            {{"file", save.filename().string()}, {"cause", error.what()}, {"copy", copyAside(save).string()}}));
    }
    std::filesystem::remove(save);
    return false;
}

const File& Slot::take() {
    for (int number = 1; !taken_; ++number) {
        const Path save = folder_ / engine::concat(number, ".save");
        if (!claim(save) || std::filesystem::exists(save)) continue;
        std::filesystem::resize_file(lockPath(), 0);
        taken_ = true;
    }
    return *lock_;
}

void Slot::write(std::string_view save) {
    take();
    replaceFile(save_, save);
}

void Slot::clear() {
    if (taken_) std::filesystem::remove(save_);
}

}  // namespace common
