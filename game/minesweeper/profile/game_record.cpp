#include "game/minesweeper/profile/game_record.hpp"

#include "game/minesweeper/replay/figures.hpp"

namespace mines {

std::optional<std::chrono::sys_seconds> GameRecord::knownDate() const {
    return date != kUnknownDate ? std::optional(date) : std::nullopt;
}

std::optional<double> GameRecord::speed() const {
    return time.count() > 0 ? std::optional(threeBv.solved / seconds()) : std::nullopt;
}

std::optional<double> GameRecord::stnb() const {
    const auto figure = GameFigures{setup.board, time, threeBv}.stnb();
    return figure > 0 ? figure : std::nullopt;
}

GameRecord recordOf(const Attempt& attempt, std::chrono::sys_seconds date) {
    const Board& board = attempt.game.board();
    GameRecord record{
        .id = attempt.id, .practice = attempt.practice, .date = date, .setup = board.setup(), .shared = attempt.shared};
    if (board.isOver()) {
        record.outcome = board.phase() == Phase::Won ? Outcome::Won : Outcome::Lost;
        record.time = attempt.game.moves().back().at;
        record.threeBv = threeBvOf(board);
        record.clicks = attempt.game.clicks();
    }
    return record;
}

std::string dayOf(const GameRecord& record) {
    return record.knownDate() ? notationOf(localDayOf(record.date)) : "–";
}

Note noteOn(const Attempt& attempt, NoteKind kind) {
    const GameLog& log = attempt.game.log();
    Note note{
        .kind = kind,
        .game = {.id = attempt.id, .date = dateNow(), .setup = attempt.game.board().setup(), .shared = attempt.shared},
        .minesWereGiven = log.field && (attempt.practice || log.start)};
    if (!log.field) return note;
    for (const Cell mine : log.field->mines()) note.field = engine::scramble(note.field + 1) ^ (mine.x << 8 | mine.y);
    return note;
}

}  // namespace mines
