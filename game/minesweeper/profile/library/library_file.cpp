#include "game/minesweeper/profile/library/library_file.hpp"

#include "game/minesweeper/profile/library/salvage.hpp"
#include "game/minesweeper/profile/library/schema.hpp"
#include "game/minesweeper/profile/released/released_files.hpp"

// SQLite keeps connections apart. The folder is locked too, for the two things that happen outside of a transaction:
// moving the released files aside, and replacing a damaged library.
namespace mines {

LibraryFile::LibraryFile(const common::Path& dataFolder, common::Report report)
    : path_(pathIn(dataFolder)), report_(std::move(report)) {}

void LibraryFile::connect(Access access, const Job& job) {
    if (access == Access::Write || std::filesystem::exists(path_)) {
        Database database(path_, Database::IfMissing::Create);
        const bool isEmpty = !isLibrary(database);
        if (isEmpty && access == Access::Write) createLibrary(database);
        if (!isEmpty || access == Access::Write) {
            Transaction transaction(database, access);
            if (access == Access::Write) upgradeLibrary(database);
            job(database);
            return transaction.commit();
        }
    }
    Database empty = emptyLibraryInMemory();
    job(empty);
}

void LibraryFile::mendingDamage(const engine::Callback<void()>& attempt) {
    try {
        return attempt();
    } catch (const common::DamagedFile&) {
        const auto folder = common::lockFolderOf(path_);
        if (const auto salvage = salvageIfDamaged(path_)) {
            report_(common::trnMessage(
                "The library of games was damaged. {n} game was saved from it. The file as it was is {copy}",
                "The library of games was damaged. {n} games were saved from it. The file as it was is {copy}",
                salvage->games, {{"copy", salvage->damagedFile.string()}}));
        }
    }
    attempt();
}

common::Path LibraryFile::pathIn(const common::Path& dataFolder) {
    return dataFolder / "library.sqlite";
}

void LibraryFile::takeInReleasedFiles() {
    const common::Path folder = path_.parent_path();
    if (!tookInReleasedFiles_ && hasReleasedFiles(folder)) {
        mendingDamage([&] {
            const auto lock = common::lockFolderOf(path_);
            ReleasedFiles files;
            connect(Access::Write, [&](Database& database) { files = readReleasedFiles(folder, database); });
            moveAside(files, folder, report_);
        });
    }
    tookInReleasedFiles_ = true;
    standIn_.reset();
}

void LibraryFile::makeStandIn() {
    Database database = emptyLibraryInMemory();
    connect(Access::Read, [&](Database& stored) { stored.copyTo(database); });
    Transaction transaction(database, Access::Write);
    readReleasedFiles(path_.parent_path(), database);
    transaction.commit();
    standIn_ = std::move(database);
}

void LibraryFile::use(Access access, const Job& job) {
    try {
        if (access == Access::Write || !standIn_) takeInReleasedFiles();
    } catch (const std::system_error&) {
        if (access == Access::Write) throw;
        makeStandIn();
    }
    if (standIn_) return job(*standIn_);
    mendingDamage([&] {
        const bool needsFolder = access == Access::Write || std::filesystem::exists(path_);
        const auto lock = needsFolder ? common::lockFolderOf(path_, common::Lock::Shared) : nullptr;
        connect(access, job);
    });
}

}  // namespace mines
