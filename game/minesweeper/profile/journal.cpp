#include "game/minesweeper/profile/journal.hpp"

#include <fcntl.h>

#include "game/common/storage/text_file.hpp"

namespace mines {
namespace {

using common::File;

constexpr std::size_t kChunk = 65536;

std::string headerLineOf(Journal::Format format) {
    return engine::concat(format.name, ' ', format.version, '\n');
}

/// Throws NewerFile.
bool isHeaderLine(std::string_view line, Journal::Format format) {
    try {
        common::versionIn(line, format.name, format.version);
        return true;
    } catch (const common::DamagedFile&) {
        return false;
    }
}

bool isUtf16(const File& file) {
    return common::isUtf16(file.readAt(0, 2));
}

/// Visits the lines from `offset` to the end, but for blank ones and the header. Returns where the end is. A file in
/// UTF-16 can only be read whole; any other is read in pieces, so that a long journal takes little memory.
template <class Visit>
std::uint64_t forEachLine(const File& file, Journal::Format format, std::uint64_t offset, const Visit& visit) {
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
            if (!line.empty() && !(line.starts_with(format.name) && isHeaderLine(line, format))) visit(line);
        }
    }
}

/// The text of the journal with only the lines that are wanted.
std::string textKeeping(const File& file, Journal::Format format,
                        const std::function<bool(std::string_view)>& isWanted) {
    std::string text = headerLineOf(format);
    text.reserve(static_cast<std::size_t>(file.size()));  // growing by steps would leave the heap full of holes
    forEachLine(file, format, 0, [&](std::string_view line) {
        if (isWanted(line)) text.append(line).append("\n");
    });
    return text;
}

void checkJournalVersion(const File& file, Journal::Format format) {
    constexpr std::size_t kEnough = 200;
    const std::string start = common::plainTextWithHoles(file.readAt(0, kEnough));
    isHeaderLine(engine::split(engine::trimmed(start), '\n')[0], format);
}

}  // namespace

std::string checkedLine(std::string words) {
    words += ' ';
    return words + common::checksum(words) + '\n';
}

std::optional<std::string_view> wordsOfLine(std::string_view line) {
    const std::size_t checked = line.rfind(' ') + 1;
    if (checked == 0 || line.substr(checked) != common::checksum(line.substr(0, checked))) return std::nullopt;
    return line.substr(0, checked - 1);
}

void Journal::append(const std::string& lines) const {
    const auto folder = common::lockFolderOf(path_);  // not the file, which repair() replaces
    const File file(path_, O_RDWR | O_CREAT);
    if (file.size() == 0) {
        file.append(headerLineOf(format_) + lines);
        folder->sync();
        return;
    }
    checkJournalVersion(file, format_);
    if (isUtf16(file)) {
        const std::string text = common::plainTextWithHoles(file.readAt(0, static_cast<std::size_t>(file.size())));
        common::replaceFile(path_, engine::concat(engine::trimmed(text), '\n', lines));
        return;
    }
    const bool torn = file.readAt(file.size() - 1, 1) != "\n";
    file.append(engine::concat(torn ? "\n" : "", lines));
}

Journal::Skipped Journal::readNew(const Visitor& visit, const std::function<void()>& startOver) {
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
    offset_ = forEachLine(file, format_, offset_, [&](std::string_view line) {
        if (visit(line)) return;
        if (wordsOfLine(line)) {
            ++skipped.newer;
        } else {
            ++skipped.damaged;
        }
    });
    return skipped;
}

common::Path Journal::repair() const {
    const auto folder = common::lockFolderOf(path_);
    const auto isSound = [](std::string_view line) { return wordsOfLine(line).has_value(); };
    const std::string sound = textKeeping(File(path_, O_RDONLY), format_, isSound);
    common::Path aside = common::copyAside(path_);
    common::replaceFile(path_, sound);
    return aside;
}

void Journal::dropLines(const std::function<bool(std::string_view)>& isUnwanted) const {
    const auto folder = common::lockFolderOf(path_);
    common::replaceFile(path_, textKeeping(File(path_, O_RDONLY), format_, std::not_fn(isUnwanted)));
}

void Journal::visitLastLines(const std::function<void(std::string_view)>& visit) const {
    if (!std::filesystem::exists(path_)) return;
    const File file(path_, O_RDONLY);
    forEachLine(file, format_, file.size() - std::min<std::uint64_t>(file.size(), kChunk / 2), visit);
}

}  // namespace mines
