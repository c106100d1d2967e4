#include "game/minesweeper/profile/imports/import_run.hpp"

#include <fcntl.h>
#include <algorithm>
#include <set>

#include "game/common/storage/names.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/replay_folder.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/replay/formats/evfs.hpp"

namespace mines {
namespace {

bool isReplaySet(const common::Path& path) {
    return engine::lowerCase(path.extension().string()) == ".evfs";
}

class ImportRun {
public:
    ImportRun(const common::Path& dataFolder, NameEncoding encoding, std::stop_token stop)
        : ownReplays_(dataFolder / "replays"),
          archive_(dataFolder),
          encoding_(std::move(encoding)),
          stop_(std::move(stop)) {}

    ImportReport run(std::span<const common::Path> paths, const std::function<void(const ImportReport&)>& progress) {
        try {
            archive_.readNew();
            for (const common::Path& path : paths) list(path);
            report_.files = static_cast<int>(sources_.size());
            for (const Source& source : sources_) {
                if (stop_.stop_requested()) break;
                take(source);
                ++report_.filesDone;
                progress(report_);
            }
            writePack();
        } catch (const std::exception& error) {
            report_.problem = error.what();
        }
        return report_;
    }

private:
    struct Source {
        std::string path;  ///< a common::Path takes several times the memory
        bool mustBeReplay = true;
    };

    void fail(const std::string& file, const std::string& cause) {
        report_.failures.push_back({common::readableName(file), cause});
    }

    /// Links to folders aren't followed, since they can make a loop.
    void list(const common::Path& path) {
        std::error_code error;
        if (!std::filesystem::is_directory(path, error)) return sources_.push_back({path});
        std::vector<std::filesystem::directory_entry> entries;
        for (std::filesystem::directory_iterator entry(path, error);
             !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
            entries.push_back(*entry);
        if (error) fail(path, error.message());
        std::ranges::sort(entries);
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
        if (!isReplaySet(source.path)) return takeGame(source, file, source.path, dateOfFile(source.path));
        for (const auto& [name, evf] : set.members) {
            if (!stop_.stop_requested())
                takeGame({engine::concat(source.path, ": ", name)}, evf, "set.evf", dateOfFile(source.path));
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

    void takeGame(const Source& source, std::string_view file, const common::Path& name,
                  std::optional<std::chrono::sys_seconds> date) {
        constexpr std::size_t kPackSize = std::size_t{4} << 20;
        std::optional<LoadedReplay> loaded;
        try {
            loaded = decodeReplay(file, name, encoding_);
        } catch (const std::runtime_error& error) {
            return refuse(source, error.what());
        }
        Replay& replay = loaded->replay;
        if (replay.format == ReplayFormat::Mbf) return refuse(source, "it is a board without a game");
        if (!replay.date) replay.date = date.value_or(dateNow());
        std::error_code ignored;
        const bool isOurs =
            replay.format == ReplayFormat::Own &&
            std::filesystem::exists(ownReplays_.pathOf(decodeGame(file, GameFileKind::Replay).attempt.id), ignored);

        PackedGame game = packGame(std::move(replay));
        if (isOurs || archive_.holds(game.record.id) || !taken_.insert(game.record.id).second)
            return report_.duplicates.push_back(game.record.id);
        if (loaded->caveat) ++report_.guessedNames;
        packBytes_ += game.bytes.size();
        pack_.push_back(std::move(game));
        if (packBytes_ >= kPackSize) writePack();
    }

    void writePack() {
        archive_.add(pack_);
        for (const PackedGame& game : pack_) report_.imported.push_back(game.record.id);
        pack_.clear();
        packBytes_ = 0;
    }

    ReplayFolder ownReplays_;
    ImportArchive archive_;
    NameEncoding encoding_;
    std::stop_token stop_;
    std::vector<Source> sources_;
    std::set<GameId> taken_;
    std::vector<PackedGame> pack_;
    std::size_t packBytes_ = 0;
    ImportReport report_;
};

}  // namespace

bool isCollection(const common::Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored) || isReplaySet(path);
}

ImportReport importGames(std::span<const common::Path> paths, const common::Path& dataFolder,
                         const NameEncoding& encoding, const std::function<void(const ImportReport&)>& progress,
                         const std::stop_token& stop) {
    return ImportRun(dataFolder, encoding, stop).run(paths, progress);
}

}  // namespace mines
