#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "game/minesweeper/profile/profile.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/home.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;

GameRecord resultOf(GameId id, Outcome outcome, engine::Millis time = 1s) {
    return {.id = id, .outcome = outcome, .setup = {.seed = id}, .time = time};
}

int gamesIn(Profile& profile) {
    int games = 0;
    auto loading = profile.loadStatistics();
    profile.flush();
    const Tallies tallies = loading.take().value();
    for (const auto& entry : tallies) games += entry.second.ranked.games + entry.second.practice.games;
    return games;
}

struct ProfileFixture {
    std::unique_ptr<Profile> open() const {
        return std::make_unique<Profile>(
            home.folders(), [](std::string_view) {}, [] {});
    }
    void wipe() const { fs::remove_all(home.folders().data); }

    TestHome home;
};

Attempt releasedGame(const std::string& name = "v1.save") {
    return decodeGame(fixture(name), GameFileKind::Save).attempt;
}

void saveAnew(Profile& profile, const Attempt& attempt) {
    SavedGame saved = profile.placeFor(attempt);
    profile.saveGame(saved, attempt, {});
}

}  // namespace

TEST_CASE_FIXTURE(ProfileFixture, "saved game: version 1 opens whole") {
    writeFile(home.save(), fixture("v1.save"));
    writeFile(home.clock(), fixture("v1.clock"));
    const Attempt attempt = open()->loadGame().value().attempt;
    CHECK(pictureOf(attempt.game.board()) == "F###/#1##/###?");
    CHECK(attempt.game.board().setup() == Setup{{4, 3, 2}, {StartRule::Safe, Flags::Protected}, 5});
    CHECK(attempt.game.clicks() == Clicks{1, 3, 0});
    CHECK(attempt.game.clock().elapsed({}) == 61s);
    CHECK(attempt.path.size() == 3);
}

TEST_CASE("saved game: one of version 1 whose clicks had drifted from its moves opens as it was seen") {
    const Game game = releasedGame("v1-drifted.save").game;
    CHECK(game.board().cover({0, 5}) == Cover::Flag);
    CHECK(game.moves().size() == 3);
    CHECK(game.clicks() == Clicks{1, 0, 1});
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: cut off at any length it is set aside and reported") {
    const std::string file = fixture("v1.save");
    for (std::size_t length = 0; length + 1 < file.size(); ++length) {
        wipe();
        writeFile(home.save(), file.substr(0, length));
        const auto profile = open();
        CHECK_FALSE(profile->loadGame());
        CHECK(contains(profile->takeReports().at(0), "1.save is damaged"));
        CHECK(contentsOf(home.save().string() + ".damaged-1") == file.substr(0, length));
    }
    writeFile(home.save(), "again");
    open()->loadGame();
    CHECK(contentsOf(home.save().string() + ".damaged-2") == "again");
}

