#include "game/minesweeper/profile/profile.hpp"

#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "tests/support/boards.hpp"
#include "tests/support/home.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;

GameRecord resultOf(GameId id, Outcome outcome, engine::Millis time = 1s) {
    return {.id = id, .outcome = outcome, .setup = {.seed = id}, .time = time};
}

int gamesIn(Profile& profile) {
    int games = 0;
    profile.loadStatistics([&](const Tallies& tallies) {
        for (const auto& entry : tallies) games += entry.second.ranked.games + entry.second.practice.games;
    });
    profile.flush();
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

/// While it lives, no file can grow past `bytes`, as on a full disk.
struct FullDisk {
    explicit FullDisk(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit limit{bytes, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }

    rlimit before{};
};

}  // namespace

TEST_CASE_FIXTURE(ProfileFixture, "saved game: version 1 opens whole and is written the same") {
    writeFile(home.save(), fixture("v1.save"));
    writeFile(home.clock(), fixture("v1.clock"));
    const Attempt attempt = open()->loadGame().value();
    CHECK(pictureOf(attempt.game.board()) == "F###/#1##/###?");
    CHECK(attempt.game.board().setup() == Setup{{4, 3, 2}, {StartRule::Safe, Flags::Protected}, 5});
    CHECK(attempt.game.clicks() == Clicks{1, 3, 0});
    CHECK(attempt.game.clock().elapsed({}) == 61s);
    CHECK(encodeSave(decodeSave(fixture("v1.save"))) == fixture("v1.save"));
}

TEST_CASE("saved game: seeded random games come back the same at every move") {
    for (Seed seed = 0; seed < 30; ++seed) {
        engine::Random random(seed);
        Attempt attempt{
            seed, Game(Board({{7, 5, 4}, {static_cast<StartRule>(seed % 3), static_cast<Flags>(seed % 2)}, seed})),
            seed % 5 == 0};
        for (engine::Instant now; now < engine::Instant{} + 20s; now += 1s) {
            attempt.game.resume(now - 1s);
            attempt.game.play({Move{static_cast<Action>(random.below(3)), {random.below(7), random.below(5)}}, {1}},
                              now);
            if (attempt.game.board().isOver()) attempt.game.undo(now);
            attempt.game.pause(now);
            const Attempt back = decodeSave(encodeSave(attempt));
            REQUIRE(pictureOf(back.game.board()) == pictureOf(attempt.game.board()));
            REQUIRE(encodeSave(back) == encodeSave(attempt));
        }
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: cut off at any length it is set aside and reported") {
    const std::string file = fixture("v1.save");
    for (std::size_t length = 0; length + 1 < file.size(); ++length) {
        wipe();
        writeFile(home.save(), file.substr(0, length));
        const auto profile = open();
        CHECK_FALSE(profile->loadGame());
        CHECK(contains(profile->notices().at(0), "1.save is damaged"));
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
        CHECK_THROWS_AS(decodeSave(altered), common::DamagedFile);
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: its clock file cut off at any length costs only the thinking time") {
    const std::string file = fixture("v1.clock");
    for (std::size_t length = 0; length < file.size(); ++length) {
        wipe();
        writeFile(home.save(), fixture("v1.save"));
        writeFile(home.clock(), file.substr(0, length));
        const auto profile = open();
        CHECK(profile->loadGame().value().game.clock().elapsed({}) == 2500ms);
        CHECK(profile->notices().size() == (length > 0 ? 1 : 0));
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
    Attempt other = first->loadGame().value();
    CHECK_FALSE(second->loadGame());
    other.id = 78;
    second->saveGame(other);
    first.reset();
    second.reset();
    first = open();
    CHECK(first->loadGame().value().id + open()->loadGame().value().id == 77 + 78);
}

TEST_CASE_FIXTURE(ProfileFixture, "history: version 1 opens whole and is written the same") {
    writeFile(home.history(), fixture("v1.history"));
    std::vector<GameRecord> records;
    std::string written = "minesweeper-history 1\n";
    CHECK(History(home.folders().data).readNew([&](const GameRecord& r) { records.push_back(r); }, [] {}) == 0);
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
        CHECK(profile->notices().size() == (clean ? 0 : 1));
        if (!clean) CHECK(contentsOf(home.history().string() + ".damaged-1").starts_with(file.substr(0, length)));
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "history: copies that write at once lose nothing") {
    const auto play = [this](GameId first) {
        const auto profile = open();
        for (GameId id = first; id < first + 500; ++id) profile->record(resultOf(id, Outcome::Won), [](Standing) {});
    };
    std::thread other(play, 1000);
    play(2000);
    other.join();
    CHECK(gamesIn(*open()) == 1000);
}

TEST_CASE_FIXTURE(ProfileFixture, "profile: files from a newer version are left alone") {
    const std::map<common::Path, std::string> files{{home.settings(), "version = 2\nsound = on\nhologram = on\n"},
                                                    {home.save(), "minesweeper-save 2\nwho knows"},
                                                    {home.history(), "minesweeper-history 2\nwho knows\n"}};
    for (const auto& [path, text] : files) writeFile(path, text);
    auto profile = open();
    CHECK(profile->loadSettings().sound);
    CHECK_FALSE(profile->loadGame());
    profile->changeSettings({}, {.touch = true});
    profile->saveGame(decodeSave(fixture("v1.save")));
    profile->record(resultOf(1, Outcome::Won), [](Standing) {});
    profile->flush();
    CHECK(profile->notices().size() == 3);
    profile.reset();
    for (const auto& [path, text] : files) CHECK(contentsOf(path) == text);
}

TEST_CASE_FIXTURE(ProfileFixture, "profile: settings that aren't text are set aside") {
    const std::string junk("\x01\0\x02", 3);
    writeFile(home.settings(), junk);
    const auto profile = open();
    CHECK(profile->loadSettings() == Settings{});
    CHECK(contains(profile->notices().at(0), "settings.ini.damaged-1"));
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
        profile->saveGame(decodeSave(fixture("v1.save")));
        profile->flush();
    }
    {
        const FullDisk full(fixture("v1.history").size() + 10);
        profile->record(resultOf(1, Outcome::Won));
        profile->flush();
    }
    CHECK(profile->notices().size() == 1);
    CHECK(gamesIn(*profile) == 4);
    CHECK(contentsOf(home.settings()) == fixture("v1.ini"));
    CHECK(contentsOf(home.history()) == fixture("v1.history"));
    profile->record(resultOf(2, Outcome::Won));
    CHECK(gamesIn(*profile) == 5);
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
    CHECK((tally.ranked.games == 15 && tally.ranked.wins == 14 && tally.practice.games == 1));
    CHECK((tally.streak == 2 && tally.longestStreak == 12));
    CHECK((tally.best.size() == 10 && tally.best.front().time == 19s && tally.best.back().time == 27s));
}

}  // namespace mines
