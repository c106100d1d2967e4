#include "game/minesweeper/profile/game_record.hpp"

#include <algorithm>
#include <ctime>

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/fields.hpp"

namespace mines {
namespace {

constexpr std::array<engine::Named<Note>, 4> kNoteNames{{{Note::StreakEnded, "streak-ended"},
                                                         {Note::StreakResumed, "streak-resumed"},
                                                         {Note::BestCleared, "best-cleared"},
                                                         {Note::BestRestored, "best-restored"}}};

std::chrono::sys_seconds dateNow() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace

GameRecord noteOn(const Setup& setup, Note note, GameId id) {
    return {.id = id, .date = dateNow(), .setup = setup, .note = note};
}

GameRecord recordOf(const Attempt& attempt) {
    const Board& board = attempt.game.board();
    GameRecord record{attempt.id, Outcome::Seen, attempt.practice, dateNow(), board.setup()};
    if (board.isOver()) {
        record.outcome = board.phase() == Phase::Won ? Outcome::Won : Outcome::Lost;
        record.time = attempt.game.moves().back().at;
        record.threeBv = threeBvOf(board);
        record.clicks = attempt.game.clicks();
    }
    return record;
}

std::string encodeRecord(const GameRecord& record) {
    const std::string line =
        engine::concat(nameOf(kOutcomeNames, record.outcome), ' ', record.id, ' ',
                       nameOf(kPracticeNames, record.practice), ' ', record.date.time_since_epoch().count(), ' ',
                       fixedFieldsOf(record.setup), ' ', record.time.count(), ' ', record.threeBv.total, ' ',
                       record.threeBv.solved, ' ', fixedFieldsOf(record.clicks), laterRulesOf(record.setup.rules),
                       record.note == Note::None ? "" : " note=", nameOf(kNoteNames, record.note), ' ');
    return line + common::checksum(line) + '\n';
}

bool isSoundRecord(std::string_view line) {
    const std::size_t checked = line.rfind(' ') + 1;
    return line.substr(checked) == common::checksum(line.substr(0, checked));
}

std::optional<GameRecord> decodeRecord(std::string_view line) {
    if (!isSoundRecord(line)) return std::nullopt;
    try {
        FieldReader in(line.substr(0, line.rfind(' ')));
        GameRecord record;
        record.outcome = in.named(kOutcomeNames);
        record.id = in.number<GameId>();
        record.practice = in.named(kPracticeNames);
        record.date = in.date();
        record.setup = in.fixedSetup();
        record.time = in.time();
        record.threeBv = {in.number<int>(), in.number<int>()};
        record.clicks = in.clicks();
        NamedFields named(in.restOfLine());
        takeLaterRules(named, record.setup.rules);
        const auto* note = std::ranges::find(kNoteNames, named.take("note").value_or(""), &engine::Named<Note>::name);
        if (note != kNoteNames.end()) record.note = note->value;
        named.checkRulesAreKnown();
        return record;
    } catch (const common::NewerFile&) {
        return std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::string dayOf(const GameRecord& record) {
    const auto time = static_cast<std::time_t>(record.date.time_since_epoch().count());
    std::tm local{};
    localtime_r(&time, &local);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%F", &local)};
}

}  // namespace mines
