#include "game/minesweeper/profile/profile.hpp"

#include <fcntl.h>

#include <utility>

namespace mines {
namespace {

using engine::concat;

constexpr std::size_t kLargestSettings = std::size_t{1} << 20;
constexpr std::size_t kMostWarnings = 20;

std::string newerNotice(const common::Path& file) {
    return concat(file.filename().string(),
                  " is from a newer version, so it is left alone and nothing is saved to it.");
}

}  // namespace

Profile::Profile(common::Folders folders, engine::Log warn, std::function<void()> wake)
    : folders_(std::move(folders)),
      settingsFile_(folders_.config / "settings.ini"),
      replays_(folders_.data / "replays"),
      warn_(std::move(warn)),
      slot_(folders_.data / "games"),
      history_(folders_.data),
      worker_(std::move(wake)) {}

Profile::~Profile() {
    worker_.drain();
    writeUnrecorded();
}

void Profile::notify(std::string_view notice) {
    if (!given_.emplace(notice).second) return;
    warn_(notice);
    notices_.emplace_back(notice);
}

void Profile::interrupt(std::string_view notice) {
    warn_(notice);
    std::erase(notices_, notice);
    notices_.emplace(notices_.begin(), notice);
}

void Profile::notifyLater(std::string notice) {
    worker_.reply([this, notice = std::move(notice)] { notify(notice); });
}

void Profile::flush() {
    worker_.drain();
    deliver();
}

void Profile::guarded(const common::Path& file, const std::function<void()>& job) {
    try {
        job();
    } catch (const common::NewerFile&) {
        notifyLater(newerNotice(file));
    } catch (const std::system_error& error) {
        if (std::exchange(diskFailure_, error.code()) == error.code()) return;
        notifyLater(
            concat("Can't save to the disk, but you can play on. ", error.code().message(), ": ", file.string()));
    } catch (const std::exception& error) {
        notifyLater(concat(file.filename().string(), " was left alone: ", error.what()));
    }
}

Settings Profile::loadSettings() {
    ParsedSettings parsed;
    guarded(settingsFile_, [&] {
        try {
            parsed = parseSettings(common::readFile(settingsFile_, kLargestSettings).value_or(""));
        } catch (const common::DamagedFile& error) {
            notify(concat("settings.ini is damaged: ", error.what(), ". It was kept as ",
                          common::copyAside(settingsFile_).string()));
            std::filesystem::remove(settingsFile_);
        }
    });
    if (parsed.newer) {
        notify(newerNotice(settingsFile_));
    } else {
        parsed.warnings.resize(std::min(parsed.warnings.size(), kMostWarnings));
        for (const std::string& warning : parsed.warnings) notify("settings.ini, " + warning);
    }
    return parsed.settings;
}

std::optional<Attempt> Profile::loadGame() {
    const auto isFinished = [this](GameId id) {
        bool found = false;
        guarded(history_.path(), [&] { found = history_.endsWithResultOf(id); });
        return found;
    };
    std::optional<Attempt> attempt;
    guarded(folders_.data,
            [&] { attempt = slot_.restore(isFinished, [this](std::string_view notice) { notify(notice); }); });
    return attempt;
}

void Profile::changeSettings(const Settings& before, const Settings& after) {
    worker_.post([=, this] {
        guarded(settingsFile_, [&] {
            common::makeFolder(folders_.config);
            const common::File folder(folders_.config, O_RDONLY | O_DIRECTORY);
            folder.lock();
            const auto file = common::readFile(settingsFile_, kLargestSettings);
            if (file && before == after) return;
            common::replaceFile(settingsFile_,
                                withChangedSettings(file.value_or(defaultSettingsFile()), before, after));
        });
    });
}

void Profile::saveGame(std::optional<Attempt> attempt) {
    worker_.post([this, attempt = std::move(attempt), number = ++latestSave_] {
        if (number != latestSave_) return;
        guarded(folders_.data, [&] { attempt ? slot_.write(*attempt) : slot_.clear(); });
    });
}

void Profile::setGameAside(Attempt attempt) {
    worker_.post([this, attempt = std::move(attempt)] {
        guarded(folders_.data, [&] { SaveSlot(folders_.data / "games").write(attempt); });
    });
}

void Profile::keepReplay(GameId id, Replay replay) {
    worker_.post([this, id, replay = std::move(replay)] {
        guarded(replays_.pathOf(id), [&] {
            replays_.put(id, replay);
            replays_.prune(statistics_);
        });
    });
}

void Profile::setStar(const GameRecord& record, bool starred) {
    worker_.post([=, this] { guarded(replays_.pathOf(record.id), [&] { replays_.setStar(record, starred); }); });
}

void Profile::listReplays(std::function<void(std::vector<GameRecord>, std::vector<GameRecord>)> then) {
    worker_.post([this, then = std::move(then)] {
        catchUp({});
        std::vector<GameRecord> starred;
        guarded(folders_.data, [&] { starred = replays_.starred(); });
        worker_.reply(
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
    worker_.post([this, record, then = std::move(then)] {
        unrecorded_.push_back(record);
        writeUnrecorded();
        if (!then) return;
        if (const auto standing = catchUp(record.id)) worker_.reply([then, standing] { then(*standing); });
    });
}

void Profile::loadStatistics(std::function<void(Tallies)> then) {
    worker_.post([this, then = std::move(then)] {
        catchUp({});
        Tallies tallies = statistics_.tallies();
        if (!unrecorded_.empty()) {
            Statistics all = statistics_;
            for (const GameRecord& record : unrecorded_) all.add(record);
            tallies = all.tallies();
        }
        worker_.reply([then, tallies = std::move(tallies)]() mutable { then(std::move(tallies)); });
    });
}

}  // namespace mines
