#include "game/minesweeper/profile/save_slot.hpp"

#include "game/common/storage/text_file.hpp"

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

std::optional<Attempt> SaveSlot::restore(const std::function<bool(GameId)>& isFinished, const engine::Log& report) {
    using common::Slot;
    std::optional<Attempt> attempt;
    const auto load = [&](std::string_view save) {
        attempt = decodeSave(save);
        const common::Path clock = slot_.lockPath();
        try {
            attempt->game.advanceClockTo(
                decodeClock(common::readFile(clock, Slot::kLargestSave).value_or(""), attempt->id));
        } catch (const common::DamagedFile& error) {
            report("The saved time " + keepDamaged(clock, error));
            std::filesystem::resize_file(clock, 0);
        }
        // The process may have died between recording the game and deleting its save.
        const bool finished = attempt->game.board().isOver() || (!attempt->recorded && isFinished(attempt->id));
        return finished ? Slot::Verdict::Finished : Slot::Verdict::Resume;
    };
    return slot_.restore(load, report) ? attempt : std::nullopt;
}

void SaveSlot::write(const Attempt& attempt) {
    // Once its block is on the disk, overwriting it needs no waiting for the file system's journal.
    if (const common::File& clock = slot_.settle(); clock.size() == 0) clock.append(encodeClock(attempt.id, {}));
    slot_.write(encodeSave(attempt));
}

void SaveSlot::writeClock(GameId id, engine::Millis elapsed) const {
    // If this fails so will write(), which reports it.
    if (const common::File* clock = slot_.lockFile()) clock->overwriteSoon(encodeClock(id, elapsed));
}

}  // namespace mines
