#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/profile.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/library.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

Minefield fieldOf(const std::vector<std::string>& rows) {
    return *boardOf(rows).field();
}

/// Begins half open, and has each kind of step.
std::string sampleFile(GameFileKind kind) {
    const Board board = boardOf({".*..*", "....."});
    engine::Grid<Cover> covers(board.size(), Cover::Plain);
    covers[{0, 0}] = Cover::Open;
    covers[{4, 1}] = Cover::Question;
    Attempt attempt{.id = 77, .game = Game(GameLog{board.setup(), board.field(), covers}), .practice = true};
    Bookmark bookmark;
    std::string file = headerOf(kind);
    const auto take = [&](const Step& step) {
        attempt.game.take(step);
        attempt.path.push_back({step.at, {static_cast<int>(step.at.count()) / 50, 8}});
        file += nextBatch(bookmark, attempt, step.at);
    };
    take({100ms, markAt({3, 1})});
    take({200ms, Undo{}});
    take({300ms, Gesture{std::nullopt, {.left = 1}}});
    take({400ms, Redeal{fieldOf({"....*", "*...."})}});
    take({500ms, digAt({1, 0}, board)});
    if (kind == GameFileKind::Save) return file;
    attempt.game.take({600ms, digAt({0, 1}, board)});
    attempt.game.advanceClockTo(600ms);
    return file + lastBatch(bookmark, attempt, std::chrono::sys_days{2026y / 3 / 1});
}

std::string oneBatchOf(const std::string& lines) {
    return headerOf(GameFileKind::Save) + lines + "sum " + common::checksum(lines) + '\n';
}

}  // namespace

TEST_CASE("game file: version 2 opens whole, and is written the same") {
    CHECK(sampleFile(GameFileKind::Save) == fixture("v2.save"));
    CHECK(sampleFile(GameFileKind::Replay) == fixture("v2.replay"));

    const Attempt saved = decodeGame(fixture("v2.save"), GameFileKind::Save).attempt;
    CHECK(pictureOf(saved.game.board()) == "11###/####?");
    CHECK(saved.id == 77);
    CHECK(saved.practice);
    CHECK(saved.path.size() == 5);
    CHECK(saved.game.clicks() == Clicks{2, 1, 0});
    CHECK(pictureOf(saved.game.retried().board()) == "1####/####?");

    const Replay replay = decodeReplay(fixture("v2.replay"), "", {}).replay;
    CHECK(summarise(replay).phase == Phase::Lost);
    CHECK(replay.duration == 600ms);
    CHECK(finalFieldOf(replay) == fieldOf({"....*", "*...."}));
    CHECK(contains(errorFrom([&] { exported(replay, ReplayFormat::Evf); }), "half open"));
}

TEST_CASE("game: mines can't be dealt again in a way that changes what shows") {
    Game game(boardOf({".*..*", "....."}));
    game.play(digAt({0, 0}, game.board()), {});
    for (const std::vector<std::string>& rows :
         {std::vector<std::string>{"...**", "....."}, {"**...", "....."}, {".*...", "....."}})
        CHECK_THROWS_AS(game.redeal(fieldOf(rows), {}), std::invalid_argument);
    CHECK(game.log().steps.size() == 1);
}

TEST_CASE("game file: a save cut off anywhere goes on from its last whole batch, and says so") {
    const std::string file = fixture("v2.save");
    const TestHome home;
    for (std::size_t length = file.find("sum ") + 13; length < file.size(); length += 3) {
        for (const std::string& tail : {std::string(), std::string(40, '\0')}) {
            CAPTURE(length);
            const std::string cut = file.substr(0, length) + tail;
            std::size_t batches = 0;
            for (const std::string_view line : engine::split(cut, '\n'))
                batches += line.starts_with("sum ") && line.size() == 12 ? 1 : 0;
            const GameFile game = decodeGame(cut, GameFileKind::Save);
            CHECK(game.attempt.game.log().steps.size() == batches);
            const std::string_view last = engine::split(engine::trimmed(cut), '\n').back();
            const bool endsInSum = last.starts_with("sum ") && last.size() == 12;
            CHECK(game.damaged == !endsInSum);
        }
    }
    writeFile(home.save(), file.substr(0, file.size() - 5));
    Profile profile(
        home.folders(), [](std::string_view) {}, [] {});
    CHECK(profile.loadGame().value().attempt.game.log().steps.size() == 4);
    CHECK(contains(profile.takeReports().at(0), "1.save.damaged-1"));
}

TEST_CASE("game file: any altered byte is noticed") {
    const std::string file = fixture("v2.save");
    for (std::size_t at = file.find('\n'); at < file.size(); ++at) {
        std::string altered = file;
        altered[at] ^= 1;
        try {
            CHECK(decodeGame(altered, GameFileKind::Save).damaged);
        } catch (const std::runtime_error&) {
        }
    }
}

TEST_CASE("game file: a later version's field is passed over, but not its rule or its step") {
    const auto open = [](const std::string& lines) { return decodeGame(oneBatchOf(lines), GameFileKind::Save); };
    CHECK(open("game board=9x9x10 mood=calm\nmark 0 1 1 force=3\n").attempt.game.moves().size() == 1);
    CHECK_THROWS_AS(open("game rule-gravity=on\n"), common::NewerFile);
    CHECK_THROWS_AS(open("game rule-start=hexagons\n"), common::NewerFile);
    CHECK_THROWS_AS(open("game id=1\nteleport 0\n"), common::NewerFile);
}

TEST_CASE("game file: a save that ended but never reached the library is recorded and kept at the next start") {
    const TestHome home;
    writeFile(home.save(),
              headerOf(GameFileKind::Save) + fixture("v2.replay").substr(headerOf(GameFileKind::Replay).size()));
    Profile profile(
        home.folders(), [](std::string_view) {}, [] {});
    CHECK_FALSE(profile.loadGame());
    profile.tidyLibrary();
    profile.flush();
    LibraryProbe library(home);
    CHECK(library.replay(77).log == decodeReplay(fixture("v2.replay"), "", {}).replay.log);
    CHECK(library.games().at(0).record.practice);
    CHECK(library.games().at(0).record.date.time_since_epoch() == 1772323200s);
    CHECK_FALSE(exists(home.save()));
}

}  // namespace mines
