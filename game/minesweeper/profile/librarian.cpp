#include "game/minesweeper/profile/librarian.hpp"

#include <future>

#include "game/minesweeper/profile/library/ended_saves.hpp"
#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/library/training.hpp"

namespace mines {

Librarian::Librarian(common::Store::Lane& lane, const common::Path& dataFolder, const common::Report& report)
    : lane_(lane), file_(dataFolder, report) {}

void Librarian::tidyUp(common::Path gamesFolder) {
    // What fails here is still on the disk, so it isn't unsaved.
    lane_.worker().post([this, gamesFolder = std::move(gamesFolder)] {
        lane_.guarded(file_.path(), [&] {
            file_.takeInReleasedFiles();
            takeInEndedSaves(file_, gamesFolder);
        });
    });
}

void Librarian::change(engine::Callback<void(Database&)> work) {
    lane_.post(file_.path(), [this, work = std::move(work)] { file_.write(work); });
}

void Librarian::readAndWait(const engine::Callback<void(Database&)>& work) {
    std::packaged_task<void()> job([&] { file_.read(work); });
    auto done = job.get_future();
    lane_.worker().post([&] { job(); });
    lane_.worker().drain();
    done.get();
}

void Librarian::keep(Attempt attempt, std::chrono::sys_seconds date, engine::Callback<void()> before,
                     engine::Callback<void()> after) {
    const auto game = std::make_shared<const Attempt>(std::move(attempt));
    lane_.worker().post([this, game, date, before = std::move(before)] {
        unsavedGames_.push_back(recordOf(*game, date));
        before();
    });
    lane_.post(file_.path(), [this, game, date, after = std::move(after)] {
        file_.write([&](Database& database) {
            keepFinishedGame(database, *game, date);
            forgetOldRemovals(database, date);
        });
        unsavedGames_.pop_front();
        after();
    });
}

std::optional<Standing> Librarian::catchUp(std::optional<GameId> watched) {
    return readNow([&](Database& database) { return running_.catchUp(database, watched); });
}

Statistics Librarian::withUnsavedGames() const {
    Statistics all = running_.statistics();
    for (const GameRecord& record : unsavedGames_) all.add(record);
    return all;
}

common::Task<std::optional<Standing>> Librarian::loadStanding(GameId id) {
    return lane_.worker().ask([this, id] { return catchUp(id); });
}

common::Task<Recap> Librarian::loadRecap(const GameRecord& record) {
    return lane_.worker().ask([this, record] {
        catchUp();
        return unsavedGames_.empty() ? running_.statistics().recapFor(record) : withUnsavedGames().recapFor(record);
    });
}

common::Task<DailyResults> Librarian::loadDailies() {
    return lane_.worker().ask([this] {
        catchUp();
        return running_.statistics().dailies();
    });
}

common::Task<Tallies> Librarian::loadStatistics(Scope scope) {
    if (scope != Scope::Here)
        return ask([scope](Database& database) { return statisticsOf(database, scope).tallies(); });
    return lane_.worker().ask([this] {
        catchUp();
        return unsavedGames_.empty() ? running_.statistics().tallies() : withUnsavedGames().tallies();
    });
}

bool Librarian::hasUnsavedReviewOf(std::optional<GameId> game) const {
    return game && std::ranges::any_of(unsavedTraining_, [&](const std::vector<TrainingEntry>& entries) {
               return std::ranges::find(entries, game, reviewedIn) != entries.end();
           });
}

void Librarian::recordTraining(std::vector<TrainingEntry> entries) {
    lane_.worker().post([this, entries = std::move(entries)]() mutable {
        std::erase_if(entries, [this](const TrainingEntry& entry) { return hasUnsavedReviewOf(reviewedIn(entry)); });
        unsavedTraining_.push_back(std::move(entries));
    });
    lane_.post(file_.path(), [this] {
        file_.write([this](Database& database) { mines::recordTraining(database, unsavedTraining_.front()); });
        unsavedTraining_.pop_front();
    });
}

common::Task<Progress> Librarian::loadProgress() {
    return lane_.worker().ask([this] {
        Progress progress = readNow(progressOf);
        for (const auto& entries : unsavedTraining_) progress.addAll(entries);
        return progress;
    });
}

common::Task<std::vector<GameId>> Librarian::listGamesToReview() {
    return lane_.worker().ask([this] {
        std::vector<GameId> ids = readNow(gamesToReview);
        std::erase_if(ids, [this](GameId id) { return hasUnsavedReviewOf(id); });
        return ids;
    });
}

}  // namespace mines
