#include <set>
#include <thread>

#include "game/minesweeper/profile/library/backup.hpp"
#include "game/minesweeper/profile/library/export_run.hpp"
#include "game/minesweeper/profile/library/import_run.hpp"
#include "game/minesweeper/profile/library/schema.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "tests/support/library.hpp"

namespace mines {
namespace {

ImportReport importInto(const TestHome& home, const ImportRequest& request) {
    LibraryProbe library(home);
    return importGames(library.file, request, [](const ImportReport&) {});
}

struct ImportFixture {
    ImportFixture() {
        for (const char* name : {"game.avf", "game.evf", "game.rmv", "v1-mistake.replay"})
            writeFile(folder / "deep" / name, fixture(name));
    }

    ImportReport run(const common::Path& path, NameEncoding encoding = {}) {
        return importInto(home, {{path}, std::move(encoding), false, ++imports});
    }
    ImportReport runAsMine(const common::Path& path) { return importInto(home, {{path}, {}, true, ++imports}); }
    /// It has no date either.
    common::Path gameBy(const std::string& player) const {
        const common::Path file = home.root / "named.rawvf";
        writeFile(file, "Player: " + player +
                            "\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n"
                            "0.00 lc 3 1 (40 8)\n0.00 lr 3 1 (40 8)\n1.00 lc 1 2 (8 24)\n1.00 lr 1 2 (8 24)\n");
        return file;
    }

