#include "game/minesweeper/profile/library/import_run.hpp"

#include <fcntl.h>

#include <algorithm>
#include <future>
#include <utility>

#include "engine/core/lists.hpp"
#include "game/common/storage/names.hpp"
#include "game/minesweeper/profile/library/backup.hpp"
#include "game/minesweeper/profile/library/imported_game.hpp"
#include "game/minesweeper/profile/library/salvage.hpp"
#include "game/minesweeper/replay/formats/evfs.hpp"

namespace mines {
namespace {

bool isReplaySet(const common::Path& path) {
    return engine::lowerCase(path.extension().string()) == ".evfs";
}

class ImportRun {
public:
    ImportRun(LibraryFile& library, const ImportRequest& request, std::stop_token stop)
        : library_(library), request_(request), stop_(std::move(stop)) {}

    ImportReport run(const engine::Callback<void(const ImportReport&)>& progress) {
        try {
            for (const common::Path& path : request_.paths) list(path);
            report_.files = static_cast<int>(sources_.size());
            for (const Source& source : sources_) {
                if (stop_.stop_requested()) break;
                take(source);
                ++report_.filesDone;
                progress(report_);
            }
            storeAndWait();
        } catch (const std::exception& error) {
            report_.problem = error.what();
        }
        return report_;
    }

private:
    struct Source {
        std::string path;  ///< a common::Path takes several times the memory
        bool mustBeReplay = true;
        bool wasNamed = false;  ///< and not just found in a folder
    };

    void fail(const std::string& file, const std::string& cause) {
        report_.failures.push_back({common::readableName(file), cause});
    }

