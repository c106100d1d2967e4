#include "game/minesweeper/profile/library/puzzles.hpp"
#include "game/minesweeper/profile/library/backup.hpp"
#include "game/minesweeper/profile/library/import_run.hpp"
#include "game/minesweeper/profile/library/schema.hpp"
#include "tests/support/library.hpp"

namespace mines {
namespace {

KeptPuzzle keptPuzzleOf(const std::string& key, PuzzleStanding standing, int second) {
    return {.key = key,
            .source = "source of " + key,
            .state = engine::concat("at ", second),
            .standing = standing,
            .isUnderWay = standing == PuzzleStanding::Begun,
            .date = std::chrono::sys_days{2026y / 6 / 15} + second * 1s};
}

struct PuzzleLibrary {
    void put(const KeptPuzzle& puzzle) {
        library.file.write([&](Database& database) { putPuzzle(database, puzzle); });
    }
    std::vector<KeptPuzzle> list() { return library.file.read(listPuzzles); }
    std::string summary() {
        std::string text;
        for (const KeptPuzzle& puzzle : list())
            text += engine::concat(puzzle.key, static_cast<int>(puzzle.standing), ' ', puzzle.state, "; ");
        return text;
    }
    common::Path backUp() {
        writeBackup(library.file, home.root / "all.backup");
        return home.root / "all.backup";
    }
    ImportReport take(const common::Path& backup, ImportId id) {
        return importGames(library.file, {.paths = {backup}, .id = id}, [](const ImportReport&) {});
    }
    void undo(ImportId id) {
        library.file.write([&](Database& database) { undoImport(database, id, {}); });
    }
    void wipePage(std::size_t page) const {
        std::string bytes = contentsOf(home.library());
        writeFile(home.library(), bytes.replace(page * kLibraryPageSize, kLibraryPageSize, kLibraryPageSize, 'x'));
    }

    TestHome home;
    LibraryProbe library{home};
};

TEST_CASE_FIXTURE(PuzzleLibrary, "kept puzzles: one comes back as it went in, and its standing never falls") {
    CHECK(list().empty());
    KeptPuzzle odd = keptPuzzleOf("'); DROP TABLE puzzles; --", PuzzleStanding::Starred, 5);
    odd.state = std::string("\0\xff\n", 3);
    odd.source.clear();
    put(odd);
    CHECK(list() == std::vector{odd});

    odd = keptPuzzleOf(odd.key, PuzzleStanding::Begun, 1);
    put(odd);
    odd.standing = PuzzleStanding::Starred;
    const KeptPuzzle later = keptPuzzleOf("b", PuzzleStanding::Begun, 1);
    put(later);
    CHECK(list() == std::vector{later, odd});
}

TEST_CASE_FIXTURE(PuzzleLibrary, "kept puzzles: a backup gives the best standing and the later attempt, until undone") {
    using enum PuzzleStanding;
    PuzzleLibrary there;
    for (const auto& puzzle : {keptPuzzleOf("a", Starred, 1), keptPuzzleOf("b", Begun, 8), keptPuzzleOf("c", Begun, 3),
                               keptPuzzleOf("d", Solved, 4)})
        there.put(puzzle);
    for (const auto& puzzle : {keptPuzzleOf("a", Begun, 9), keptPuzzleOf("b", Solved, 2), keptPuzzleOf("c", Solved, 7)})
        put(puzzle);
    const auto before = list();
    CHECK(take(there.backUp(), 1).puzzles == 3);
    CHECK(summary() == "a2 at 9; b1 at 8; c1 at 7; d1 at 4; ");
    CHECK(take(there.backUp(), 2).puzzles == 0);

    PuzzleLibrary third;
    third.take(backUp(), 1);
    CHECK(third.list() == list());

    SUBCASE("untouched") {
        undo(1);
        CHECK(list() == before);
    }
    SUBCASE("what was played since stays, even by a clock that is behind") {
        put(keptPuzzleOf("d", Begun, 0));
        CHECK(list().back().state == "at 0");
        undo(1);
        CHECK(summary() == "a0 at 9; c1 at 7; b1 at 2; d1 at 0; ");
    }
}

TEST_CASE("kept puzzles: an earlier library has none, is left alone by reading, and gains them by writing") {
    for (const char* name : {"v1.library", "v2.library"}) {
        INFO(name);
        PuzzleLibrary old;
        writeFile(old.home.library(), fixture(name));
        const auto games = old.library.games();
        CHECK(old.list().empty());
        PuzzleLibrary other;
        CHECK(other.take(old.backUp(), 1).failures.empty());
        CHECK(other.library.games().size() == games.size());
        CHECK(contentsOf(old.home.library()) == fixture(name));

        old.put(keptPuzzleOf("a", PuzzleStanding::Solved, 1));
        CHECK(old.library.file.read([](Database& database) { return hasOurTables(database); }));
        CHECK(old.library.reports.empty());
        old.wipePage(0);  // it is mended only if the new table begins where it does in a new library
        CHECK(old.summary() == "a1 at 1; ");
        CHECK(old.library.games() == games);

        PuzzleLibrary damaged;
        writeFile(damaged.home.library(), fixture(name));
        damaged.wipePage(0);
        CHECK(damaged.list().empty());
        CHECK(damaged.library.games() == games);
    }
}

TEST_CASE_FIXTURE(PuzzleLibrary, "kept puzzles: version 3 opens whole") {
    writeFile(home.library(), fixture("v3.library"));
    CHECK(list() == std::vector{keptPuzzleOf("a", PuzzleStanding::Starred, 1)});
    CHECK(library.file.read([](Database& database) { return hasOurTables(database); }));
}

TEST_CASE_FIXTURE(PuzzleLibrary, "kept puzzles: a damaged page costs only its own") {
    library.file.write([](Database& database) {
        for (int i = 0; i < 100; ++i) {
            KeptPuzzle puzzle = keptPuzzleOf(std::to_string(i), PuzzleStanding::Solved, i);
            puzzle.source.resize(1000, '.');
            putPuzzle(database, puzzle);
        }
    });
    wipePage(contentsOf(home.library()).find("source of 50") / kLibraryPageSize);
    CHECK(list().size() >= 92);
    CHECK(list().size() < 100);
    CHECK(contains(library.reports, "was damaged"));
}

}  // namespace
}  // namespace mines
