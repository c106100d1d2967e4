#include <sys/resource.h>

#include <csignal>
#include <future>
#include <thread>

#include "game/minesweeper/profile/profile.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/library.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;

int gamesIn(Profile& profile) {
    auto loading = profile.library().loadStatistics();
    profile.flush();
    return totalOf(loading.take().value()).games;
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

Attempt lostGame(GameId id) {
    Attempt attempt = releasedGame();
    attempt.id = id;
    attempt.game.play({Move{Action::Open, attempt.game.board().field()->mines().back()}, {.left = 1}}, {});
    REQUIRE(attempt.game.board().isOver());
    return attempt;
}

void finishGame(Profile& profile, GameId id) {
    const Attempt attempt = lostGame(id);
    profile.keepFinishedGame(profile.placeFor(attempt), attempt, dateNow());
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

TEST_CASE_FIXTURE(ProfileFixture, "saved game: one that ended just before a crash doesn't come back, and counts once") {
    Bookmark bookmark;
    const std::string closed = headerOf(GameFileKind::Save) + lastBatch(bookmark, lostGame(77), dateNow());
    for (int crash = 0; crash < 2; ++crash) {
        writeFile(home.save(), closed);
        const auto profile = open();
        CHECK_FALSE(profile->loadGame());
        profile->tidyLibrary();
        CHECK(gamesIn(*profile) == 1);
        CHECK_FALSE(exists(home.save()));
        CHECK(LibraryProbe(home).replay(77).log == lostGame(77).game.log());
    }
}

TEST_CASE_FIXTURE(ProfileFixture, "saved game: it is written while the library is busy") {
    const auto profile = open();
    std::promise<void> seen;
    const auto busy = profile->library().ask([done = seen.get_future().share()](Database&) {
        done.wait();
        return true;
    });
    saveAnew(*profile, releasedGame());
    const bool saved = profile->loadGame().has_value() || exists(home.save());
    seen.set_value();
    CHECK(saved);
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

TEST_CASE_FIXTURE(ProfileFixture, "library: copies that write at once lose nothing, and no replay is ever deleted") {
    constexpr GameId kEach = 530;
    const auto play = [this](GameId first) {
        const auto profile = open();
        for (GameId id = first; id < first + kEach; ++id) finishGame(*profile, id);
    };
    writeFile(home.history(), fixture("v1.history"));
    std::thread other(play, 1000);
    play(2000);
    other.join();
    CHECK(gamesIn(*open()) == 2 * kEach + 3);
    CHECK(LibraryProbe(home).file.read(
              [](Database& database) { return database.number("SELECT count(*) FROM replays"); }) == 2 * kEach);
    CHECK(common::Slot::oldestFirst(home.save().parent_path()).empty());
}

TEST_CASE_FIXTURE(ProfileFixture, "profile: files from a newer version are left alone") {
    std::map<common::Path, std::string> files{{home.settings(), "version = 2\nsound = on\nhologram = on\n"},
                                              {home.save(), "minesweeper-save 3\nwho knows"},
                                              {home.history(), "minesweeper-history 2\nwho knows\n"}};
    for (const auto& [path, text] : files) writeFile(path, text);
    LibraryProbe(home).run("PRAGMA user_version = 4");
    files[home.library()] = contentsOf(home.library());
    auto profile = open();
    CHECK(profile->loadSettings().sound);
    CHECK_FALSE(profile->loadGame());
    profile->changeSettings({}, {.touch = true});
    saveAnew(*profile, releasedGame());
    finishGame(*profile, 1);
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
        finishGame(*profile, 1);
        const int games = gamesIn(*profile);
        const bool unharmed =
            contentsOf(home.settings()) == fixture("v1.ini") && contentsOf(home.history()) == fixture("v1.history");
        CHECK(games == 4);
        CHECK(unharmed);
    }
    CHECK(profile->takeReports().size() == 1);
    finishGame(*profile, 2);
    profile->flush();
    CHECK(gamesIn(*open()) == 5);
    CHECK(open()->loadSettings().touch);
    CHECK(open()->loadGame());
}

}  // namespace mines
