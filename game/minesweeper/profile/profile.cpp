#include "game/minesweeper/profile/profile.hpp"

namespace mines {

Profile::Profile(common::Folders folders, engine::Log warn, std::function<void()> wake)
    : Store(std::move(folders), std::move(warn), std::move(wake)),
      replays_(this->folders().data / "replays"),
      history_(this->folders().data),
      training_(this->folders().data),
      imports_(this->folders().data),
      ownGames_(this->folders().data) {}

bool Profile::isNew() const {
    std::error_code ignored;
    return !std::filesystem::exists(settingsFile(), ignored) && !std::filesystem::exists(history_.path(), ignored);
}

Settings Profile::loadSettings() {
    Settings settings = readSettings(kSettingsFormat);
    if (settings.rules.grade && settings.rules.start != StartRule::NoGuess) {
        report(common::trMessage("settings.ini: a grade needs start = no-guess, so it is ignored."));
        settings.rules.grade.reset();
    }
    return settings;
}

/// The process may have died at any point between ending a game and moving its save to the replays.
bool Profile::finishIfEnded(const GameFile& game) {
    const Attempt& attempt = game.attempt;
    bool inHistory = false;
    lane().guarded(history_.path(), [&] { inHistory = history_.endsWithResultOf(attempt.id); });
    if (!attempt.game.board().isOver()) return inHistory && !attempt.recorded;

    GameRecord record = recordOf(attempt);
    record.date = game.date.value_or(record.date);
    if (!inHistory) history_.append(record);
    Bookmark bookmark;
    common::replaceFile(replays_.pathOf(attempt.id),
                        headerOf(GameFileKind::Replay) + lastBatch(bookmark, attempt, record.date));
    return true;
}

std::optional<RestoredGame> Profile::loadGame(std::optional<GameKind> wanted) {
    using Fate = common::Slot::Fate;
    lane().worker().drain();  // what follows uses the worker's members
    const auto fateOf = [&](const GameFile& game) {
        if (finishIfEnded(game)) return Fate::Finished;
        return !wanted || wanted == GameKind::of(game.attempt.game.board().setup()) ? Fate::Resume : Fate::Unwanted;
    };
    const auto slot = std::make_shared<SaveSlot>(gamesFolder());
    std::optional<GameFile> game;
    lane().guarded(gamesFolder(),
                   [&] { game = slot->restore(fateOf, [this](const common::Message& trouble) { report(trouble); }); });
    if (!game) return std::nullopt;
    SavedGame saved{game->attempt.id, slot, game->bookmark.value_or(Bookmark{})};
    if (!wanted && game->attempt.practice && slot->leftOlderSaves()) {
        report(common::trMessage(
            "This game is practice. An older one is saved too, and comes back at a start after this one has ended."));
    }
    return RestoredGame{std::move(game->attempt), std::move(saved)};
}

SavedGame Profile::placeFor(const Attempt& attempt) const {
    return {attempt.id, std::make_shared<SaveSlot>(gamesFolder())};
}

void Profile::addBatch(const SavedGame& saved, std::string batch) {
    lane().worker().post([slot = saved.slot, batch = std::move(batch)] { slot->add(batch); });
}

void Profile::saveGame(SavedGame& saved, const Attempt& attempt, engine::Millis elapsed) {
    std::string batch = nextBatch(saved.bookmark, attempt, elapsed);
    if (batch.empty()) return;
    addBatch(saved, std::move(batch));
    lane().postInstead(queueOf(saved), [slot = saved.slot, id = saved.id] { slot->write(id); });
}

void Profile::discardGame(SavedGame saved) {
    const common::Path queue = queueOf(saved);
    lane().postInstead(queue, [slot = std::move(saved.slot)] { slot->clear(); });
}

void Profile::keepAsReplay(SavedGame saved, const Attempt& attempt, std::chrono::sys_seconds date) {
    addBatch(saved, lastBatch(saved.bookmark, attempt, date));
    lane().postInstead(queueOf(saved), [] {});  // the replay has all that was waiting
    // All replays share a queue, so that on a full disk only the first is tried.
    lane().post(replays_.folder(),
                [this, slot = std::move(saved.slot), id = saved.id] { slot->moveTo(replays_.pathOf(id)); });
    lane().worker().post([this] { lane().guarded(replays_.folder(), [this] { replays_.prune(statistics_); }); });
}

void Profile::setStar(const GameRecord& record, bool starred) {
    lane().postInstead(replays_.pathOf(record.id), [=, this] { replays_.setStar(record, starred); });
}

void Profile::markImported(std::vector<GameId> ids, ImportMark mark) {
    lane().post(imports_.journal().path(), [this, ids = std::move(ids), mark] { imports_.mark(ids, mark); });
}

void Profile::catchUpOnImports() {
    lane().guarded(imports_.journal().path(), [&] {
        const auto [damaged, newer] = imports_.readNew();
        if (newer > 0) {
            report(common::trnMessage(
                "{n} line about imported games is from a newer version. It is kept, but not used.",
                "{n} lines about imported games are from a newer version. They are kept, but not used.", newer));
        }
        if (damaged > 0) {
            report(common::trnMessage(
                "{n} damaged line was taken out of the imported games. The file as it was is {copy}",
                "{n} damaged lines were taken out of the imported games. The file as it was is {copy}", damaged,
                {{"copy", imports_.journal().repair().string()}}));
        }
    });
}

void Profile::readGamesAhead() {
    lane().worker().post([this] {
        lane().guarded(history_.path(), [this] { ownGames_.readNew(); });
        catchUpOnImports();
    });
}

common::Task<AllGames> Profile::listGames() {
    return lane().worker().ask([this] {
        AllGames games;
        std::vector<GameRecord> starred;
        lane().guarded(replays_.folder(), [&] { starred = replays_.starred(); });
        lane().guarded(history_.path(), [&] { games.own = ownGames_.list(starred); });
        catchUpOnImports();
        games.imported.reserve(imports_.games().size());
        std::ranges::remove_copy_if(imports_.games(), std::back_inserter(games.imported), &ImportedGame::removed);
        return games;
    });
}

common::Task<DailyResults> Profile::loadDailies() {
    return lane().worker().ask([this] {
        catchUp({});
        return statistics_.dailies();
    });
}

bool Profile::hasSeen(const Setup& setup) {
    bool begun = false;
    lane().worker().post([&] {
        catchUp({});
        begun = statistics_.hasSeen(setup);
    });
    lane().worker().drain();
    return begun;
}

std::optional<Standing> Profile::catchUp(GameId watched) {
    std::optional<Standing> standing;
    lane().guarded(history_.path(), [&] {
        const auto add = [&](const GameRecord& record) {
            const Standing added = statistics_.add(record);
            if (record.id == watched && record.outcome != Outcome::Seen) standing = added;
        };
        const auto [damaged, newer] = history_.readNew(add, [this] { statistics_ = {}; });
        if (newer > 0) {
            report(common::trnMessage(
                "{n} game in the history is from a newer version. It is kept, but not counted.",
                "{n} games in the history are from a newer version. They are kept, but not counted.", newer));
        }
        if (damaged > 0) {
            report(common::trnMessage("{n} damaged line was taken out of the history. The file as it was is {copy}",
                                      "{n} damaged lines were taken out of the history. The file as it was is {copy}",
                                      damaged, {{"copy", history_.repair().string()}}));
        }
    });
    return standing;
}

void Profile::record(const GameRecord& record) {
    lane().worker().post([this, record] { unrecorded_.push_back(record); });
    lane().post(history_.path(), [this] {
        history_.append(unrecorded_.front());
        unrecorded_.pop_front();
    });
}

common::Task<std::optional<Standing>> Profile::recordResult(const GameRecord& record) {
    this->record(record);
    auto standing = lane().worker().ask([this, id = record.id] { return catchUp(id); });
    // A result that has been shown should outlive a crash, but a slow disk mustn't hold the last click up for long.
    lane().worker().drain(engine::Millis{30});
    return standing;
}

common::Task<Recap> Profile::loadRecap(const GameRecord& record) {
    return lane().worker().ask([this, record] {
        catchUp({});
        return statistics_.recapFor(record);
    });
}

common::Task<Tallies> Profile::loadStatistics() {
    return lane().worker().ask([this] {
        catchUp({});
        if (unrecorded_.empty()) return statistics_.tallies();
        Statistics all = statistics_;
        for (const GameRecord& record : unrecorded_) all.add(record);
        return all.tallies();
    });
}

bool Profile::catchUpOnTraining() {
    bool read = false;
    lane().guarded(training_.journal().path(), [&] {
        const auto [damaged, newer] = training_.readNew();
        read = true;
        if (newer > 0) {
            report(common::trnMessage(
                "{n} line about lessons and drills is from a newer version. It is kept, but not used.",
                "{n} lines about lessons and drills are from a newer version. They are kept, but not used.", newer));
        }
        if (damaged > 0) {
            report(common::trnMessage("{n} damaged line was taken out of the drills. The file as it was is {copy}",
                                      "{n} damaged lines were taken out of the drills. The file as it was is {copy}",
                                      damaged, {{"copy", training_.journal().repair().string()}}));
        }
        training_.tidy();
    });
    return read;
}

void Profile::recordTraining(std::vector<TrainingEntry> entries) {
    lane().worker().post([this, entries] {
        catchUpOnTraining();
        for (const TrainingEntry& entry : entries) training_.add(entry);
    });
    lane().post(training_.journal().path(), [this, entries = std::move(entries)] { training_.append(entries); });
}

common::Task<Progress> Profile::loadProgress() {
    return lane().worker().ask([this] {
        catchUpOnTraining();
        return training_.progress();
    });
}

common::Task<std::vector<UnreviewedGame>> Profile::listUnreviewed() {
    return lane().worker().ask([this] {
        std::vector<UnreviewedGame> games;
        if (!catchUpOnTraining()) return games;
        catchUpOnImports();
        lane().guarded(replays_.folder(), [&] { games = training_.unreviewedOn(replays_, imports_); });
        return games;
    });
}

}  // namespace mines