TEST_CASE("saved game: any altered byte is noticed") {
    const std::string file = fixture("v1.save");
    for (std::size_t at = 0; at < file.size(); ++at) {
        std::string altered = file;
        altered[at] ^= 1;
        CHECK_THROWS_AS(decodeGame(altered, GameFileKind::Save), common::DamagedFile);
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: its clock file cut off at any length costs only the thinking time") {
    const std::string file = fixture("v1.clock");
    for (std::size_t length = 0; length < file.size(); ++length) {
        wipe();
        writeFile(home.save(), fixture("v1.save"));
        writeFile(home.clock(), file.substr(0, length));
        const auto profile = open();
        CHECK(profile->loadGame().value().attempt.game.clock().elapsed({}) == 2500ms);
        CHECK(profile->takeReports().size() == (length > 0 ? 1 : 0));
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: one that reached the history just before a crash doesn't come back") {
    writeFile(home.save(), fixture("v1.save"));
    open()->record(resultOf(77, Outcome::Lost));
    CHECK_FALSE(open()->loadGame());
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: two copies never share one") {
    writeFile(home.save(), fixture("v1.save"));
    auto first = open();
    auto second = open();
    auto taken = first->loadGame();
    Attempt other = taken.value().attempt;
    CHECK_FALSE(second->loadGame());
    other.id = 78;
    saveAnew(*second, other);
    taken.reset();
    first.reset();
    second.reset();
    first = open();
    taken = first->loadGame();
    CHECK(taken.value().attempt.id + open()->loadGame().value().attempt.id == 77 + 78);
}

TEST_CASE_FIXTURE(ProfileFixture, "history: version 1 opens whole and is written the same") {
    writeFile(home.history(), fixture("v1.history"));
    std::vector<GameRecord> records;
    std::string written = "minesweeper-history 1\n";
    CHECK(History(home.folders().data).readNew([&](const GameRecord& r) { records.push_back(r); }, [] {}).damaged == 0);
    for (const GameRecord& record : records) written += encodeRecord(record);
    CHECK(written == fixture("v1.history"));
    CHECK(records.at(0) == GameRecord{11,
                                      Outcome::Won,
                                      false,
                                      std::chrono::sys_days{2026y / 1 / 1},
                                      {kBeginner, {StartRule::Safe}, 100},
                                      12345ms,
                                      {20, 20},
                                      {18, 5, 2}});
    CHECK(records.at(2).speed() == 1.5);
    CHECK(records.at(2).efficiency() == 0.75);
}

TEST_CASE_FIXTURE(ProfileFixture, "history: cut off at any length it keeps every whole game and takes new ones") {
    const std::string file = fixture("v1.history");
    for (std::size_t length = 0; length <= file.size(); ++length) {
        CAPTURE(length);
        wipe();
        writeFile(home.history(), file.substr(0, length));
        int whole = 0;
        for (const char* start : {"won 11", "lost 12", "won 13"})
            whole += file.find('\n', file.find(start)) <= length ? 1 : 0;
        const bool clean = length == 0 || file[length - 1] == '\n' || file[length] == '\n';

        const auto profile = open();
        profile->record(resultOf(99, Outcome::Won));
        CHECK(gamesIn(*profile) == whole + 1);
        CHECK(gamesIn(*profile) == whole + 1);
        CHECK(profile->takeReports().size() == (clean ? 0 : 1));
        if (!clean) CHECK(contentsOf(home.history().string() + ".damaged-1").starts_with(file.substr(0, length)));
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "history: copies that write at once lose nothing") {
    const auto play = [this](GameId first) {
        const auto profile = open();
        for (GameId id = first; id < first + 500; ++id) profile->recordResult(resultOf(id, Outcome::Won));
    };
    std::thread other(play, 1000);
    play(2000);
    other.join();
    CHECK(gamesIn(*open()) == 1000);
}

TEST_CASE_FIXTURE(ProfileFixture, "profile: files from a newer version are left alone") {
    const std::map<common::Path, std::string> files{{home.settings(), "version = 2\nsound = on\nhologram = on\n"},
                                                    {home.save(), "minesweeper-save 3\nwho knows"},
                                                    {home.history(), "minesweeper-history 2\nwho knows\n"}};
    for (const auto& [path, text] : files) writeFile(path, text);
    auto profile = open();
    CHECK(profile->loadSettings().sound);
    CHECK_FALSE(profile->loadGame());
    profile->changeSettings({}, {.touch = true});
    saveAnew(*profile, releasedGame());
    const auto standing = profile->recordResult(resultOf(1, Outcome::Won));
    profile->flush();
    CHECK(profile->takeReports().size() == 3);
    profile.reset();
    for (const auto& [path, text] : files) CHECK(contentsOf(path) == text);
}

TEST_CASE_FIXTURE(ProfileFixture, "profile: settings that aren't text are set aside") {
    const std::string junk("\x01\0\x02", 3);
    writeFile(home.settings(), junk);
    const auto profile = open();
    CHECK(profile->loadSettings() == Settings{});
    CHECK(contains(profile->takeReports().at(0), "settings.ini.damaged-1"));
    CHECK(contentsOf(home.settings().string() + ".damaged-1") == junk);
}

TEST_CASE_FIXTURE(ProfileFixture,
                  "profile: a full disk gives one notice and harms nothing and games are written later") {
    writeFile(home.history(), fixture("v1.history"));
    writeFile(home.settings(), fixture("v1.ini"));
    const auto profile = open();
    {
        const FullDisk full(50);
        profile->changeSettings({}, {.touch = true});
        saveAnew(*profile, releasedGame());
        profile->record(resultOf(1, Outcome::Won));
        const int games = gamesIn(*profile);
        const bool unharmed =
            contentsOf(home.settings()) == fixture("v1.ini") && contentsOf(home.history()) == fixture("v1.history");
        CHECK(games == 4);
        CHECK(unharmed);
    }
    CHECK(profile->takeReports().size() == 1);
    profile->record(resultOf(2, Outcome::Won));
    profile->flush();
    CHECK(gamesIn(*open()) == 5);
    CHECK(open()->loadSettings().touch);
    CHECK(open()->loadGame());
}

TEST_CASE_FIXTURE(ProfileFixture, "history: saved again as UTF-16 or with other line ends, it reads whole and grows") {
    for (const std::string_view lineEnd : {"\r\n", "\r", "\n"}) {
        std::string file = lineEnd == "\r" ? "" : "\xff\xfe";
        const bool utf16 = !file.empty();
        for (const char letter : fixture("v1.history")) {
            for (const char each : letter == '\n' ? std::string(lineEnd) : std::string(1, letter))
                file += utf16 ? std::string{each, '\0'} : std::string{each};
        }
        writeFile(home.history(), lineEnd == "\n" ? file + '\n' : file);
        const auto profile = open();
        CHECK(gamesIn(*profile) == 3);
        profile->record(resultOf(99, Outcome::Won));
        CHECK(gamesIn(*profile) == 4);
        CHECK(profile->takeReports().empty());
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "history: sound lines of a later version are kept, also by a repair") {
    const auto line = [](const std::string& start, const std::string& more) {
        const std::string fields =
            "won 21 ranked 1767225600 9 9 10 " + start + " openable marks 7 12345 20 20 18 5 2 " + more;
        return fields + common::checksum(fields) + '\n';
    };
    const std::string sound =
        fixture("v1.history") + line("hexagons", "") + line("safe", "rule-gravity=on ") + line("safe", "mood=calm ");
    writeFile(home.history(), sound + "junk\n");
    const auto profile = open();
    CHECK(gamesIn(*profile) == 4);
    const auto reports = profile->takeReports();
    CHECK(contains(reports.at(0), "2 games in the history are from a newer version"));
    CHECK(contains(reports.at(1), "1 damaged line"));
    CHECK(contentsOf(home.history()) == sound);
}

TEST_CASE_FIXTURE(ProfileFixture, "replay folder: a released star is listed") {
    writeFile(home.folders().data / "replays/1.star", fixture("v1.star"));
    CHECK(open()->replays().starred().at(0).setup.seed == 11);
}

TEST_CASE("statistics: streaks and the ten best times leave practice out") {
    Statistics statistics;
    GameId id = 0;
    for (int seconds = 30; seconds > 18; --seconds) {
        CHECK(statistics.add(resultOf(++id, Outcome::Won, std::chrono::seconds{seconds})).rank == 1);
    }
    statistics.add(resultOf(++id, Outcome::Lost));
    CHECK(statistics.add(resultOf(++id, Outcome::Won, 19s)).rank == 2);
    CHECK_FALSE(statistics.add(resultOf(++id, Outcome::Won, 99s)).rank);
    GameRecord again = resultOf(1, Outcome::Won, 1s);
    again.id = ++id;
    CHECK(statistics.add(again).practice);

    const Tally& tally = statistics.tallies().at({kExpert});
    CHECK(tally.ranked.games == 15);
    CHECK(tally.ranked.wins == 14);
    CHECK(tally.practice.games == 1);
    CHECK(tally.streak == 2);
    CHECK(tally.longestStreak == 12);
    CHECK(tally.best.size() == 10);
    CHECK(tally.best.front().time == 19s);
    CHECK(tally.best.back().time == 27s);
}

}  // namespace mines
