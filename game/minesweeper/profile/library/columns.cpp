#include "game/minesweeper/profile/library/columns.hpp"

#include "engine/core/lists.hpp"
#include "game/minesweeper/profile/calendar.hpp"

namespace mines {

std::string digitsOf(const Rules& rules) {
    const auto digit = [](auto choice) { return static_cast<char>('0' + static_cast<int>(choice)); };
    return {digit(rules.start),    digit(rules.grade ? 1 + static_cast<int>(*rules.grade) : 0),
            digit(rules.guessing), digit(rules.obviousMines),
            digit(rules.flags),    digit(rules.questionMarks)};
}

namespace {

Rules rulesIn(std::string_view digits) {
    constexpr std::string_view kHighest = "343111";
    const auto fits = [](char digit, char highest) { return digit >= '0' && digit <= highest; };
    if (!std::ranges::equal(digits, kHighest, fits)) throw common::DamagedFile("a game's rules are impossible");
    Rules rules{.start = static_cast<StartRule>(digits[0] - '0'),
                .flags = static_cast<Flags>(digits[4] - '0'),
                .questionMarks = static_cast<QuestionMarks>(digits[5] - '0'),
                .obviousMines = static_cast<ObviousMines>(digits[3] - '0'),
                .guessing = static_cast<Guessing>(digits[2] - '0')};
    if (digits[1] != '0') rules.grade = static_cast<Grade>(digits[1] - '1');
    return rules;
}

}  // namespace

SqlValues headingOf(const GameRecord& record) {
    const auto& [board, rules, seed] = record.setup;
    return {record.id,    keptDate(record.date), record.shared,   board.width,
            board.height, board.mines,           digitsOf(rules), seed};
}

GameRecord takeHeading(Rows& row) {
    GameRecord record;
    auto& [board, rules, seed] = record.setup;
    record.id = row.id();
    record.date = row.date();
    record.shared = row.truth();
    board.width = static_cast<int>(row.numberWithin(1, BoardSpec::kMaxSide));
    board.height = static_cast<int>(row.numberWithin(1, BoardSpec::kMaxSide));
    board.mines = static_cast<int>(row.numberWithin(0, board.size().area()));
    rules = rulesIn(row.bytes());
    seed = row.id();
    return record;
}

GameRecord takeRecord(Rows& row) {
    GameRecord record = takeHeading(row);
    record.outcome = row.choiceUpTo(Outcome::Unfinished);
    record.practice = row.truth();
    record.cleared = row.truth();
    record.time = row.time();
    record.threeBv = {row.count(), row.count()};
    record.clicks = {row.count(), row.count(), row.count()};
    return record;
}

void Condition::add(std::string_view more, const SqlValues& moreValues) {
    sql += engine::concat(" AND (", more, ')');
    engine::append(values, moreValues);
}

Condition inCategory(const Category& category) {
    const auto [width, height, mines] = category.board;
    return {"width = ? AND height = ? AND mines = ? AND substr(rules, 1, 4) = ?",
            {width, height, mines, digitsOf(category.someSetup().rules).substr(0, 4)}};
}

}  // namespace mines
