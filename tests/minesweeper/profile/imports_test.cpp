#include "game/minesweeper/profile/game_table.hpp"
#include "game/minesweeper/profile/imports/import_run.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "tests/support/home.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

struct ImportFixture {
    ImportFixture() {
        for (const char* name : {"game.avf", "game.evf", "game.rmv", "v1.replay"})
            writeFile(folder / "deep" / name, fixture(name));
    }

    ImportReport run(const common::Path& path) const {
        return importGames({&path, 1}, home.folders().data, {}, [](const ImportReport&) {});
    }
    ImportArchive archive() const {
        ImportArchive read(home.folders().data);
        read.readNew();
        return read;
    }

    TestHome home;
    common::Path folder = home.root / "archive";
};

TEST_CASE("an imported game comes back as it was read") {
    for (const char* name : {"game.avf", "game.evf", "game.rmv", "game.mvf", "v1.replay"}) {
        const ImportFixture test;
        writeFile(test.home.root / name, fixture(name));
        REQUIRE(test.run(test.home.root / name).imported.size() == 1);
        const Replay original = loadReplay(test.home.root / name).replay;
        const ImportArchive archive = test.archive();
        const Replay kept = archive.load(archive.games().at(0));
        CHECK(kept.log == original.log);
        CHECK(kept.path == original.path);
        CHECK(kept.duration == original.duration);
        CHECK(kept.player == original.player);
        CHECK(kept.format == original.format);
        CHECK(kept.date == original.date);
        CHECK(archive.games()[0].record.clicks == figuresOf(original).clicks);
    }
}

TEST_CASE_FIXTURE(ImportFixture, "a second import adds nothing, and bad files are named") {
    writeFile(folder / "a-cut.AVF", fixture("game.avf").substr(0, 60));
    writeFile(folder / "board.mbf", fixture("game.mbf"));
    writeFile(folder / "notes.txt", "hello");
    writeFile(folder / "no ending", fixture("game.evf"));
    std::filesystem::create_directory_symlink(folder, folder / "loop");
    const ImportReport first = run(folder);
    CHECK(first.imported.size() + first.duplicates.size() == 5);
    CHECK_FALSE(first.duplicates.empty());
    REQUIRE(first.failures.size() == 2);
    CHECK(contains(first.failures[0].file, "a-cut"));
    CHECK(contains(first.failures[0].cause, "cut off"));
    CHECK(contains(first.failures[1].cause, "without a game"));
    CHECK(first.otherFiles == 2);

    const std::string index = contentsOf(archive().journal().path());
    const ImportReport second = run(folder);
    CHECK(second.imported.empty());
    CHECK(second.duplicates.size() == 5);
    CHECK(contentsOf(archive().journal().path()) == index);
    CHECK(contentsOf(folder / "deep/game.avf") == fixture("game.avf"));
}

TEST_CASE_FIXTURE(ImportFixture, "a set gives its sound replays, even if it is cut off") {
    std::string set("\0\0\2", 3);
    for (const std::string& evf : {std::string("junk"), fixture("game.evf"), fixture("game.evf")}) {
        set += std::string("name") + '\0';
        putNumber(set, std::ssize(evf), 4);
        set += evf + "xx";
    }
    writeFile(home.root / "games.EVFS", set.substr(0, set.size() - 9));
    const ImportReport report = run(home.root / "games.EVFS");
    CHECK(report.imported.size() == 1);
    REQUIRE(report.failures.size() == 2);
    CHECK(contains(report.failures[1].cause, "cut off after 2 replays"));
}

TEST_CASE_FIXTURE(ImportFixture, "removing frees the disk, and a removed game can be imported again") {
    const std::vector<GameId> ids = run(folder).imported;
    archive().mark(std::span(ids).first(1), ImportMark::Starred);
    archive().mark(std::span(ids).subspan(1), ImportMark::Removed);
    CHECK(archive().games()[0].starred);
    CHECK(archive().holds(ids[0]));
    CHECK(!archive().holds(ids[1]));
    CHECK(archive().load(archive().games()[0]).log.field);
    archive().mark(ids, ImportMark::Removed);
    for (const auto& entry : std::filesystem::directory_iterator(home.folders().data / "imports"))
        CHECK(entry.path().extension() != ".pack");
    CHECK(run(folder).imported == ids);
    CHECK(archive().load(archive().games()[1]).log.field);
}

TEST_CASE_FIXTURE(ImportFixture, "version 1 of the imports opens, and a damaged pack says so") {
    const common::Path pack = home.folders().data / "imports/1.pack";
    writeFile(home.folders().data / "imports/index", fixture("v1.imports"));
    writeFile(pack, fixture("v1.pack"));
    const ImportedGame game = archive().games().at(0);
    CHECK(game.starred);
    CHECK(game.mine);
    CHECK(archive().load(game).log == decodeReplay(fixture("game.evf"), "", {}).replay.log);
    writeFile(pack, fixture("v1.pack").substr(0, 100));
    CHECK(contains(errorFrom([&] { archive().load(game); }), "cut off or altered"));
}

TEST_CASE("the table filters and sorts") {
    const Day day{std::chrono::year{2026} / 6 / 15};
    const auto game = [&](GameId id, Outcome outcome, Setup setup, int seconds, int flags) {
        return GameRecord{
            id,       outcome,    false, day + std::chrono::hours{12 + 240 * id}, setup, std::chrono::seconds{seconds},
            {20, 20}, {25, flags}};
    };
    const AllGames games{
        {{game(1, Outcome::Won, {kExpert}, 90, 3), true}, {game(2, Outcome::Lost, dailySetupOf(day), 5, 0)}},
        {{.record = game(3, Outcome::Won, {kExpert, {StartRule::Safe}}, 40, 0), .player = "Zoe"},
         {.record = game(4, Outcome::Won, {{20, 20, 50}}, 60, 1), .player = "adam"}}};
    const auto listed = [&](const GameFilter& filter, GameOrder order = {}) {
        std::string ids;
        for (const GameRow& row : tableOf(games, filter, order)) ids += std::to_string(row.record->id);
        return ids;
    };
    CHECK(listed({}) == "4321");
    CHECK(listed({.level = GameFilter::Level::Expert}) == "31");
    CHECK(listed({.level = GameFilter::Level::Custom}) == "4");
    CHECK(listed({.rules = GameFilter::RuleSet::Daily}) == "2");
    CHECK(listed({.result = GameFilter::Result::Won, .flagging = GameFilter::Flagging::NoFlags}) == "3");
    CHECK(listed({.source = GameFilter::Source::Own}) == "21");
    CHECK(listed({.starredOnly = true}) == "1");
    CHECK(listed({.period = GameFilter::Period{day + std::chrono::days{19}, day + std::chrono::days{31}}}) == "32");
    CHECK(listed({}, GameOrder::by(GameColumn::Time)) == "2341");
    CHECK(listed({}, {GameColumn::Time, true}) == "1432");
    CHECK(listed({}, GameOrder::by(GameColumn::Efficiency)) == "3241");
    CHECK(listed({}, GameOrder::by(GameColumn::Player)) == "2143");
    CHECK(listed({}, GameOrder::by(GameColumn::Result)) == "4312");
}

}  // namespace
}  // namespace mines
