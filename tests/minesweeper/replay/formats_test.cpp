#include <map>

#include "engine/core/random.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/play/session.hpp"
#include "game/minesweeper/play/take_over.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/formats/mode.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/home.hpp"

namespace mines {
namespace {

constexpr std::array kOutsideFixtures{"game.avf", "game.rmv", "game.evf", "game.mvf", "game.rawvf"};

Replay decoded(std::string_view file, const common::Path& name) {
    return decodeReplay(file, name, {}).replay;
}

std::string rawvfWith(std::string_view header, std::string_view events) {
    return engine::concat("Width: 3\nHeight: 2\nMines: 1\n", header, "Board:\n*00\n000\nEvents:\n", events);
}

constexpr std::size_t kModeInEvf = 9;

std::string evfOfMode(int mode) {
    std::string file = fixture("game.evf");
    file[kModeInEvf] = static_cast<char>(mode);
    return file;
}

Board endOf(const Replay& replay) {
    Playback playback(replay);
    playback.seek(static_cast<int>(replay.log.steps.size()));
    return playback.board();
}

std::vector<Cell> openCellsOf(const Board& board) {
    return cellsWhere(board.size(), [&](Cell cell) { return board.isOpen(cell); });
}

/// Plays to the end with careless flags, chords and undos, and seldom steps on a mine.
void playCarelessly(Session& session, engine::Random& random) {
    engine::Instant now;
    const engine::Size size = session.board().size();
    while (!session.board().isOver()) {
        const Cell cell{random.below(size.w), random.below(size.h)};
        const int roll = random.below(20);
        Action action = roll < 7 ? Action::Mark : Action::Open;
        if (session.board().isOpen(cell) && roll >= 3) action = Action::Chord;
        if (action == Action::Open && session.board().needsMines())
            session.supplyMines(dealMines(session.board().setup(), cell).value());
        const auto& field = session.board().field();
        if (action == Action::Open && field && field->isMine(cell) && random.below(30) > 0) continue;
        if (action == Action::Chord && session.board().setup().seed / 16 % 2 == 0) continue;  // so that many are won
        now += engine::Millis{random.below(400)};
        session.followPointer({random.below(200) - 30, random.below(200) - 30}, now);
        session.play({Move{action, cell}, Clicks::of(action)}, now);
        if (session.game().moves().size() > 1 && random.below(60) == 0) session.undo(now);
    }
}

}  // namespace

TEST_CASE("replay formats: the same game reads alike from each, whatever the file is called") {
    for (const std::string name : kOutsideFixtures) {
        for (const std::string calledAs : {name.c_str(), "GAME.MBF", "game"}) {
            INFO(name, " called ", calledAs);
            const Replay replay = decoded(fixture(name), calledAs);
            const ReplaySummary summary = summarise(replay);
            CHECK(replay.format == formatOf(name));
            CHECK(replay.setup().board == BoardSpec{8, 8, 10});
            CHECK(replay.duration == 2500ms);
            CHECK(summary.phase == Phase::Lost);
            CHECK(summary.threeBv == ThreeBv{10, 1});
            CHECK(summary.clicks == Clicks{2, 1, 1});
            CHECK(replay.log.field == decoded(fixture("game.mbf"), calledAs).log.field);
        }
    }
}

TEST_CASE("replay formats: version 1 of our own opens, and a later one is refused") {
    const std::string file = fixture("v1.replay");
    const Replay replay = decoded(file, "");
    CHECK(summarise(replay).phase == Phase::Won);
    CHECK(replay.duration == 1250ms);
    CHECK(contains(errorFrom([] { decoded(common::sealed("minesweeper-replay", 3, ""), ""); }), "newer version"));
}

TEST_CASE("replay formats: a file cut off anywhere is refused, or at least never has another ending") {
    for (const std::string name :
         {"game.avf", "game.rmv", "game.evf", "game.mvf", "game.rawvf", "game.mbf", "v1.replay", "v2.replay"}) {
        const std::string file = fixture(name);
        const Board whole = endOf(decoded(file, name));
        for (std::size_t length = 0; length < file.size(); ++length) {
            INFO(name, " cut to ", length);
            try {
                const Board cut = endOf(decoded(file.substr(0, length), name));
                // Only text can end early and still make sense; the others lose no more than a trailer.
                if (name != "game.rawvf" || cut.isOver()) CHECK(pictureOf(cut) == pictureOf(whole));
            } catch (const std::runtime_error& error) {
                CHECK(std::string_view(error.what()).size() > 10);
            }
        }
    }
}

TEST_CASE("replay formats: names come out as harmless UTF-8") {
    CHECK(common::readableName("\xb2\xe2\xca\xd4") == "测试");
    CHECK(common::readableName("Andr\xe9") == "André");
    CHECK(common::readableName(" Jürgen ") == "Jürgen");
    const std::string cleaned = common::readableName(
        "a\x1b[2J\n\xc2\x9b"
        "z");
    CHECK(!contains(cleaned, "\x1b"));
    CHECK(!contains(cleaned, "\n"));
    CHECK(!contains(cleaned, "\xc2\x9b"));
    CHECK(cleaned.ends_with('z'));
}

TEST_CASE("replay formats: RAWVF reads the same as editors save it") {
    const std::string clean = fixture("game.rawvf");
    std::string saved = "\ufeff";
    for (const std::string_view line : engine::split(clean, '\n'))
        saved += engine::concat("  ", engine::lowerCase(line), " \r\n\r\n");
    CHECK(decoded(saved, "").log == decoded(clean, "").log);
}

TEST_CASE("replay formats: random games under every rule set end alike in each export, played by the classic rules") {
    const TestHome home;
    Profile profile(
        home.folders(), [](std::string_view) {}, [] {});
    std::array<int, 2> wonAndLost{};
    for (Seed seed = 0; seed < 480; ++seed) {
        INFO("seed ", seed);
        const Rules rules{static_cast<StartRule>(seed % 4), static_cast<Flags>(seed / 4 % 2),
                          static_cast<QuestionMarks>(seed / 8 % 2)};
        Preferences preferences({{7, 6, 6}, rules}, profile);
        Session session({seed}, preferences, profile, [](std::string_view) {});
        engine::Random random(seed);
        playCarelessly(session, random);
        const Replay replay = session.replay();
        ++wonAndLost[session.board().phase() == Phase::Won ? 0 : 1];

        CHECK(decoded(exported(replay, ReplayFormat::Mbf), "").log.field == replay.log.field);
        for (const ReplayFormat format : {ReplayFormat::Evf, ReplayFormat::Rawvf}) {
            const Replay copy = decoded(exported(replay, format), "");
            REQUIRE(copy.setup().rules.flags == Flags::Protected);
            CHECK(copy.format == format);
            CHECK(copy.duration == replay.duration);
            CHECK(endOf(copy).phase() == session.board().phase());
            if (session.board().phase() == Phase::Won) CHECK(openCellsOf(endOf(copy)) == openCellsOf(session.board()));
        }
    }
    CHECK(std::min(wonAndLost[0], wonAndLost[1]) > 100);
}

TEST_CASE("replay formats: RAWVF's short times and left-click chords are understood") {
    const std::string flagged = ".00 lc (24 8)\n.00 lr (24 8)\nnumber1 2 1\n0 start\n.50 rc (8 8)\n,5 rr (8 8)\n";
    const Replay byMiddle = decoded(rawvfWith("", flagged + "1. mc (24 8)\n1.00 mr (24 8)\nWon\n"), "a.rawvf");
    CHECK(summarise(byMiddle).phase == Phase::Won);
    CHECK(byMiddle.log.steps.at(1).at == 500ms);
    const std::string leftClick = flagged + "1.00 lc (24 8)\n1.00 lr (24 8)\n";
    CHECK(summarise(decoded(rawvfWith("SuperClick: On\n", leftClick), "a.rawvf")).phase == Phase::Won);
    CHECK(summarise(decoded(rawvfWith("SuperClick: Off\n", leftClick), "a.rawvf")).phase == Phase::Playing);
}

TEST_CASE("replay formats: a rule or an event of RAWVF that isn't understood is refused by its line") {
    for (const char* rule : {"SuperFlag: On\n", "NonoMouse: yes\n", "Lives: 3\n", "Wraparound: on\n", "Mode: Hex\n",
                             "Marks: often\n", "hello\n"})
        CHECK(contains(errorFrom([&] { decoded(rawvfWith(rule, ""), "a.rawvf"); }), "line 4: "));
    for (const char* event : {"1.0 dig (8 8)\n", "lc (8 8)\n", "1.x lc (8 8)\n", ". lc (8 8)\n", "hello\n"})
        CHECK(contains(errorFrom([&] { decoded(rawvfWith("", event), "a.rawvf"); }), "line 8: "));
}

TEST_CASE("replay formats: a chosen encoding decides a name, and an assumed one is told") {
    const auto load = [](std::string_view name, const NameEncoding& encoding, std::string_view start = "") {
        return decodeReplay(engine::concat(start, rawvfWith(engine::concat("Player: ", name, '\n'), "")), "a.rawvf",
                            encoding);
    };
    const std::string cat = "\xd0\xa1\xc3\xa8";  // valid UTF-8 as well
    CHECK(load(cat, "GBK").replay.player == "小猫");
    CHECK(!load(cat, "GBK").caveat);
    CHECK(load("R\xf6\xdfler", "windows-1252").replay.player == "Rößler");
    CHECK(contains(load(cat, {}).caveat.value().english, "UTF-8 was assumed"));
    CHECK(contains(load("R\xf6\xdfler", "UTF-8").caveat.value().english, "isn't valid UTF-8"));
    CHECK_FALSE(load("Ann", {}).caveat);
    const LoadedReplay declared = load("Rößler", "GBK", "\ufeff");
    CHECK(declared.replay.player == "Rößler");
    CHECK(!declared.caveat);

    for (const ReplayFormat format : {ReplayFormat::Evf, ReplayFormat::Rawvf}) {
        const Replay ours{.log = decoded(fixture("game.rawvf"), "").log, .player = "小猫"};
        CHECK(decodeReplay(exported(ours, format), "", "GBK").replay.player == "小猫");
    }

    std::string longName = "a";
    for (int letter = 0; letter < 400; ++letter) longName += "猫";
    CHECK(load(longName + "b", {}).replay.player == longName.substr(0, 1000));
    CHECK(load("a" + longName, {}).replay.player == "a" + longName.substr(0, 997));
}

TEST_CASE("replay formats: an EVF export keeps the game's date, in both of its versions") {
    Replay replay = decoded(fixture("game.rawvf"), "");
    replay.date = std::chrono::sys_days{2026y / 3 / 1};
    for (const engine::Millis duration : {replay.duration, engine::Millis{5h}}) {
        replay.duration = duration;
        CHECK(decoded(exported(replay, ReplayFormat::Evf), "").date == replay.date);
    }
}

TEST_CASE("replay formats: RAWVF reads the same with any mix of line ends") {
    const std::string clean = fixture("game.rawvf");
    constexpr std::array kEnds{"\n", "\r", "\r\n", "\r\r\n", "\r"};
    for (std::size_t stride = 0; stride < kEnds.size(); ++stride) {
        std::string mixed;
        std::size_t end = 1;
        for (const std::string_view line : engine::linesOf(clean))
            mixed += engine::concat(line, kEnds[(end += stride) % kEnds.size()]);
        CHECK(decoded(mixed, "").log == decoded(clean, "").log);
    }
    const std::string win = "0 lc (24 8)\r0 lr (24 8)\r.5 rc (8 8)\r.5 rr (8 8)\r1 mc (24 8)\r1 mr (24 8)";
    CHECK(summarise(decoded(rawvfWith("", win), "")).phase == Phase::Won);
    CHECK(decoded(rawvfWith("Skin: \r3.1\r\r\nPlayer: Ann\rLee\n", win), "").player == "Ann Lee");
}

TEST_CASE("replay formats: RAWVF never drops an event that shares a line") {
    for (const char* line : {"0 lc (8 8) 0 lr (8 8)", "0 lc 0 lr (8 8)", "0 start 0 lc (8 8)", "0 lc (8 8)\f0 LR(8 8)"})
        CHECK(contains(errorFrom([&] { decoded(rawvfWith("", line), "a.rawvf"); }), "line 8: each event must"));
    CHECK(contains(errorFrom([] { decoded(rawvfWith("Board: *00\n", ""), "a.rawvf"); }), "line 4: "));
    CHECK(decoded(rawvfWith("", "0 lc (24 8) (l)\n0 lr (24 8) a remark"), "").log.steps.size() == 1);
}

TEST_CASE("replay formats: an archive, a picture or a video is told as such, whatever it is called or holds") {
    const std::string rest = std::string(20, '\0') + fixture("game.rawvf") + std::string(20, '\0');
    const std::map<std::string, std::string> messages{{"PK\x03\x04", "it is a zip archive. Unpack it"},
                                                      {"\x1f\x8b\x08", "it is a gzip archive. Unpack it"},
                                                      {"\3757zXZ", "it is an xz archive"},
                                                      {std::string(257, 'a') + "ustar", "it is a tar archive"},
                                                      {"\x89PNG\r\n", "it is a PNG picture. A board can't be read"},
                                                      {"\xff\xd8\xff\xe0", "it is a JPEG picture"},
                                                      {"BM", "it is a BMP picture"},
                                                      {"....ftypisom", "it is a video"},
                                                      {"<!DOCTYPE html>\n", "it is a web page"}};
    for (const auto& message : messages) {
        for (const char* name : {"", "game.avf"})
            CHECK(contains(errorFrom([&] { decoded(message.first + rest, name); }), message.second));
    }
    CHECK(contains(errorFrom([] { decoded("BMW and other words", ""); }), "none of the formats"));
}

TEST_CASE("replay formats: each mode of EVF is read, and survives a conversion") {
    using enum StartRule;
    const std::map<int, Mode> modes{{0, {Safe}},
                                    {1, {.practice = true}},
                                    {3, {.boardKind = BoardKind::Density}},
                                    {4, {Opening}},
                                    {5, {NoGuess}},
                                    {6, {NoGuess, Guessing::Strict}},
                                    {7, {Safe, Guessing::Strict}},
                                    {8, {Safe, Guessing::Fair}},
                                    {9, {NoGuess, Guessing::Lenient}},
                                    {10, {Safe, Guessing::Lenient}}};
    for (const auto& [number, mode] : modes) {
        const Replay replay = decoded(evfOfMode(number), "");
        CHECK(modeOf(replay) == mode);
        CHECK(exported(replay, ReplayFormat::Evf)[kModeInEvf] == number);
    }
    for (const int number : {2, 11, 16})
        CHECK(contains(errorFrom([&] { decoded(evfOfMode(number), "a.evf"); }), "other rules"));
}

TEST_CASE("replay formats: where every guess was safe, none took luck, and playing on is with fair guesses") {
    CHECK(review(decoded(evfOfMode(0), "")).luck < 0.5);
    for (const int number : {9, 10}) {
        const Replay replay = decoded(evfOfMode(number), "");
        CHECK(review(replay).luck == 1);
        CHECK(attemptFrom(replay, 1).game.board().setup().rules.guessing == Guessing::Fair);
        CHECK(sharedBoardOf(Game(replay.log)).setup.rules.guessing == Guessing::Fair);
    }
    CHECK_FALSE(Verdict{.judgement = Judgement::NeedlessGuess, .guessing = Guessing::Lenient}.tookItsChance());
}

TEST_CASE("replay formats: each mode of RAWVF is read, and survives a conversion") {
    const std::map<std::string, Mode> modes{{"Classic", {}},
                                            {"Classic NG", {StartRule::NoGuess}},
                                            {"Eff Boards", {.boardKind = BoardKind::Efficiency}},
                                            {"Density", {.boardKind = BoardKind::Density}},
                                            {"UPK", {.practice = true}},
                                            {"Lucky", {.guessing = Guessing::Fair}}};
    for (const auto& [name, mode] : modes) {
        const std::string line = engine::concat("Mode: ", name, '\n');
        const Replay replay = decoded(rawvfWith(line, "0 lc (40 8)\n0 lr (40 8)\n1.5 lc (8 24)\n1.5 lr (8 24)\n"), "");
        CHECK(summarise(replay).phase == Phase::Won);
        CHECK(replay.duration == 1500ms);
        CHECK(modeOf(replay) == mode);
        CHECK(contains(exported(replay, ReplayFormat::Rawvf), line));
    }
}

TEST_CASE("replay formats: MVF's modes are read") {
    const auto modeFor = [](char number) {
        constexpr std::size_t kModeAfterHeader = 8;
        std::string file = fixture("game.mvf");
        file[(file[27] == '5' ? 74 : 71) + kModeAfterHeader] = number;
        return modeOf(decoded(file, ""));
    };
    CHECK(modeFor(1) == Mode{});
    CHECK(modeFor(2).boardKind == BoardKind::Density);
    CHECK(modeFor(3).practice);
}

TEST_CASE("replay formats: exports keep the rules, the help, the date and the player") {
    Replay replay = decoded(fixture("v1.replay"), "");
    replay.player = "Ann";
    for (int choice = 0; choice < 4 * 4 * 2 * 2; ++choice) {
        INFO("choice ", choice);
        Rules& rules = replay.log.setup.rules;
        rules = {.start = static_cast<StartRule>(choice % 4), .guessing = static_cast<Guessing>(choice / 4 % 4)};
        if (rules.start == StartRule::NoGuess) rules.grade = Grade::Hard;
        replay.practice = choice / 16 % 2 == 1;
        replay.date = choice < 32 ? std::optional(std::chrono::sys_days{2026y / 3 / 1} + 5s) : std::nullopt;
        const std::string evf = exported(replay, ReplayFormat::Evf);
        const std::string rawvf = exported(replay, ReplayFormat::Rawvf);
        for (const Replay& copy : {decoded(evf, ""), decoded(rawvf, "")}) {
            CHECK(copy.practice == replay.practice);
            CHECK(copy.date == replay.date);
            CHECK(copy.player == "Ann");
            CHECK((copy.setup().rules.start == StartRule::NoGuess) == (rules.start == StartRule::NoGuess));
            if (rules.start != StartRule::NoGuess) CHECK(copy.setup().rules.guessing == rules.guessing);
        }
        CHECK(modeOf(decoded(rawvf, "")) == modeOf(replay));
        CHECK(contains(rawvf, "Mode: Classic NG\n") == (rules.start == StartRule::NoGuess));
        CHECK(((evf[1] & 0x20) == 0) == replay.practice);
    }
}

TEST_CASE("replay formats: another program's EVF win that isn't marked as fair is practice") {
    std::string file = exported(decoded(fixture("v1.replay"), ""), ReplayFormat::Evf);
    file[file.find("minesweeper")] = 'W';
    file[kModeInEvf] = 0;
    for (const bool fair : {true, false}) {
        file[1] = fair ? '\xa0' : '\x80';
        CHECK(decoded(file, "").practice == !fair);
    }
}

}  // namespace mines
