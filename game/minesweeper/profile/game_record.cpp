#include "game/minesweeper/profile/game_record.hpp"

#include <algorithm>

#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/journal.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {
namespace {

constexpr std::array<engine::Named<Note>, 4> kNoteNames{{{Note::StreakEnded, "streak-ended"},
                                                         {Note::StreakResumed, "streak-resumed"},
                                                         {Note::BestCleared, "best-cleared"},
                                                         {Note::BestRestored, "best-restored"}}};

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

std::string wordsOfRecord(const GameRecord& record) {
    return engine::concat(nameOf(kOutcomeNames, record.outcome), ' ', record.id, ' ',
                          nameOf(kPracticeNames, record.practice), ' ', record.date.time_since_epoch().count(), ' ',
                          fixedFieldsOf(record.setup), ' ', record.time.count(), ' ', record.threeBv.total, ' ',
                          record.threeBv.solved, ' ', fixedFieldsOf(record.clicks), laterRulesOf(record.setup.rules),
                          record.note == Note::None ? "" : " note=", nameOf(kNoteNames, record.note));
}

GameRecord recordFromWords(std::string_view words) {
    FieldReader in(words);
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
}

std::string encodeRecord(const GameRecord& record) {
    return checkedLine(wordsOfRecord(record));
}

std::optional<GameRecord> decodeRecord(std::string_view line) {
    const auto words = wordsOfLine(line);
    if (!words) return std::nullopt;
    try {
        return recordFromWords(*words);
    } catch (const common::NewerFile&) {
        return std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::string dayOf(const GameRecord& record) {
    return notationOf(localDayOf(record.date));
}

}  // namespace mines