    TestHome home;
    LibraryProbe library{home};
    common::Path folder = home.root / "archive";
    ImportId imports = 0;
};

TEST_CASE("an imported game comes back as it was read") {
    for (const char* name : {"game.avf", "game.evf", "game.rmv", "game.mvf", "v1.replay", "v2.replay"}) {
        ImportFixture test;
        writeFile(test.home.root / name, fixture(name));
        REQUIRE(test.run(test.home.root / name).imported == 1);
        const Replay original = decodeReplay(fixture(name), name, {}).replay;
        const GameRecord record = test.library.games().at(0).record;
        const Replay kept = test.library.replay(record.id);
        CHECK(kept.log == original.log);
        CHECK(kept.path == original.path);
        CHECK(kept.duration == original.duration);
        CHECK(kept.player == original.player);
        CHECK(kept.format == original.format);
        CHECK(kept.date == original.date);
        CHECK(record.clicks == figuresOf(original).clicks);
    }
}

TEST_CASE_FIXTURE(ImportFixture, "an import keeps the mode, and gives it to a game that was imported without") {
    const auto importInMode = [&](char mode) {
        std::string file = fixture("game.evf");
        file[9] = mode;
        writeFile(home.root / "mode.evf", file);
        return run(home.root / "mode.evf");
    };
    CHECK(importInMode(3).imported == 1);
    const GameId id = library.games().at(0).record.id;
    CHECK(library.replay(id).boardKind == BoardKind::Density);
    CHECK(importInMode(9).mended == 1);
    CHECK(importInMode(9).duplicates == 1);
    CHECK(importInMode(0).duplicates == 1);
    for (const Rules rules : {library.games().at(0).record.setup.rules, library.replay(id).setup().rules}) {
        CHECK(rules.start == StartRule::NoGuess);
        CHECK(rules.guessing == Guessing::Lenient);
    }
}

TEST_CASE_FIXTURE(ImportFixture, "a backup of version 1 is imported") {
    writeFile(home.root / "old.backup", fixture("v1.library"));
    const ImportReport report = run(home.root / "old.backup");
    CHECK(report.failures.empty());
    CHECK(library.games().size() == 5);
}

TEST_CASE_FIXTURE(ImportFixture, "a second import adds nothing, and bad files are named") {
    writeFile(folder / "a-cut.AVF", fixture("game.avf").substr(0, 60));
    writeFile(folder / "board.mbf", fixture("game.mbf"));
    writeFile(folder / "notes.txt", "hello");
    writeFile(folder / "no ending", fixture("game.evf"));
    std::filesystem::create_directory_symlink(folder, folder / "loop");
    const ImportReport first = run(folder);
    CHECK(first.imported + first.duplicates == 5);
    CHECK(first.duplicates > 0);
    REQUIRE(first.failures.size() == 2);
    CHECK(contains(first.failures[0].file, "a-cut"));
    CHECK(contains(first.failures[0].cause, "cut off"));
    CHECK(contains(first.failures[1].cause, "without a game"));
    CHECK(first.otherFiles == 2);

    const auto games = library.games();
    const ImportReport second = run(folder);
    CHECK(second.imported == 0);
    CHECK(second.duplicates == 5);
    CHECK(library.games() == games);
    CHECK(contentsOf(folder / "deep/game.avf") == fixture("game.avf"));
}

TEST_CASE_FIXTURE(ImportFixture, "a set gives its sound replays, even if it is cut off") {
    std::string set("\0\0\2", 3);
    for (const std::string& evf : {std::string("junk"), fixture("game.evf"), fixture("game.evf")}) {
        set += std::string("name") + '\0';
        putNumber(set, std::ssize(evf), 4);
        set += evf + "xx";
    }
    writeFile(home.root / "games.EVFS", set.substr(0, set.size() - 9));
    const ImportReport report = run(home.root / "games.EVFS");
    CHECK(report.imported == 1);
    REQUIRE(report.failures.size() == 2);
    CHECK(contains(report.failures[1].cause, "cut off after 2 replays"));
}

TEST_CASE_FIXTURE(ImportFixture, "two imports at once add each game once") {
    ImportReport first;
    std::thread other([&] { first = importInto(home, {.paths = {folder}, .id = 7}); });
    const ImportReport second = run(folder);
    other.join();
    CHECK(first.problem + second.problem == "");
    CHECK(first.imported + second.imported == std::ssize(library.games()));
    CHECK(first.imported + second.imported + first.duplicates + second.duplicates == 8);
}

TEST_CASE_FIXTURE(ImportFixture, "a damaged replay is tried again for drills, and importing its file mends it") {
    const int games = runAsMine(folder).imported;
    library.run("UPDATE replays SET bytes = CAST(substr(bytes, 1, 40) AS BLOB)");
    const GameId id = library.games().at(0).record.id;
    CHECK(contains(errorFrom([&] { library.replay(id); }), "is damaged"));
    CHECK(std::ssize(library.review()) == games);
    CHECK(run(folder).mended == games);
    CHECK(library.replay(id).log.field);
    CHECK(library.review().empty());
    CHECK_FALSE(library.progress().drills().empty());
}

TEST_CASE_FIXTURE(ImportFixture, "undoing an import takes all that came with it, and frees the disk") {
    library.run("");
    const auto empty = file_size(home.library());
    runAsMine(folder);
    CHECK(totalOf(library.tallies(Scope::Imported)).games > 0);
    CHECK(library.tallies().empty());
    const GameReviews late = reviewGames(library.file, library.file.read(gamesToReview));
    library.review();
    REQUIRE(library.progress().weakest());
    library.file.write([&](Database& database) {
        undoImport(database, imports, {});
        recordTraining(database, late.entries);
    });
    CHECK(library.games().empty());
    CHECK(library.progress().drills().empty());
    CHECK_FALSE(library.progress().weakest());
    CHECK(file_size(home.library()) == empty);
}

TEST_CASE_FIXTURE(ImportFixture, "a name keeps its bytes, so the right encoding corrects it") {
    const common::Path file = gameBy("\xc8\xe2\xe0\xed");
    CHECK(run(file).guessedNames == 1);
    const std::string guessed = library.games().at(0).player;
    CHECK(guessed != "Иван");
    CHECK(run(file, "CP1251").mended == 1);
    CHECK(run(file).duplicates == 1);
    CHECK(library.games().at(0).player == "Иван");
    library.file.write([](Database& database) { rereadNames(database, {}); });
    CHECK(library.games().at(0).player == guessed);
}

TEST_CASE_FIXTURE(ImportFixture, "a name stays text, and a game without a date has none") {
    const std::string name = "a\ufeff'); DROP TABLE games; --";
    REQUIRE(run(gameBy(name)).imported == 1);
    const ListedGame game = library.games({.player = name}).at(0);
    CHECK(game.player == name);
    CHECK_FALSE(game.record.knownDate());
    CHECK(library.games({.period = GameFilter::Range<Day>{kFirstDay, kLastDay}}).empty());
    CHECK(library.games({.hours = GameFilter::Hours{}}).empty());
}

TEST_CASE_FIXTURE(ImportFixture, "a name that damage took comes back from the file, or from a backup") {
    const common::Path file = gameBy("Ann");
    run(file);
    const auto games = library.games();
    writeBackup(library.file, home.root / "all");
    for (const common::Path& source : {file, home.root / "all"}) {
        writeFile(home.library(), contentsOf(home.library()).replace(std::size_t{2} * kLibraryPageSize, 100, 100, 'x'));
        REQUIRE(library.games().at(0).player == "");
        CHECK(run(source).mended == 1);
        CHECK(library.games() == games);
    }
}

TEST_CASE_FIXTURE(ImportFixture, "a game that was played here is known in every format, and no undo deletes it") {
    Attempt attempt = decodeGame(fixture("v1-mistake.replay"), GameFileKind::Replay).attempt;
    attempt.id = 7;
    attempt.shared = true;
    const std::array ids{attempt.id};
    library.file.write([&](Database& database) {
        keepFinishedGame(database, attempt, dateNow());
        addNote(database, {NoteKind::GivenUp, {.id = 8, .setup = attempt.game.board().setup()}});
    });
    const common::Path out = home.root / "out";
    for (const ReplayFormat format : {ReplayFormat::Own, ReplayFormat::Evf, ReplayFormat::Rawvf})
        exportGames(library.file, ids, {out / nameOf(kFormatNames, format), format}, [](const ExportReport&) {});
    CHECK(runAsMine(out).duplicates == 3);

    const TestHome other;
    importInto(other, {{out / "replay"}});
    CHECK(LibraryProbe(other).games().at(0).record.shared);
    writeBackup(library.file, home.root / "all");
    importInto(other, {.paths = {home.root / "all"}, .id = 5});
    CHECK(LibraryProbe(other).games() == library.games());

    library.file.write([&](Database& database) { removeGames(database, ids, dateNow()); });
    const ImportReport report = run(out);
    CHECK(report.imported == 1);
    CHECK(totalOf(library.tallies()).givenUp == 1);
    library.file.write([&](Database& database) { undoImport(database, imports, report.earlier); });
    CHECK(library.tallies().empty());
    library.file.write(undoRemoval);
    CHECK(library.replay(7).log == attempt.game.log());
}

TEST_CASE_FIXTURE(ImportFixture,
                  "an aided game's export is known here though its clicks differ, and is practice elsewhere") {
    const Minefield field({3, 2}, std::vector<Cell>{{0, 0}});
    Attempt attempt{.id = 7, .game = Game(GameLog{{field.spec(), {StartRule::NoGuess}, 1}, field}), .practice = true};
    engine::Instant now;
    for (const Move move : {Move{Action::Open, {2, 0}}, {Action::Mark, {0, 1}}, {Action::Open, {0, 1}}})
        attempt.game.play({move, Clicks::of(move.action)}, now += 1s);
    library.file.write([&](Database& database) { keepFinishedGame(database, attempt, dateNow()); });
    for (const ReplayFormat format : {ReplayFormat::Evf, ReplayFormat::Rawvf}) {
        const common::Path out = home.root / nameOf(kFormatNames, format);
        exportGames(library.file, std::array{attempt.id}, {out, format}, [](const ExportReport&) {});
        CHECK(runAsMine(out).duplicates == 1);
        const TestHome other;
        importInto(other, {{out}});
        const GameRecord copy = LibraryProbe(other).games().at(0).record;
        CHECK(copy.outcome == Outcome::Won);
        CHECK(copy.practice);
        CHECK(copy.setup.rules.start == StartRule::NoGuess);
    }
}

TEST_CASE_FIXTURE(ImportFixture, "every format of export names the player, but never on someone else's game") {
    const std::string ownName = "Zoë 100% = 猫";
    Attempt attempt = decodeGame(fixture("v1.replay"), GameFileKind::Replay).attempt;
    attempt.id = 7;
    library.file.write([&](Database& database) { keepFinishedGame(database, attempt, dateNow()); });
    run(folder / "deep" / "v1-mistake.replay");
    runAsMine(gameBy("Ann"));
    std::vector<GameId> ids;
    for (const ListedGame& game : library.games()) ids.push_back(game.record.id);
    for (const ReplayFormat format : {ReplayFormat::Own, ReplayFormat::Evf, ReplayFormat::Rawvf}) {
        const common::Path out = home.root / nameOf(kFormatNames, format);
        exportGames(library.file, ids, {out, format, ownName}, [](const ExportReport&) {});
        std::multiset<std::string> names;
        for (const auto& file : std::filesystem::directory_iterator(out)) names.insert(loadReplay(file).replay.player);
        CHECK(names == std::multiset<std::string>{"", "Ann", ownName});
    }
}

TEST_CASE_FIXTURE(ImportFixture, "undoing a backup's import takes its marks off the games that were there") {
    runAsMine(folder);
    library.run("UPDATE games SET starred = 1");
    library.review();
    writeBackup(library.file, home.root / "all");
    const TestHome other;
    LibraryProbe there(other);
    importInto(other, {{folder}});
    const auto before = there.games();
    const ImportReport report = importInto(other, {.paths = {home.root / "all"}, .id = 5});
    CHECK(there.games() == library.games());
    there.file.write([&](Database& database) { undoImport(database, 5, report.earlier); });
    CHECK(there.games() == before);
    CHECK(there.review().empty());
    CHECK(there.progress().drills().empty());
}

TEST_CASE_FIXTURE(ImportFixture, "an export has every game, and is known again") {
    const int games = run(folder).imported;
    const auto ids =
        library.file.read([](Database& database) { return listGames(database, {.withFirstClickLosses = true}, {}); });
    for (const ReplayFormat format : {ReplayFormat::Own, ReplayFormat::Evf, ReplayFormat::Rawvf}) {
        const common::Path out = home.root / nameOf(kFormatNames, format);
        CHECK(exportGames(library.file, ids, {out, format}, [](const ExportReport&) {}).written == games);
        CHECK(exportGames(library.file, ids, {out, format}, [](const ExportReport&) {}).existing == games);
        const TestHome other;
        CHECK(importInto(other, {{out}}).imported == games);
    }
    CHECK(run(home.root / "replay").duplicates == games);
}

TEST_CASE_FIXTURE(ImportFixture, "a backup is merged into another machine's own games, once, and that can be undone") {
    runAsMine(folder);
    library.add({{resultOf(1, Outcome::Won, 50s)}, {.record = resultOf(3, Outcome::Won), .starred = true}});
    library.review();
    library.file.write([](Database& database) {
        addNote(database, {NoteKind::GivenUp, resultOf(9, Outcome::Unfinished, {})});
        addTrainingEntry(database, LessonDone{Lesson::Holes});
    });
    const common::Path backup = home.root / "all";
    const int games = writeBackup(library.file, backup);
    CHECK(games == std::ssize(library.games()));

    const TestHome other;
    LibraryProbe there(other);
    there.add({{resultOf(2, Outcome::Lost)}});
    CHECK(importInto(other, {.paths = {backup}, .id = 5}).imported == games);
    CHECK(importInto(other, {.paths = {backup}, .id = 6}).duplicates == games);
    const Tally tally = there.tallies().at({kExpert});
    CHECK(tally.ranked.games == 3);
    CHECK(tally.ranked.givenUp == 1);
    CHECK(tally.longestStreak == 1);  // in the order of their dates
    CHECK(there.games({.starredOnly = true}).size() == 1);
    CHECK(there.progress().drills().size() == library.progress().drills().size());
    CHECK(there.progress().lessonsDone().size() == 1);
    for (const ListedGame& game : library.games({.source = GameFilter::Source::Imported}))
        CHECK(there.replay(game.record.id).log == library.replay(game.record.id).log);

    there.file.write([](Database& database) { undoImport(database, 5, {}); });
    CHECK(there.games().size() == 1);
    CHECK(there.tallies().at({kExpert}).ranked.givenUp == 0);
    CHECK(there.progress().lessonsDone().empty());
}

TEST_CASE_FIXTURE(ImportFixture, "a backup that is newer is refused, and a damaged one gives what it can") {
    run(folder);
    const common::Path backup = home.root / "all";
    writeBackup(library.file, backup);
    std::string bytes = contentsOf(backup);
    const TestHome other;
    writeFile(backup, std::string(bytes).replace(63, 1, 1, kLibraryVersion + 1));
    CHECK(contains(importInto(other, {{backup}}).failures.at(0).cause, "newer version"));
    CHECK(LibraryProbe(other).games().empty());
    writeFile(backup, bytes.replace(std::size_t{2} * kLibraryPageSize, 100, 100, 'x'));
    CHECK(contains(importInto(other, {{backup}}).failures.at(0).cause, "the backup is damaged"));
    CHECK(LibraryProbe(other).games().size() == library.games().size());
    CHECK(std::distance(std::filesystem::directory_iterator(other.folders().data), {}) == 1);
    CHECK(contains(run(home.library()).failures.at(0).cause, "the library itself"));
}

}  // namespace
}  // namespace mines