    /// Links to folders aren't followed, since they can make a loop.
    void list(const common::Path& path) {
        std::error_code error;
        if (!std::filesystem::is_directory(path, error)) return sources_.push_back({path, true, true});
        std::vector<std::filesystem::directory_entry> entries;
        for (std::filesystem::directory_iterator entry(path, error);
             !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
            entries.push_back(*entry);
        if (error) fail(path, error.message());
        engine::sortBy(
            entries, [](const std::filesystem::directory_entry& entry) -> const auto& { return entry.path(); });
        for (const std::filesystem::directory_entry& entry : entries) {
            const bool named = formatOf(entry) || isReplaySet(entry);
            if (stop_.stop_requested()) return;
            if (entry.is_directory(error) && !entry.is_symlink(error)) {
                list(entry);
            } else if (entry.is_regular_file(error) && (named || entry.file_size(error) > 0)) {
                sources_.push_back({entry.path(), named});
            } else if (named) {
                fail(entry.path(), "it isn't a plain file");
            } else {
                ++report_.otherFiles;
            }
        }
    }

    void take(const Source& source) {
        constexpr std::size_t kLargestUnnamed = std::size_t{4} << 20;
        // Closing the library's file here would drop the locks that other threads have on it.
        if (std::error_code ignored; std::filesystem::equivalent(source.path, library_.path(), ignored))
            return refuse(source, "it is the library itself");
        if (source.wasNamed && isBackup(source.path)) return takeBackup(source.path);
        if (source.path.ends_with(kBackupEnding) && isBackup(source.path))
            return fail(source.path, "it is a backup; import it by itself to add its games to yours");
        std::string file;
        ReplaySet set;
        try {
            file = common::File(source.path, O_RDONLY).readRest(source.mustBeReplay ? kLargestReplay : kLargestUnnamed);
            if (isReplaySet(source.path)) set = readEvfs(file);
        } catch (const std::system_error& error) {
            return refuse(source, error.code().message());
        } catch (const std::exception& error) {
            return refuse(source, error.what());
        }
        if (!isReplaySet(source.path)) return takeGame(source, file, source.path);
        for (const auto& [name, evf] : set.members) {
            if (!stop_.stop_requested()) takeGame({engine::concat(source.path, ": ", name)}, evf, "set.evf");
        }
        if (set.cutOff) fail(source.path, "it is cut off after " + engine::counted(std::ssize(set.members), "replay"));
    }

    void refuse(const Source& source, const std::string& cause) {
        if (source.mustBeReplay) {
            fail(source.path, cause);
        } else {
            ++report_.otherFiles;
        }
    }

    void merge(const common::Path& backup) {
        Merge merged = library_.write([&](Database& database) { return mergeBackup(database, backup, request_.id); });
        report_.add({.imported = merged.added,
                     .mended = merged.mended,
                     .duplicates = merged.duplicates,
                     .puzzles = merged.puzzles,
                     .earlier = std::move(merged.earlier)});
    }

    void takeBackup(const common::Path& file) {
        storeAndWait();
        library_.write([](Database&) {});  // so that whatever is wrong after this is the backup's
        try {
            merge(file);
        } catch (const common::NewerFile& error) {
            fail(file, error.what());
        } catch (const common::DamagedFile&) {
            const SalvagedCopy copy(file, library_.path().parent_path() / engine::concat(".mending-", request_.id));
            merge(copy.path());
            fail(file,
                 engine::concat("the backup is damaged; ", engine::counted(copy.games(), "game"), " could be read"));
        }
    }

    void takeGame(const Source& source, std::string_view file, const common::Path& name) {
        constexpr std::size_t kBytesInATransaction = std::size_t{2} << 20;
        std::optional<LoadedReplay> loaded;
        try {
            loaded = decodeReplay(file, name, request_.encoding);
        } catch (const std::runtime_error& error) {
            return refuse(source, error.what());
        }
        if (loaded->replay.format == ReplayFormat::Mbf) return refuse(source, "it is a board without a game");
        waitingBytes_ += waiting_.emplace_back(importedGameOf(std::move(*loaded))).packedReplay.size();
        if (waitingBytes_ >= kBytesInATransaction) store();
    }

    ImportReport receiveAll(Database& database, std::span<const ImportedGame> games) const {
        ImportReport received;
        for (const ImportedGame& game : games) {
            const auto [as, notMine, earlier] = receive(database, game, request_.id);
            if (as == Reception::As::New) ++received.imported;
            if (as == Reception::As::Mended) ++received.mended;
            if (as == Reception::As::Duplicate) ++received.duplicates;
            if (as == Reception::As::New && game.name.isGuessed) ++received.guessedNames;
            if (notMine) received.notMine.push_back(*notMine);
            if (earlier) received.earlier.push_back(*earlier);
        }
        if (request_.mine) setMine(database, received.notMine, true);
        return received;
    }

    /// On another thread, so that the next files are read meanwhile.
    void store() {
        if (storing_.valid()) report_.add(storing_.get());
        if (waiting_.empty()) return;
        storing_ = std::async(std::launch::async, [this, games = std::exchange(waiting_, {})] {
            return library_.write([&](Database& database) { return receiveAll(database, games); });
        });
        waitingBytes_ = 0;
    }

    void storeAndWait() {
        store();
        if (storing_.valid()) report_.add(storing_.get());
    }

    LibraryFile& library_;
    const ImportRequest& request_;
    std::stop_token stop_;
    std::vector<Source> sources_;
    std::vector<ImportedGame> waiting_;
    std::size_t waitingBytes_ = 0;
    ImportReport report_;
    std::future<ImportReport> storing_;
};

}  // namespace

bool isCollection(const common::Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored) || isReplaySet(path) || isBackup(path);
}

void ImportReport::add(const ImportReport& more) {
    files += more.files;
    filesDone += more.filesDone;
    imported += more.imported;
    mended += more.mended;
    duplicates += more.duplicates;
    puzzles += more.puzzles;
    engine::append(notMine, more.notMine);
    engine::append(earlier, more.earlier);
    engine::append(failures, more.failures);
    otherFiles += more.otherFiles;
    guessedNames += more.guessedNames;
    if (!more.problem.empty()) problem = more.problem;
}

ImportReport importGames(LibraryFile& library, const ImportRequest& request,
                         const engine::Callback<void(const ImportReport&)>& progress, const std::stop_token& stop) {
    return ImportRun(library, request, stop).run(progress);
}

}  // namespace mines
