#include "game/minesweeper/profile/library/salvage.hpp"

#include <fcntl.h>

#include <limits>
#include <numeric>

#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;
using engine::concat;

constexpr std::int64_t kFirstRow = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t kLastRow = std::numeric_limits<std::int64_t>::max();

/// False if it finds damage.
bool withoutDamage(const engine::Callback<bool()>& attempt) {
    try {
        return attempt();
    } catch (const common::DamagedFile&) {
        return false;
    }
}

bool isSound(const common::Path& file) {
    return withoutDamage([&] {
        Database database(file, Database::IfMissing::Fail);
        if (!isLibrary(database)) return true;
        Rows verdict = database.query("PRAGMA integrity_check(1)");
        return verdict.next() && verdict.bytes() == "ok" && hasOurTables(database);
    });
}

Database openLeniently(const common::Path& file) {
    Database database(file, Database::IfMissing::Fail);
    database.script("PRAGMA writable_schema = ON");  // which also accepts a file that is cut off
    return database;
}

/// Tables begin on the same pages in every library, so a new one's first page leads to those of a damaged one.
void graftFirstPage(const common::Path& fresh, const common::Path& onto) {
    constexpr std::size_t kPlaceOfLength = 28;
    std::string page = common::File(fresh, O_RDONLY).readAt(0, kLibraryPageSize);
    page.replace(kPlaceOfLength, 4, 4, '\0');  // so that the file's own length holds
    common::File(onto, O_WRONLY).overwrite(page);
}

/// Copies a table by its row numbers, and searches for the far side of each damaged stretch.
class TableSalvager {
public:
    TableSalvager(Database& from, Database& to, std::string_view table)
        : from_(from), to_(to), table_(table), reading_(concat("SELECT rowid, * FROM ", table, " WHERE rowid >= ?")) {}

    void run() {
        while (!withoutDamage([this] { return copyToEnd(); }) && skipDamage()) {
        }
    }

private:
    bool copyToEnd() {
        for (Rows rows = from_.query(reading_, {next_}); next_ < kLastRow && rows.next();) {
            const std::int64_t row = rows.number();
            const SqlValues values = rows.rest();
            std::string marks = "?";
            for (std::size_t column = 1; column < values.size(); ++column) marks += ", ?";
            withoutDamage([&] { return to_.run(concat("INSERT INTO ", table_, " VALUES (", marks, ')'), values) > 0; });
            next_ = std::max(next_, row < kLastRow ? row + 1 : row);
        }
        return true;
    }

    bool canReadFrom(std::int64_t row) {
        return withoutDamage([&] {
            Rows rows = from_.query(reading_, {row});
            return !rows.next() || rows.number() >= row;  // or else its number is damaged
        });
    }

    /// Says whether anything can be read beyond it.
    bool skipDamage() {
        std::int64_t bad = next_;
        std::int64_t good = next_;
        for (std::int64_t stride = 1; good == bad || !canReadFrom(good);
             stride += std::min(stride, kLastRow - stride)) {
            if (good == kLastRow) return false;
            bad = good;
            good = good > kLastRow - stride ? kLastRow : good + stride;
        }
        while (bad + 1 < good) {
            const std::int64_t middle = std::midpoint(bad, good);
            (canReadFrom(middle) ? good : bad) = middle;
        }
        next_ = good;
        return true;
    }

    Database& from_;
    Database& to_;
    std::string_view table_;
    std::string reading_;
    std::int64_t next_ = kFirstRow;
};

/// A replay says all that there is to know of its game but the player's name, and how it counted.
void restoreGamesFromReplays(Database& database) {
    for (const GameId id : database.ids("SELECT game FROM replays WHERE game NOT IN (SELECT id FROM games)")) {
        const auto kept = findKeptReplay(database, id);
        if (!kept) continue;
        ListedGame game{recordOf(kept->attempt, kept->date.value_or(kUnknownDate))};
        game.record.id = id;
        if (isImportedId(id)) game.importedFrom = ReplayFormat::Own;
        addGame(database, game, {.placing = Placing::ByDate});
        if (!game.importedFrom) putOwnReplay(database, *kept);
    }
}

void dropOrphans(Database& database) {
    for (const std::string_view table : kLibraryTables) {
        const std::string orphans = concat("SELECT \"rowid\" FROM pragma_foreign_key_check('", table, "')");
        for (const std::uint64_t row : database.ids(orphans))
            database.run(concat("DELETE FROM ", table, " WHERE rowid = ?"), {row});
    }
}

int copyWhatCanBeRead(const common::Path& file, const common::Path& draft, const common::Path& patched) {
    {
        Database fresh(draft, Database::IfMissing::Create);
        createLibrary(fresh);
    }
    const bool hasSchema = withoutDamage([&] {
        Database damaged = openLeniently(file);
        return hasOurTables(damaged);
    });
    if (!hasSchema) {
        fs::copy_file(file, patched);
        fs::permissions(patched, fs::perms::owner_write, fs::perm_options::add);
        graftFirstPage(draft, patched);
    }
    Database from = openLeniently(hasSchema ? file : patched);
    Database to(draft, Database::IfMissing::Fail);
    to.script("PRAGMA foreign_keys = OFF");
    Transaction transaction(to, Transaction::Access::Write);
    for (const std::string_view table : kLibraryTables) TableSalvager(from, to, table).run();
    restoreGamesFromReplays(to);
    dropOrphans(to);
    transaction.commit();
    return static_cast<int>(to.number("SELECT count(*) FROM games WHERE removed IS NULL"));
}

}  // namespace

// It delegates, so that the folder goes even if the rest throws.
SalvagedCopy::SalvagedCopy(const common::Path& damaged, common::Path workFolder) : SalvagedCopy(std::move(workFolder)) {
    fs::remove_all(folder_);
    common::makeFolder(folder_);
    games_ = copyWhatCanBeRead(damaged, path(), folder_ / "patched");
}

SalvagedCopy::~SalvagedCopy() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::optional<Salvage> salvageIfDamaged(const common::Path& file) {
    if (!fs::exists(file) || isSound(file)) return std::nullopt;
    const SalvagedCopy copy(file, file.parent_path() / ".mending");
    const common::Path aside = common::freeName(concat(file.string(), ".damaged-"));
    fs::create_hard_link(file, aside);
    common::moveFile(copy.path(), file);
    return Salvage{aside, copy.games()};
}

}  // namespace mines
