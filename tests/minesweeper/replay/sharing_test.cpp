#include "engine/core/random.hpp"
#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/solver/dealing/grade.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/training/daily.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

SharedBoard dealtBoard(const Setup& setup, Cell start) {
    return {SharedBoard::Source::Dealt, setup, dealMines(setup, start).value(), start};
}

SharedBoard someDealtBoard() {
    return dealtBoard({kIntermediate, {StartRule::Opening}, 0xfedcba9876543210}, {15, 15});
}

std::string complaintAbout(const std::string& text) {
    return errorFrom([&] { findBoardIn(text); });
}

TEST_CASE("a code gives back its board, rules and start, and is short for a standard level") {
    engine::Random random(5);
    for (int round = 0; round < 200; ++round) {
        const BoardSpec spec = std::array{kBeginner, kIntermediate, kExpert, BoardSpec{12, 7, 9}}[round % 4];
        Rules rules{static_cast<StartRule>(1 + random.below(2)),
                    static_cast<Flags>(random.below(2)),
                    static_cast<QuestionMarks>(random.below(2)),
                    static_cast<ObviousMines>(random.below(2)),
                    {},
                    static_cast<Guessing>(random.below(3))};
        if (round % 20 == 1) rules.setGrade(static_cast<Grade>(random.below(4)));
        SharedBoard board =
            dealtBoard({spec, rules, random.next()}, {random.below(spec.width), random.below(spec.height)});
        CHECK(findBoardIn(codeOf(board)) == board);
        std::string spaced = codeOf(board);
        std::ranges::replace(spaced, '-', '\n');
        CHECK(findBoardIn("Hello " + spaced + " again, all") == board);
        CHECK(codeOf(board).size() == (round % 4 == 3 ? 35 : 23));

        board.source = SharedBoard::Source::Mines;
        board.setup.seed = 0;
        if (round % 2 == 0) board.start.reset();
        CHECK(findBoardIn(codeOf(board)) == board);
    }
    const SharedBoard largest = sharedBoardOf(layMines({{255, 255, 9000}}, {}));
    CHECK(findBoardIn("See " + codeOf(largest)) == largest);
    CHECK(findBoardIn(pttCodeOf(largest.field)) == largest);
}

TEST_CASE("a game is shared by its seed if that gives its board, and otherwise by its mines") {
    Game game(GameLog{{kBeginner, {StartRule::Safe}, 3}});
    game.play({Move{Action::Open, {2, 5}}}, {});
    CHECK(sharedBoardOf(game) == dealtBoard(game.log().setup, {2, 5}));

    GameLog foreign = game.log();
    foreign.setup.seed = 4;
    const SharedBoard listed = sharedBoardOf(Game(foreign));
    CHECK(listed.source == SharedBoard::Source::Mines);
    CHECK(listed.field == foreign.field);
    CHECK(listed.start == Cell{2, 5});
}

TEST_CASE("a code is read however it is typed, and is found in a message") {
    const SharedBoard board = someDealtBoard();
    const std::string code = codeOf(board);
    const auto with = [&](char before, std::string_view after) {
        std::string text;
        for (const char letter : code) text += letter == before ? std::string(after) : std::string{letter};
        return text;
    };
    for (const std::string& text : {engine::lowerCase(code), with('-', ""), with('-', " "), with('-', " – "),
                                    with('0', "o"), with('1', "l"), with('1', "I"), "\ufeff " + code + "\r\n",
                                    "Hello there, friend: \"" + code + "\". Beat 12.34 s, if you can-do-it!",
                                    "Après " + with('-', " ") + " merci", "https://example.org/" + code + "?a=1"}) {
        INFO(text);
        CHECK(findBoardIn(text) == board);
    }
    for (const char* text : {"", "Nothing to see in these five words", "state-of-the-art", "2026-03-01"})
        CHECK_FALSE(findBoardIn(text));
}

