#include "game/minesweeper/profile/released/released_files.hpp"

#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;

struct ReleasedFile {
    std::string_view name;
    LeftOut (*read)(const common::Path&, Database&);
};

/// Each refers to those before it.
constexpr std::array<ReleasedFile, 4> kReleasedFiles{
    {{"history", [](const common::Path& file, Database& database) { return readHistory(readWhole(file), database); }},
     {"replays", readReplayFolder},
     {"imports", readImportFolder},
     {"training",
      [](const common::Path& file, Database& database) { return readTraining(readWhole(file), database); }}}};

bool isThere(const common::Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

}  // namespace

std::string readWhole(const common::Path& file) {
    return common::readFile(file, std::numeric_limits<int>::max()).value_or("");
}

bool hasReleasedFiles(const common::Path& dataFolder) {
    return std::ranges::any_of(kReleasedFiles,
                               [&](const ReleasedFile& file) { return isThere(dataFolder / file.name); });
}

ReleasedFiles readReleasedFiles(const common::Path& dataFolder, Database& database) {
    database.script("PRAGMA cache_size = -32000");  // ids come in no order, so a long history is all over their index
    ReleasedFiles files;
    for (const auto& [name, read] : kReleasedFiles) {
        if (!isThere(dataFolder / name)) continue;
        try {
            files.taken.push_back({std::string(name), read(dataFolder / name, database)});
        } catch (const std::runtime_error& error) {
            if (database.hasFailed()) throw;
            files.leftAlone.push_back(
                common::trMessage("{file} was left alone: {cause}", {{"file", name}, {"cause", error.what()}}));
            if (name == kReleasedFiles[0].name) break;  // without the history, its replays would be taken for strays
        }
    }
    beginRevision(database);
    return files;
}

void moveAside(const ReleasedFiles& files, const common::Path& dataFolder, const common::Report& report) {
    for (const common::Message& cause : files.leftAlone) report(cause);
    for (const auto& [name, leftOut] : files.taken) {
        common::Path kept = dataFolder / "before-library" / name;
        try {
            if (isThere(kept)) kept = common::freeName(kept.string() + '-');
            common::moveFile(dataFolder / name, kept);
        } catch (const std::system_error& error) {
            kept = dataFolder / name;
            report(common::trMessage("{file} was left alone: {cause}", {{"file", name}, {"cause", error.what()}}));
        }
        if (leftOut.entries == 0) continue;
        if (!leftOut.file.empty()) kept /= leftOut.file;
        report(common::trnMessage("{n} entry of {file} can't be read, and was left out.",
                                  "{n} entries of {file} can't be read, and were left out.", leftOut.entries,
                                  {{"file", kept.string()}}));
    }
}

}  // namespace mines
