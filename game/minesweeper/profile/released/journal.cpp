#include "game/minesweeper/profile/released/journal.hpp"

#include "game/common/storage/text_file.hpp"

namespace mines {
namespace {

std::optional<std::string_view> wordsOfLine(std::string_view line) {
    const std::size_t checked = line.rfind(' ') + 1;
    if (checked == 0 || line.substr(checked) != common::checksum(line.substr(0, checked))) return std::nullopt;
    return line.substr(0, checked - 1);
}

/// Throws common::NewerFile.
bool isHeaderLine(std::string_view line, std::string_view formatName) try {
    common::versionIn(line, formatName, 1);
    return true;
} catch (const common::DamagedFile&) {
    return false;
}

bool isUnderstood(std::string_view words, const LineVisitor& visit) try {
    FieldReader line(words);
    visit(line);
    return true;
} catch (const common::NewerFile&) {
    return false;
} catch (const std::invalid_argument&) {
    return false;
}

}  // namespace

int readJournal(std::string_view file, std::string_view formatName, const LineVisitor& visit) {
    const std::string converted = common::isUtf16(file) ? common::plainTextWithHoles(file) : "";
    if (!converted.empty()) file = converted;
    int unread = 0;
    for (const std::string_view raw : engine::linesOf(file)) {
        // As it stands first, since U+FEFF may be part of a name.
        auto words = wordsOfLine(engine::trimmed(raw));
        const std::string cleaned = words || common::isUtf16(raw) ? "" : common::plainTextWithHoles(raw);
        const std::string_view line = engine::trimmed(cleaned);
        if (!words) words = wordsOfLine(line);
        if (!words && (line.empty() || isHeaderLine(line, formatName))) continue;
        if (!words || !isUnderstood(*words, visit)) ++unread;
    }
    return unread;
}

GameRecord readRecord(FieldReader& line, std::string* note) {
    GameRecord record;
    if (!line.takes("seen")) record.outcome = line.named(kOutcomeNames);
    record.id = line.number<GameId>();
    record.practice = line.named(kPracticeNames);
    record.date = line.date();
    record.setup = line.fixedSetup();
    record.time = line.time();
    record.threeBv = {line.number<int>(), line.number<int>()};
    record.clicks = line.clicks();
    NamedFields named(line.restOfLine());
    takeLaterRules(named, record.setup.rules);
    if (note != nullptr) *note = named.take("note").value_or("");
    named.checkRulesAreKnown();
    return record;
}

}  // namespace mines
