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

std::string_view withoutMark(std::string_view line) {
    constexpr std::string_view kByteOrderMark = "\ufeff";
    return engine::trimmed(line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

/// Throws NewerFile.
bool isHeader(std::string_view line) {
    try {
        common::checkHeader(withoutMark(line), kHistoryName, kHistoryVersion);
        return true;
    } catch (const common::DamagedFile&) {
        return false;
    }
}

/// Reads from `offset`, which it moves on, to the end. Returns the number of damaged lines.
int readRecords(const File& file, std::uint64_t& offset, const History::Visitor& visit) {
    int damaged = 0;
    for (std::string chunk; !(chunk = file.readAt(offset, kChunk)).empty();) {
        // A line that the chunk cuts in two is read again with the next one.
        if (const auto last = chunk.rfind('\n'); chunk.size() == kChunk && last != std::string::npos)
            chunk.resize(last + 1);
        for (const std::string_view line : engine::split(chunk, '\n')) {
            if (const auto record = decodeRecord(engine::trimmed(line))) {
                visit(*record);
            } else if (!engine::trimmed(line).empty() && !isHeader(line)) {
                ++damaged;
            }
        }
        offset += chunk.size();
    }
    return damaged;
}

}  // namespace

/// On the folder, because repair() replaces the file, and because a read-only disk allows it.
std::unique_ptr<File> History::lock() const {
    auto folder = std::make_unique<File>(path_.parent_path(), O_RDONLY | O_DIRECTORY);
    folder->lock();
    return folder;
}

void History::append(const GameRecord& record) const {
    common::makeFolder(path_.parent_path());
    const auto folder = lock();
    const File file(path_, O_RDWR | O_CREAT);
    if (file.size() == 0) {
        file.append(historyHeader() + encodeRecord(record));
        return folder->sync();
    }
    isHeader(engine::split(file.readAt(0, 100), '\n')[0]);
    const bool torn = file.readAt(file.size() - 1, 1) != "\n";
    file.append(engine::concat(torn ? "\n" : "", encodeRecord(record)));
}

int History::readNew(const Visitor& visit, const std::function<void()>& startOver) {
    if (!std::filesystem::exists(path_)) {
        offset_ = 0;
        startOver();
        return 0;
    }
    const auto folder = lock();
    const File file(path_, O_RDONLY);
    if (file.identity() != identity_ || file.size() < offset_) {
        identity_ = file.identity();
        offset_ = 0;
        startOver();
    }
    return readRecords(file, offset_, visit);
}

common::Path History::repair() const {
    const auto folder = lock();
    std::string sound = historyHeader();
    std::uint64_t offset = 0;
    readRecords(File(path_, O_RDONLY), offset, [&](const GameRecord& record) { sound += encodeRecord(record); });
    common::Path aside = common::copyAside(path_);
    common::replaceFile(path_, sound);
    return aside;
}

bool History::endsWithResultOf(GameId id) const {
    if (!std::filesystem::exists(path_)) return false;
    const File file(path_, O_RDONLY);
    std::uint64_t offset = file.size() - std::min<std::uint64_t>(file.size(), kChunk / 2);
    bool found = false;
    readRecords(file, offset,
                [&](const GameRecord& r) { found = found || (r.id == id && r.outcome != Outcome::Seen); });
    return found;
}

}  // namespace mines
