#include "game/minesweeper/profile/profile.hpp"

namespace mines {

using engine::concat;

Profile::Profile(common::Folders folders, engine::Log warn, std::function<void()> wake)
    : Store(std::move(folders), std::move(warn), std::move(wake)),
      replays_(this->folders().data / "replays"),
      slot_(this->folders().data / "games"),
      history_(this->folders().data) {}

Profile::~Profile() {
    worker().drain();
    writeUnrecorded();
}

std::optional<Attempt> Profile::loadGame() {
    const auto isFinished = [this](GameId id) {
        bool found = false;
        guarded(history_.path(), [&] { found = history_.endsWithResultOf(id); });
        return found;
    };
    std::optional<Attempt> attempt;
    guarded(folders().data,
            [&] { attempt = slot_.restore(isFinished, [this](std::string_view notice) { notify(notice); }); });
    return attempt;
}

void Profile::saveGame(std::optional<Attempt> attempt) {
    post(folders().data, [this, attempt = std::move(attempt), number = ++latestSave_] {
        if (number == latestSave_) attempt ? slot_.write(*attempt) : slot_.clear();
    });
}

void Profile::setGameAside(Attempt attempt) {
    post(folders().data, [this, attempt = std::move(attempt)] { SaveSlot(folders().data / "games").write(attempt); });
}

void Profile::keepReplay(GameId id, Replay replay) {
    post(replays_.pathOf(id), [this, id, replay = std::move(replay)] {
        replays_.put(id, replay);
        replays_.prune(statistics_);
    });
}

void Profile::setStar(const GameRecord& record, bool starred) {
    post(replays_.pathOf(record.id), [=, this] { replays_.setStar(record, starred); });
}

void Profile::listReplays(std::function<void(std::vector<GameRecord>, std::vector<GameRecord>)> then) {
    worker().post([this, then = std::move(then)] {
        catchUp({});
        std::vector<GameRecord> starred;
        guarded(folders().data, [&] { starred = replays_.starred(); });
        worker().reply(
            [then, starred, recent = std::vector(statistics_.recent().rbegin(), statistics_.recent().rend())] {
                then(recent, starred);
            });
    });
}

void Profile::writeUnrecorded() {
    guarded(history_.path(), [this] {
        for (; !unrecorded_.empty(); unrecorded_.pop_front()) history_.append(unrecorded_.front());
    });
}

std::optional<Standing> Profile::catchUp(GameId watched) {
    std::optional<Standing> standing;
    guarded(history_.path(), [&] {
        const auto add = [&](const GameRecord& record) {
            const Standing added = statistics_.add(record);
            if (record.id == watched) standing = added;
        };
        const int damaged = history_.readNew(add, [this] { statistics_ = {}; });
        if (damaged == 0) return;
        notifyLater(concat("The history had ", engine::counted(damaged, "damaged line"),
                           ". The other games are safe; the file as it was is ", history_.repair().string()));
    });
    return standing;
}

void Profile::record(const GameRecord& record, std::function<void(Standing)> then) {
    worker().post([this, record, then = std::move(then)] {
        unrecorded_.push_back(record);
        writeUnrecorded();
        if (!then) return;
        if (const auto standing = catchUp(record.id)) worker().reply([then, standing] { then(*standing); });
    });
    // A result that has been shown should outlive a crash, but a slow disk mustn't hold the last click up for long.
    if (record.outcome != Outcome::Seen) worker().drain(engine::Millis{30});
}

void Profile::loadStatistics(std::function<void(Tallies)> then) {
    worker().post([this, then = std::move(then)] {
        catchUp({});
        Tallies tallies = statistics_.tallies();
        if (!unrecorded_.empty()) {
            Statistics all = statistics_;
            for (const GameRecord& record : unrecorded_) all.add(record);
            tallies = all.tallies();
        }
        worker().reply([then, tallies = std::move(tallies)]() mutable { then(std::move(tallies)); });
    });
}

}  // namespace mines