TEST_CASE("every slip of one symbol, and every swap of two, is caught") {
    std::string code = codeOf(someDealtBoard());
    std::erase(code, '-');
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char symbol : kCodeSymbols) {
            std::string slip = code;
            slip[at] = symbol;
            if (slip != code) CHECK(contains(complaintAbout(inGroups(slip, kCodeGroupLength)), "typing slip"));
            CHECK(contains(complaintAbout(code.substr(0, at) + symbol + code.substr(at)), "21 letters and digits"));
        }
        std::string swapped = code;
        std::swap(swapped[at], swapped[(at + 1) % code.size()]);
        if (swapped != code)
            CHECK(
                contains(complaintAbout("Try " + inGroups(swapped, kCodeGroupLength) + " now, please"), "typing slip"));
        CHECK(contains(complaintAbout(inGroups(code.substr(0, at) + code.substr(at + 1), kCodeGroupLength)),
                       "19 letters and digits"));
    }
}

TEST_CASE("PTT codes, their URLs and MBF in hex") {
    const std::vector<Cell> cells{{6, 0}, {0, 2}, {6, 2}, {1, 3}, {3, 3}, {6, 4}, {0, 7}, {2, 7}, {4, 7}, {8, 8}};
    const Minefield field({9, 9}, cells);
    CHECK(pttCodeOf(field) == "b=1&m=080212g040002k00g");
    for (const char* text : {"b=1&m=080212g040002k00g", "B=1&M=080212G040002K00G",
                             "Look: https://example.org/#/game/board-editor?c=12&m=080212g040002k00g&amp;b=1.",
                             "09 09 00 0A 06 00 00 02 06 02 01 03 03 03 06 04 00 07 02 07 04 07 08 08\n",
                             "0909000a0600000206020103030306040007020704070808"})
        CHECK(findBoardIn(text) == sharedBoardOf(field));

    const Minefield tall = layMines({{9, 16, 20}}, {});
    CHECK(pttCodeOf(tall).starts_with("b=0916&"));
    CHECK(findBoardIn("b=" + pttCodeOf(tall).substr(3)) == sharedBoardOf(tall));

    CHECK(contains(complaintAbout("b=1&m=0802"), "4 characters, and a 9x9 board takes 17"));
    CHECK(contains(complaintAbout("b=1"), "quotes"));
    CHECK(contains(complaintAbout("b=7&m=0"), "b= must be"));
    CHECK(contains(complaintAbout("b=1&m=080212g040002k00z"), "a to v"));
    CHECK(contains(complaintAbout("b=1&m=080212g040002k00h"), "off the board"));
    CHECK(contains(complaintAbout("b=1&m=00000000000000000"), "from 1 to 80 mines"));
    CHECK(contains(complaintAbout("09 09 00 02 06 00 09 02"), "off the board"));
    CHECK(contains(complaintAbout(std::string(kLongestMessage + 1, 'a')), "1 MiB"));
}

TEST_CASE("dates are read as other programs write them") {
    const auto date = std::chrono::local_days{std::chrono::year{2018} / 4 / 17} + 19h + 45min + 57s;
    CHECK(localDateIn("17.4.2018.19:45:57:5503") == date);
    CHECK(localDateIn("2018-04-17T19:45:57") == date);
    for (const char* text : {"", "W30H8M30", "31.4.2018.19:45:57", "17.19:46:00:5576", "1.1.99999999999.0:0:0"})
        CHECK_FALSE(localDateIn(text));
}

TEST_CASE("a challenge's time is read back from the line, in every language") {
    const SharedBoard board = dailyBoardOf({kFirstDay, kBeginner});
    const auto timeIn = [&](const Duel& duel) {
        return findBoardIn("At 12.30 s, or so:\n" + shareLineOf(board, "1970-01-01", duel)).value().timeToBeat;
    };
    for (const common::Language& language : common::installedLanguages()) {
        const InLanguage translated(language.code);
        INFO(language.code);
        CHECK_FALSE(timeIn({}));
        for (const engine::Millis time : {10ms, 10'250ms, 59'990ms, 67'420ms, 3'723'450ms}) {
            CHECK(timeIn({time}) == time);
            CHECK(timeIn({time, time + 1s}) == time);
        }
        CHECK_FALSE(findBoardIn(shareLineOf(board, "", {11s, 10s})));
    }
}

}  // namespace
}  // namespace mines
