#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/callback.hpp"
#include "game/minesweeper/play/session.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/library.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

/// A session without a window, which can be quit and started again.
struct Sitting {
    void start(const Settings& settings, const Launch& launch) {
        quit();
        profile.emplace(
            home.folders(), [](std::string_view notice) { FAIL_CHECK(std::string(notice)); }, [] {});
        preferences.emplace(settings, *profile);
        session.emplace(launch, *preferences, *profile, [](std::string_view) {});
    }
    void quit() {
        if (!session) return;
        session->saveNow(now);
        profile->finishWriting();
        session.reset();
    }
    void play(Action action, Cell cell) {
        if (action == Action::Open && session->board().needsMines())
            session->supplyMines(dealMines(session->board().setup(), cell).value());
        session->play({Move{action, cell}, Clicks::of(action)}, now);
    }
    void win() {
        for (const Cell cell :
             cellsWhere(session->board().size(), [&](Cell c) { return !session->board().field()->isMine(c); })) {
            while (!session->board().isOver() && !session->board().isOpen(cell))
                play(session->board().canOpen(cell) ? Action::Open : Action::Mark, cell);
        }
    }
    /// The game has just ended for the first time.
    void checkAgreement() {
        profile->flush();
        LibraryProbe library(home);
        const GameRecord line = library.games().at(0).record;
        const Replay replay = library.replay(session->gameId());
        const ReplaySummary summary = summarise(replay);
        REQUIRE(line.id == session->gameId());
        CHECK(replay.log == session->game().log());
        CHECK(summary.phase == session->board().phase());
        CHECK(line.outcome == (summary.phase == Phase::Won ? Outcome::Won : Outcome::Lost));
        CHECK(line.clicks == summary.clicks);
        CHECK(line.clicks == session->game().clicks());
        CHECK(line.threeBv == summary.threeBv);
        CHECK(line.time == replay.duration);
        CHECK(line.practice == replay.practice);
        CHECK(line.date == replay.date);
        for (const ReplayFormat format : {ReplayFormat::Evf, ReplayFormat::Rawvf})
            CHECK(summarise(decodeReplay(exported(replay, format), "", {}).replay).phase == summary.phase);
    }
    void checkReload(const Settings& settings) {
        const Game before = session->game();
        const engine::Millis elapsed = before.clock().elapsed(now);
        const GameId id = session->gameId();
        start(settings, {.seed = before.board().setup().seed + 1000, .resume = true});
        if (before.moves().empty() || before.board().isOver() || before.board().isUntouched()) return;
        REQUIRE(session->gameId() == id);
        CHECK(session->game().log() == before.log());
        CHECK(pictureOf(session->board()) == pictureOf(before.board()));
        CHECK(session->game().clicks() == before.clicks());
        CHECK(session->game().clock().elapsed(now) == elapsed);
    }
    /// Says whether that ended a game for the first time.
    bool actAtRandom(engine::Random& random, const Settings& settings) {
        const Board& board = session->board();
        const Cell cell{random.below(board.size().w), random.below(board.size().h)};
        const bool wasOver = board.isOver();
        const int roll = random.below(100);
        now += engine::Millis{random.below(300)};
        session->followPointer({random.below(200) - 30, random.below(200) - 30}, now);
        if (roll < 15 || (wasOver && roll < 50)) {
            session->undo(now);
            return false;
        }
        if (roll < 19) {
            checkReload(settings);
        } else if (roll < 21 || wasOver) {
            session->restart(now);
        } else if (roll < 22) {
            session->retry(now);
        } else if (roll < 30) {
            session->play({std::nullopt, {.left = random.below(2), .right = random.below(3) - 1}}, now);
        } else if (roll < 55) {
            play(Action::Mark, cell);
        } else if (board.isOpen(cell)) {
            play(Action::Chord, cell);
        } else if (!board.field() || !board.field()->isMine(cell) || roll > 90) {
            play(Action::Open, cell);
        }
        session->autosave(now);
        return !wasOver && session->result() && session->result()->kept;
    }

    TestHome home;
    engine::Instant now;
    std::optional<Profile> profile;
    std::optional<Preferences> preferences;
    std::optional<Session> session;
};

long long bytesWrittenSoFar() {
    std::ifstream counters("/proc/self/io");
    std::string name;
    long long bytes = 0;
    while (counters >> name >> bytes && name != "wchar:") {
    }
    return bytes;
}

}  // namespace

TEST_CASE_FIXTURE(Sitting, "one log: a flag that an undo brings back is in the replay too") {
    start({kBeginner, {StartRule::Opening}}, {1});
    for (int click = 0; click < 3; ++click) play(Action::Mark, {0, 5});
    session->undo(now);
    session->undo(now);
    play(Action::Open, {4, 4});
    play(Action::Chord, {1, 5});
    win();
    checkAgreement();
}

TEST_CASE("one log: under any mix of moves, undos, restarts and reloads, game, save, record and replay agree") {
    std::array<int, 2> wonAndLost{};
    for (Seed seed = 0; seed < 32; ++seed) {
        CAPTURE(seed);
        const Settings settings{{5, 4, 3},
                                {static_cast<StartRule>(seed % 4), static_cast<Flags>(seed / 4 % 2),
                                 static_cast<QuestionMarks>(seed / 8 % 2)}};
        engine::Random random(seed);
        Sitting sitting;
        sitting.start(settings, {seed});
        for (int action = 0; action < 300; ++action) {
            if (!sitting.actAtRandom(random, settings)) continue;
            sitting.checkAgreement();
            ++wonAndLost[sitting.session->board().phase() == Phase::Won ? 0 : 1];
        }
        sitting.quit();
    }
    CHECK(std::min(wonAndLost[0], wonAndLost[1]) > 20);
}

TEST_CASE_FIXTURE(Sitting, "one log: a released save is played on, saved in the new form, and ends in a replay") {
    std::string name;
    SUBCASE("sound") {
        name = "v1.save";
    }
    SUBCASE("with clicks that had drifted from its moves") {
        name = "v1-drifted.save";
    }
    writeFile(home.save(), fixture(name));
    start({}, {.resume = true});
    play(Action::Mark, cellsWhere(session->board().size(), [&](Cell c) { return !session->board().isOpen(c); }).back());
    checkReload({});
    CHECK(contentsOf(home.save()).starts_with(headerOf(GameFileKind::Save)));
    win();
    checkAgreement();
}

TEST_CASE_FIXTURE(Sitting, "one log: no move before the last writes more than a few kilobytes, however long the game") {
    const Settings huge{{255, 255, 3000}, {StartRule::Opening}};
    start(huge, {});
    long long most = 0;
    const auto measure = [&](const engine::Callback<void()>& act) {
        const long long before = bytesWrittenSoFar();
        act();
        session->saveNow(now);
        profile->flush();
        most = std::max(most, bytesWrittenSoFar() - before);
    };
    measure([&] { play(Action::Open, {9, 9}); });
    const Cell mine = session->board().field()->mines().at(0);
    for (int move = 0; move < 40; ++move) {
        for (int sample = 0; sample < 1000; ++sample) {
            now += 31ms;
            session->followPointer({sample, move}, now);
            session->autosave(now);
        }
        if (move == 20) checkReload(huge);
        profile->flush();
        measure([&] { play(Action::Mark, mine); });
    }
    CHECK(file_size(home.save()) > 200'000);
    play(Action::Open, mine);
    CHECK(most > 10'000);
    CHECK(most < 12'000);  // the first move, with the mines
    checkAgreement();
}

}  // namespace mines
