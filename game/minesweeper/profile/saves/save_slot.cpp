#include "game/minesweeper/profile/saves/save_slot.hpp"

#include <fcntl.h>

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kClockName = "minesweeper-clock";
constexpr int kClockVersion = 1;
/// Always the same, and within one disk sector, so that an overwrite is whole or not at all.
constexpr std::size_t kClockFileSize = 80;

std::string encodeClock(GameId id, engine::Millis elapsed) {
    std::string text = concat(kClockName, ' ', kClockVersion, '\n', id, ' ', elapsed.count(), ' ');
    text += common::checksum(text);
    text.resize(kClockFileSize - 1, ' ');
    return text + '\n';
}

}  // namespace

engine::Millis decodeClock(std::string_view text, GameId wanted) {
    if (text.empty()) return {};
    const auto headerEnd = text.find('\n');
    common::versionIn(text.substr(0, headerEnd), kClockName, kClockVersion);
    try {
        FieldReader in(text.substr(headerEnd + 1));
        const auto id = in.number<GameId>();
        const engine::Millis elapsed = in.time();
        if (text == encodeClock(id, elapsed)) return id == wanted ? elapsed : engine::Millis{};
    } catch (const std::invalid_argument&) {
    }
    throw common::DamagedFile("it is cut off or altered");
}

std::optional<GameFile> readEndedSave(const common::Path& save) try {
    GameFile game = decodeGame(common::readFile(save, common::Slot::kLargestSave).value_or(""), GameFileKind::Save);
    if (!game.attempt.game.board().isOver()) return std::nullopt;
    return game;
} catch (const std::runtime_error&) {
    return std::nullopt;  // restore() tells of that
}

void deleteEndedSave(const common::Path& save) {
    const common::File lock(common::Path(save).replace_extension(".clock"), O_RDWR | O_CREAT);
    if (lock.tryLock() && readEndedSave(save)) std::filesystem::remove(save);
}

SaveSlot::SaveSlot(common::Path folder) : slot_(std::move(folder), ".clock") {}

std::optional<GameFile> SaveSlot::restore(const engine::Callback<common::Slot::Fate(const GameFile&)>& fateOf,
                                          const common::Report& report) {
    using Fate = common::Slot::Fate;
    std::optional<GameFile> game;
    const auto load = [&](std::string_view save) {
        game = decodeGame(save, GameFileKind::Save);
        Attempt& attempt = game->attempt;
        if (const Fate fate = fateOf(*game); fate != Fate::Resume) return fate;
        restoreClock(attempt, report);
        if (game->damaged) {
            report(common::trMessage(
                "The saved game {file} is damaged, so it goes on from its last sound move. It was kept as {copy}",
                {{"file", slot_.savePath().filename().string()},
                 {"copy", common::copyAside(slot_.savePath()).string()}}));
        }
        if (game->bookmark) {
            text_ = save;
            written_ = save.size();
        }
        return Fate::Resume;
    };
    return slot_.resumeNewest(load, report) ? game : std::nullopt;
}

void SaveSlot::restoreClock(Attempt& attempt, const common::Report& report) const {
    const common::Path clock = slot_.lockPath();
    try {
        const std::string file = common::readFile(clock, common::Slot::kLargestSave).value_or("");
        attempt.game.advanceClockTo(decodeClock(common::plainText(file), attempt.id));
    } catch (const common::DamagedFile& error) {
        report(copyAsideAndExplain(clock, error));
        std::filesystem::resize_file(clock, 0);
    }
}

/// Says whether the file was there, and as we left it.
bool SaveSlot::appendRest() {
    std::error_code ignored;
    if (written_ == 0 || slot_.lockFile() == nullptr ||
        std::filesystem::file_size(slot_.savePath(), ignored) != written_)
        return false;
    if (written_ < text_.size())
        common::File(slot_.savePath(), O_WRONLY).append(std::string_view(text_).substr(written_));
    written_ = text_.size();
    return true;
}

void SaveSlot::write(GameId id) {
    if (cleared_) return;
    // Once its block is on the disk, overwriting it needs no waiting for the file system's journal.
    if (const common::File& clock = slot_.take(); clock.size() == 0) clock.append(encodeClock(id, {}));
    if (appendRest()) return;
    slot_.write(text_);
    written_ = text_.size();
}

void SaveSlot::clear() {
    cleared_ = true;
    slot_.clear();
}

void SaveSlot::writeClock(GameId id, engine::Millis elapsed) const {
    // If this fails so will write(), which reports it.
    if (const common::File* clock = slot_.lockFile()) clock->overwriteSoon(encodeClock(id, elapsed));
}

}  // namespace mines
