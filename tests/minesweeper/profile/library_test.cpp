#include "tests/support/library.hpp"
#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/library/schema.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"

namespace mines {
namespace {

struct LibraryFixture {
    /// Each with a replay that has a mistake.
    void play(GameId games) {
        Attempt attempt = decodeGame(fixture("v1-mistake.replay"), GameFileKind::Replay).attempt;
        library.file.write([&](Database& database) {
            for (attempt.id = 1; attempt.id <= games; ++attempt.id)
                keepFinishedGame(database, attempt, now + attempt.id * 1s);
        });
    }
    void remove(const std::vector<GameId>& ids, std::chrono::days later = {}) {
        library.file.write([&](Database& database) { removeGames(database, ids, now + later); });
    }
    std::string listed(const GameFilter& filter = {}, GameOrder order = {}) {
        std::string ids;
        for (const ListedGame& game : library.games(filter, order)) ids += std::to_string(game.record.id);
        return ids;
    }

    std::chrono::sys_seconds now = std::chrono::sys_days{2026y / 6 / 15};
    TestHome home;
    LibraryProbe library{home};
};

}  // namespace

TEST_CASE_FIXTURE(LibraryFixture, "library: version 1 opens whole") {
    writeFile(home.library(), fixture("v1.library"));
    const auto games = library.games();
    REQUIRE(games.size() == 5);
    CHECK(games[4].record == GameRecord{11,
                                        Outcome::Won,
                                        false,
                                        std::chrono::sys_days{2026y / 1 / 1},
                                        {kBeginner, {StartRule::Safe}, 100},
                                        12345ms,
                                        {20, 20},
                                        {18, 5, 2}});
    CHECK(games[2].record.setup.rules == Rules{StartRule::Luck, Flags::Protected, QuestionMarks::Off});
    CHECK(games[0].importedFrom == ReplayFormat::Evf);
    CHECK(library.replay(11).log == decodeReplay(fixture("v1.replay"), "", {}).replay.log);
    CHECK(library.progress().drills().size() == 1);
    CHECK(library.file.read([](Database& database) { return hasOurTables(database); }));
}

TEST_CASE_FIXTURE(LibraryFixture,
                  "library: version 1 is upgraded when it is written to, and then holds lenient games") {
    writeFile(home.library(), fixture("v1.library"));
    const auto version = [&] {
        return library.file.read([](Database& database) { return database.number("PRAGMA user_version"); });
    };
    CHECK(version() == 1);
    GameRecord record = resultOf(99, Outcome::Won);
    record.setup.rules.guessing = Guessing::Lenient;
    library.add({{record}});
    CHECK(version() == kLibraryVersion);
    CHECK(library.games().size() == 6);
    CHECK(library.file.read([](Database& database) { return findGame(database, 99); }).value().record == record);
    CHECK(library.reports.empty());
}

TEST_CASE_FIXTURE(LibraryFixture, "library: version 2 opens whole") {
    writeFile(home.library(), fixture("v2.library"));
    const GameRecord record = library.games().at(0).record;
    CHECK(record.setup.rules.guessing == Guessing::Lenient);
    CHECK(library.replay(record.id).setup() == record.setup);
    CHECK(library.file.read([](Database& database) { return hasOurTables(database); }));
}

TEST_CASE_FIXTURE(LibraryFixture, "library: reading one that isn't there makes no file") {
    CHECK(library.games().empty());
    CHECK_FALSE(exists(home.folders().data));
}

TEST_CASE_FIXTURE(LibraryFixture, "library: every rule comes back as it went in") {
    std::vector<ListedGame> games;
    for (int choice = 0; choice < 4 * 5 * 3 * 8; ++choice) {
        GameRecord record = resultOf(1000 - choice, Outcome::Lost);
        record.setup = {{255, 255, 65'025},
                        {static_cast<StartRule>(choice % 4),
                         static_cast<Flags>(choice / 60 % 2),
                         static_cast<QuestionMarks>(choice / 120 % 2),
                         static_cast<ObviousMines>(choice / 240),
                         {},
                         static_cast<Guessing>(choice / 20 % 3)},
                        ~Seed{}};
        if (const int grade = choice / 4 % 5; grade > 0) record.setup.rules.grade = static_cast<Grade>(grade - 1);
        games.push_back({record});
    }
    library.add(games);
    CHECK(library.games() == games);
}

TEST_CASE_FIXTURE(LibraryFixture, "library: removals are undone one by one, with their figures, for thirty days") {
    play(3);
    library.file.write([](Database& database) {
        addNote(database, {NoteKind::GivenUp, {.id = 9, .setup = findGame(database, 1)->record.setup}});
    });
    library.review();
    remove({2});
    CHECK(listed() == "31");
    CHECK(library.progress().drills().size() == 2);
    CHECK(totalOf(library.tallies()).givenUp == 1);
    remove({1, 3});
    CHECK(library.tallies().empty());
    CHECK_FALSE(library.progress().weakest());
    CHECK(library.file.read(gamesLastRemoved) == 2);

    library.file.write(undoRemoval);
    CHECK(listed() == "31");
    CHECK(totalOf(library.tallies()).givenUp == 1);
    SUBCASE("in time") {
        library.file.write(undoRemoval);
        CHECK(listed() == "321");
        CHECK(library.progress().drills().size() == 3);
    }
    SUBCASE("too late") {
        remove({1}, kRemovedGamesStay + std::chrono::days{1});
        library.file.write(undoRemoval);
        CHECK(library.file.read(gamesLastRemoved) == 0);
        CHECK(listed() == "31");
    }
}

TEST_CASE_FIXTURE(LibraryFixture,
                  "library: whichever page is damaged, the file is kept, and the other games are saved") {
    constexpr GameId kGames = 400;
    play(kGames);
    const std::string sound = contentsOf(home.library());
    const auto readEverything = [](Database& database) {
        for (const GameId id : listGames(database, {}, {})) findKeptReplay(database, id);
        return std::ssize(findGames(database, listGames(database, {}, {})));
    };
    int mended = 0;
    for (std::size_t page = 0; page < sound.size() / kLibraryPageSize; ++page) {
        CAPTURE(page);
        std::string damaged = sound;
        damaged.replace(page * kLibraryPageSize, kLibraryPageSize, kLibraryPageSize, page % 2 == 0 ? '\0' : 'x');
        std::filesystem::remove_all(home.folders().data);
        writeFile(home.library(), damaged);
        LibraryProbe again(home);
        CHECK(again.file.read(readEverything) == kGames);  // a lost row comes back from its replay
        if (again.reports.empty()) continue;
        ++mended;
        CHECK(contains(again.reports, "400 games were saved"));
        CHECK(contentsOf(home.library().string() + ".damaged-1") == damaged);
        again.add({{resultOf(kGames + 1, Outcome::Won)}});
        CHECK(again.games().size() == kGames + 1);
    }
    CHECK(mended > 10);
}

TEST_CASE_FIXTURE(LibraryFixture, "library: cut off, it keeps the games before the cut, and takes new ones") {
    play(400);
    const std::string sound = contentsOf(home.library());
    std::size_t before = 0;
    for (const std::size_t length : {std::size_t{7}, std::size_t{5000}, sound.size() * 3 / 4, sound.size() * 9 / 10}) {
        CAPTURE(length);
        writeFile(home.library(), sound.substr(0, length));
        LibraryProbe again(home);
        again.add({{resultOf(999, Outcome::Won)}});
        CHECK(contains(again.reports, "was damaged"));
        CHECK(again.games().size() >= std::exchange(before, again.games().size()));
    }
    CHECK(before > 250);
}

TEST_CASE_FIXTURE(LibraryFixture, "library: any changed byte costs at most a few games, and no crash") {
    play(30);
    library.review();
    const std::string sound = contentsOf(home.library());
    engine::Random random(1);
    for (int round = 0; round < 150; ++round) {
        std::size_t at = 0;
        while (at < 100 || sound[at] == '\0') at = random.below(static_cast<int>(sound.size()));
        CAPTURE(at);
        std::string damaged = sound;
        damaged[at] = static_cast<char>(random.below(256));
        std::filesystem::remove_all(home.folders().data);
        writeFile(home.library(), damaged);
        LibraryProbe again(home);
        again.add({{resultOf(999, Outcome::Won)}});
        again.progress();
        CHECK(totalOf(again.tallies()).games >= 28);
    }
}

TEST_CASE_FIXTURE(LibraryFixture, "the table filters and sorts") {
    const Day day{2026y / 6 / 15};
    const auto game = [&](GameId id, Outcome outcome, Setup setup, int seconds, int flags) {
        const auto date = momentOf(std::chrono::local_days{day.time_since_epoch()} + std::chrono::hours{245 * id});
        const int threeBv = 10 * static_cast<int>(id);
        return GameRecord{id,
                          outcome,
                          false,
                          date,
                          setup,
                          std::chrono::seconds{seconds},
                          {threeBv, seconds > 0 ? threeBv : 0},
                          {25, flags}};
    };
    library.add(
        {{.record = game(1, Outcome::Won, {kExpert}, 90, 3), .starred = true},
         {game(2, Outcome::Lost, dailySetupOf({day, mainLevelOn(day)}), 5, 0)},
         {.record = game(3, Outcome::Won, {kExpert, {StartRule::Safe}}, 40, 0),
          .importedFrom = ReplayFormat::Avf,
          .player = "Zoe"},
         {.record = game(4, Outcome::Won, {{20, 20, 50}}, 60, 1), .importedFrom = ReplayFormat::Evf, .player = "adam"},
         {game(5, Outcome::Lost, {kExpert}, 0, 0)}});
    using Filter = GameFilter;
    CHECK(listed() == "4321");
    CHECK(listed({.withFirstClickLosses = true}) == "54321");
    CHECK(library.file.read([](Database& database) { return countHiddenGames(database, {}); }) == 1);
    CHECK(listed({.level = Filter::Level::Expert}) == "31");
    CHECK(listed({.level = Filter::Level::Custom}) == "4");
    CHECK(listed({.rules = Filter::RuleSet::Daily}) == "2");
    CHECK(listed({.rules = Filter::RuleSet::Safe}) == "3");
    CHECK(listed({.result = Filter::Result::Won, .flagging = Filter::Flagging::NoFlags}) == "3");
    CHECK(listed({.source = Filter::Source::Own}) == "21");
    CHECK(listed({.starredOnly = true}) == "1");
    CHECK(listed({.period = Filter::Range<Day>{day + std::chrono::days{20}, day + std::chrono::days{30}}}) == "32");
    CHECK(listed({.hours = Filter::Hours{10, 20}}) == "32");
    CHECK(listed({.hours = Filter::Hours{20, 6}}) == "41");
    CHECK(listed({.player = "zoe"}) == "3");
    CHECK(listed({.threeBv = Filter::Range<int>{20, 30}}) == "32");
    CHECK(listed({.stnb = Filter::Range<int>{10, 30}}) == "3");
    CHECK(listed({}, GameOrder::by(GameColumn::Time)) == "3412");
    CHECK(listed({}, {GameColumn::Time, true}) == "1432");
    CHECK(listed({}, GameOrder::by(GameColumn::TimeOfDay)) == "1234");
    CHECK(listed({}, GameOrder::by(GameColumn::Efficiency)) == "4321");
    CHECK(listed({}, GameOrder::by(GameColumn::Stnb)) == "3142");
    CHECK(listed({}, GameOrder::by(GameColumn::Player)) == "2143");
    CHECK(listed({}, GameOrder::by(GameColumn::Result)) == "4312");
    const FilterChoices choices = library.file.read(filterChoicesOf);
    CHECK(choices.years == std::vector{2026});
    CHECK(choices.players.size() == 2);
}

}  // namespace mines
