// A puzzle has a row for what was played here, and one for each import that bettered that. So an import is undone by
// deleting its rows. The next move makes one row of them all.
#include "game/minesweeper/profile/library/puzzles.hpp"

#include <algorithm>
#include <map>

#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

void addPuzzleRow(Database& database, const KeptPuzzle& puzzle, std::optional<ImportId> import) {
    database.run("INSERT INTO main.puzzles VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {puzzle.key, puzzle.standing, puzzle.isUnderWay, puzzle.date, import, puzzle.state, puzzle.source});
}

std::vector<KeptPuzzle> puzzlesIn(Database& database, const std::string& schema) {
    std::vector<KeptPuzzle> puzzles;
    if (!hasPuzzleTable(database, schema)) return puzzles;
    std::map<std::string, std::size_t> places;
    Rows row = database.query(engine::concat("SELECT key, standing, under_way, date, state, source FROM ", schema,
                                             ".puzzles ORDER BY date DESC, rowid DESC"));
    while (row.next()) {
        KeptPuzzle puzzle{.key = std::string(row.bytes())};
        puzzle.standing = row.choiceUpTo(PuzzleStanding::Starred);
        puzzle.isUnderWay = row.truth();
        puzzle.date = row.date();
        puzzle.state = row.bytes();
        puzzle.source = row.bytes();
        const auto [place, isLatest] = places.try_emplace(puzzle.key, puzzles.size());
        if (isLatest) {
            puzzles.push_back(std::move(puzzle));
        } else {
            PuzzleStanding& best = puzzles[place->second].standing;
            best = std::max(best, puzzle.standing);
        }
    }
    return puzzles;
}

}  // namespace

void putPuzzle(Database& database, const KeptPuzzle& puzzle) {
    KeptPuzzle kept = puzzle;
    for (Rows row = database.query("SELECT standing FROM puzzles WHERE key = ?", {puzzle.key}); row.next();)
        kept.standing = std::max(kept.standing, row.choiceUpTo(PuzzleStanding::Starred));
    database.run("DELETE FROM puzzles WHERE key = ?", {puzzle.key});
    addPuzzleRow(database, kept, std::nullopt);
}

std::vector<KeptPuzzle> listPuzzles(Database& database) {
    return puzzlesIn(database, "main");
}

int mergePuzzles(Database& database, const std::string& schema, ImportId import) {
    std::vector<KeptPuzzle> theirs = puzzlesIn(database, schema);
    std::erase_if(theirs, [&](const KeptPuzzle& puzzle) {
        return database.number("SELECT max(standing) >= ? AND max(date) >= ? FROM main.puzzles WHERE key = ?",
                               {puzzle.standing, puzzle.date, puzzle.key}) != 0;
    });
    std::ranges::reverse(theirs);  // so that those of one second keep their order
    for (const KeptPuzzle& puzzle : theirs) addPuzzleRow(database, puzzle, import);
    return static_cast<int>(theirs.size());
}

}  // namespace mines
