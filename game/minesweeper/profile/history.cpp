#include "game/minesweeper/profile/history.hpp"

#include <fcntl.h>

#include "game/common/storage/text_file.hpp"

namespace mines {
namespace {

using common::File;

constexpr std::string_view kHistoryName = "minesweeper-history";
constexpr int kHistoryVersion = 1;
constexpr std::size_t kChunk = 65536;

std::string historyHeader() {
    return engine::concat(kHistoryName, ' ', kHistoryVersion, '\n');
}

/// Throws NewerFile.
bool isHistoryHeader(std::string_view line) {
    try {
        common::versionIn(line, kHistoryName, kHistoryVersion);
        return true;
    } catch (const common::DamagedFile&) {
        return false;
    }
}

bool isUtf16(const File& file) {
    return common::isUtf16(file.readAt(0, 2));
}

/// Visits the lines from `offset` to the end, but for blank ones and the header. Returns where the end is. A file in
/// UTF-16 can only be read whole; any other is read in pieces, so that a long history takes little memory.
template <class Visit>
std::uint64_t forEachLine(const File& file, std::uint64_t offset, Visit visit) {
    const bool whole = isUtf16(file);
    if (whole) offset = 0;
    while (true) {
        std::string chunk = file.readAt(offset, whole ? static_cast<std::size_t>(file.size()) : kChunk);
        if (chunk.empty()) return offset;
        // A line that the chunk cuts in two is read again with the next one.
        const auto lastBreak = chunk.find_last_of("\r\n");
        if (!whole && chunk.size() == kChunk && lastBreak != std::string::npos) chunk.resize(lastBreak + 1);
        offset += chunk.size();
        const std::string text = common::plainTextWithHoles(chunk);
        for (const std::string_view raw : engine::split(text, '\n')) {
            const std::string_view line = engine::trimmed(raw);
            if (!line.empty() && !(line.starts_with(kHistoryName) && isHistoryHeader(line))) visit(line);
        }
    }
}

void checkHistoryVersion(const File& file) {
    constexpr std::size_t kEnough = 200;
    const std::string start = common::plainTextWithHoles(file.readAt(0, kEnough));
    isHistoryHeader(engine::split(engine::trimmed(start), '\n')[0]);
}

}  // namespace

void History::append(const GameRecord& record) const {
    const auto folder = common::lockFolderOf(path_);  // not the file, which repair() replaces
    const File file(path_, O_RDWR | O_CREAT);
    if (file.size() == 0) {
        file.append(historyHeader() + encodeRecord(record));
        folder->sync();
        return;
    }
    checkHistoryVersion(file);
    if (isUtf16(file)) {
        const std::string text = common::plainTextWithHoles(file.readAt(0, static_cast<std::size_t>(file.size())));
        common::replaceFile(path_, engine::concat(engine::trimmed(text), '\n', encodeRecord(record)));
        return;
    }
    const bool torn = file.readAt(file.size() - 1, 1) != "\n";
    file.append(engine::concat(torn ? "\n" : "", encodeRecord(record)));
}

History::Skipped History::readNew(const Visitor& visit, const std::function<void()>& startOver) {
    Skipped skipped;
    if (!std::filesystem::exists(path_)) {
        offset_ = 0;
        startOver();
        return skipped;
    }
    const auto folder = common::lockFolderOf(path_);
    const File file(path_, O_RDONLY);
    if (file.identity() != identity_ || file.size() < offset_ || isUtf16(file)) {
        identity_ = isUtf16(file) ? 0 : file.identity();
        offset_ = 0;
        startOver();
    }
    offset_ = forEachLine(file, offset_, [&](std::string_view line) {
        if (const auto record = decodeRecord(line)) {
            visit(*record);
        } else if (isSoundRecord(line)) {
            ++skipped.newer;
        } else {
            ++skipped.damaged;
        }
    });
    return skipped;
}

common::Path History::repair() const {
    const auto folder = common::lockFolderOf(path_);
    std::string sound = historyHeader();
    forEachLine(File(path_, O_RDONLY), 0, [&](std::string_view line) {
        if (isSoundRecord(line)) sound.append(line).append("\n");
    });
    common::Path aside = common::copyAside(path_);
    common::replaceFile(path_, sound);
    return aside;
}

bool History::endsWithResultOf(GameId id) const {
    if (!std::filesystem::exists(path_)) return false;
    const File file(path_, O_RDONLY);
    bool found = false;
    forEachLine(file, file.size() - std::min<std::uint64_t>(file.size(), kChunk / 2), [&](std::string_view line) {
        const auto record = decodeRecord(line);
        found = found || (record && record->id == id && record->outcome != Outcome::Seen);
    });
    return found;
}

}  // namespace mines
