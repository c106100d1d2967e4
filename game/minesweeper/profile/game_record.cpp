#include "game/minesweeper/profile/game_record.hpp"

#include <ctime>

#include "game/common/storage/text_file.hpp"

namespace mines {

GameRecord recordOf(const Attempt& attempt) {
    const Board& board = attempt.game.board();
    GameRecord record{attempt.id, Outcome::Seen, attempt.practice,
                      std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()), board.setup()};
    if (board.isOver()) {
        record.outcome = board.phase() == Phase::Won ? Outcome::Won : Outcome::Lost;
        record.time = attempt.game.moves().back().at;
        record.threeBv = threeBvOf(board);
        record.clicks = attempt.game.clicks();
    }
    return record;
}

std::string encodeRecord(const GameRecord& record) {
    const std::string line = engine::concat(
        nameOf(kOutcomeNames, record.outcome), ' ', record.id, ' ', nameOf(kPracticeNames, record.practice), ' ',
        record.date.time_since_epoch().count(), ' ', fieldsOf(record.setup), ' ', record.time.count(), ' ',
        record.threeBv.total, ' ', record.threeBv.solved, ' ', fieldsOf(record.clicks), ' ');
    return line + common::checksum(line) + '\n';
}

std::optional<GameRecord> decodeRecord(std::string_view line) {
    const std::string_view fields = line.substr(0, line.rfind(' ') + 1);
    if (line.substr(fields.size()) != common::checksum(fields)) return std::nullopt;
    try {
        FieldReader in(fields);
        GameRecord record;
        record.outcome = in.named(kOutcomeNames);
        record.id = in.number<GameId>();
        record.practice = in.named(kPracticeNames);
        record.date += std::chrono::seconds{in.number<std::int64_t>()};
        record.setup = in.setup();
        record.time = in.time();
        record.threeBv = {in.number<int>(), in.number<int>()};
        record.clicks = in.clicks();
        return record;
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
