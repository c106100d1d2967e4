#pragma once

#include <deque>

#include "game/common/storage/store.hpp"
#include "game/minesweeper/profile/library/library_file.hpp"
#include "game/minesweeper/profile/library/timeline.hpp"
#include "game/minesweeper/training/progress.hpp"

namespace mines {

/// The library as the window uses it: in order, on a thread of its own, and without throwing. A change that fails is
/// tried again, and meanwhile the statistics and the drills count it as made.
class Librarian {
public:
    /// Its jobs use this object, so `lane` must be drained before it goes.
    Librarian(common::Store::Lane& lane, const common::Path& dataFolder, const common::Report& report);

    /// Takes in what released versions and crashes have left.
    void tidyUp(common::Path gamesFolder);

    void change(engine::Callback<void(Database&)> work);
    /// If the library can't be read, the answer is an empty one.
    template <class Work>
    auto ask(Work work) {
        return lane_.worker().ask([this, work = std::move(work)] { return readNow(work); });
    }
    /// The same, but it waits, and throws.
    void readAndWait(const engine::Callback<void(Database&)>& work);
    /// For an answer without which the player's command can't be carried out.
    void wait() { lane_.worker().drain(); }
    /// For an answer that should be in the next frame if the disk is quick.
    void waitBriefly() { lane_.worker().drain(engine::Millis{30}); }

    /// `before` and `after` run on the library's thread, the second once the game is on the disk.
    void keep(Attempt attempt, std::chrono::sys_seconds date, engine::Callback<void()> before,
              engine::Callback<void()> after);
    /// Of the game that was just kept. Nothing if it couldn't be.
    common::Task<std::optional<Standing>> loadStanding(GameId id);
    common::Task<Recap> loadRecap(const GameRecord& record);
    common::Task<DailyResults> loadDailies();
    common::Task<Tallies> loadStatistics(Scope scope = Scope::Here);

    void recordTraining(std::vector<TrainingEntry> entries);
    common::Task<Progress> loadProgress();
    common::Task<std::vector<GameId>> listGamesToReview();

private:
    // These run on the library's thread, and the members are its own.
    template <class Work>
    auto readNow(const Work& work) {
        std::invoke_result_t<const Work&, Database&> answer{};
        lane_.guarded(file_.path(), [&] { answer = file_.read(work); });
        return answer;
    }
    std::optional<Standing> catchUp(std::optional<GameId> watched = {});
    Statistics withUnsavedGames() const;
    bool hasUnsavedReviewOf(std::optional<GameId> game) const;

    common::Store::Lane& lane_;
    LibraryFile file_;
    RunningStatistics running_;
    std::deque<GameRecord> unsavedGames_;
    std::deque<std::vector<TrainingEntry>> unsavedTraining_;
};

}  // namespace mines
