#include "game/minesweeper/profile/save_slot.hpp"

#include <fcntl.h>

#include <map>

#include "game/common/storage/text_file.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;
using common::Path;
using engine::concat;

constexpr std::size_t kLargestSave = std::size_t{64} << 20;
constexpr std::string_view kClockName = "minesweeper-clock";
constexpr int kClockVersion = 1;
/// Always the same, and within one disk sector, so that an overwrite is whole or not at all.
constexpr std::size_t kClockFileSize = 80;

Path clockOf(Path save) {
    return save.replace_extension(".clock");
}

std::string encodeClock(GameId id, engine::Millis elapsed) {
    std::string text = concat(kClockName, ' ', kClockVersion, '\n', id, ' ', elapsed.count(), ' ');
    text += common::checksum(text);
    text.resize(kClockFileSize - 1, ' ');
    return text + '\n';
}

std::string damageReport(const Path& file, const common::DamagedFile& error) {
    return concat(file.filename().string(), " is damaged: ", error.what(), ". It was kept as ",
                  common::copyAside(file).string());
}

}  // namespace

engine::Millis decodeClock(std::string_view text, GameId wanted) {
    if (text.empty()) return {};
    const auto headerEnd = text.find('\n');
    common::checkHeader(text.substr(0, headerEnd), kClockName, kClockVersion);
    try {
        FieldReader in(text.substr(headerEnd + 1));
        const auto id = in.number<GameId>();
        const engine::Millis elapsed = in.time();
        if (text == encodeClock(id, elapsed)) return id == wanted ? elapsed : engine::Millis{};
    } catch (const std::invalid_argument&) {
    }
    throw common::DamagedFile("it is cut off or altered");
}

bool SaveSlot::claim(const Path& save) {
    save_ = save;
    clock_ = std::make_unique<common::File>(clockOf(save), O_RDWR | O_CREAT);
    return clock_->tryLock();
}

std::optional<Attempt> SaveSlot::restore(const std::function<bool(GameId)>& isFinished, const engine::Log& report) {
    std::multimap<fs::file_time_type, Path, std::greater<>> saves;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == ".save") saves.emplace(entry.last_write_time(ignored), entry.path());
    }
    for (const auto& [time, save] : saves) {
        try {
            auto attempt = restoreFrom(save, report);
            if (!attempt) continue;
            // The process died between recording the game and deleting this.
            if (attempt->game.board().isOver() || (!attempt->recorded && isFinished(attempt->id))) {
                fs::remove(save);
                continue;
            }
            settled_ = clock_ != nullptr;
            return attempt;
        } catch (const std::runtime_error& error) {
            report(concat("The saved game ", save.filename().string(), " was left alone: ", error.what()));
        }
    }
    clock_.reset();
    return std::nullopt;
}

std::optional<Attempt> SaveSlot::restoreFrom(const Path& save, const engine::Log& report) {
    try {
        if (!claim(save)) return std::nullopt;
    } catch (const std::system_error&) {
        clock_.reset();  // a read-only disk: the game can still be played, and nobody can overwrite it
    }

    std::optional<Attempt> attempt;
    try {
        const auto file = common::readFile(save, kLargestSave);
        if (!file) return std::nullopt;
        attempt = decodeSave(*file);
    } catch (const common::DamagedFile& error) {
        report("The saved game " + damageReport(save, error));
        fs::remove(save);
        return std::nullopt;
    }
    try {
        attempt->game.advanceClockTo(
            decodeClock(common::readFile(clockOf(save), kLargestSave).value_or(""), attempt->id));
    } catch (const common::DamagedFile& error) {
        report("The saved time " + damageReport(clockOf(save), error));
        fs::resize_file(clockOf(save), 0);
    }
    return attempt;
}

void SaveSlot::write(const Attempt& attempt) {
    for (int number = 1; !settled_; ++number) {
        const Path save = folder_ / concat(number, ".save");
        if (!claim(save) || fs::exists(save)) continue;
        fs::resize_file(clockOf(save), 0);
        settled_ = true;
    }
    // Once its block is on the disk, overwriting it needs no waiting for the file system's journal.
    if (clock_->size() == 0) clock_->append(encodeClock(attempt.id, {}));
    common::replaceFile(save_, encodeSave(attempt));
}

void SaveSlot::clear() {
    if (settled_) fs::remove(save_);
}

void SaveSlot::writeClock(GameId id, engine::Millis elapsed) const {
    if (settled_) clock_->overwriteSoon(encodeClock(id, elapsed));  // if this fails so will write(), which reports it
}

}  // namespace mines
