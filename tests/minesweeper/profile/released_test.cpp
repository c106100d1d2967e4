#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/library/marks.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/library.hpp"

namespace mines {
namespace {

namespace fs = std::filesystem;

std::string checkedLine(const std::string& words) {
    return words + ' ' + common::checksum(words + ' ') + '\n';
}

std::string historyLine(const std::string& outcome, int id, int seconds, const std::string& more = "") {
    return checkedLine(engine::concat(outcome, ' ', id, " ranked ", 1'767'225'600 + id,
                                      " 30 16 99 luck openable marks ", id, ' ', 1000 * seconds, " 20 20 18 5 2",
                                      more));
}

struct ReleasedFixture {
    static std::map<std::string, std::string> everyFile() {
        return {{"history", fixture("v1.history")},          {"training", fixture("v1.training")},
                {"replays/11.replay", fixture("v1.replay")}, {"replays/12.replay", fixture("v2.replay")},
                {"replays/1.star", fixture("v1.star")},      {"imports/index", fixture("v1.imports")},
                {"imports/1.pack", fixture("v1.pack")}};
    }
    void install(const std::map<std::string, std::string>& files) const {
        for (const auto& [name, text] : files) writeFile(data / name, text);
    }
    void installAlone(const std::string& history) const {
        fs::remove_all(data);
        install({{"history", history}});
    }

    TestHome home;
    common::Path data = home.folders().data;
};

}  // namespace

TEST_CASE_FIXTURE(ReleasedFixture,
                  "released files: they are taken in whole, moved aside, and add nothing a second time") {
    install(everyFile());
    LibraryProbe library(home);
    const auto games = library.games();
    REQUIRE(games.size() == 5);
    CHECK(games[4].record == GameRecord{11,
                                        Outcome::Won,
                                        false,
                                        std::chrono::sys_days{2026y / 1 / 1},
                                        {kBeginner, {StartRule::Safe}, 100},
                                        12345ms,
                                        {20, 20},
                                        {18, 5, 2}});
    CHECK(library.replay(11).log == decodeReplay(fixture("v1.replay"), "", {}).replay.log);
    CHECK(library.replay(12).path == decodeReplay(fixture("v2.replay"), "", {}).replay.path);
    CHECK(games[1].starred);
    CHECK(games[1].record.setup.seed == 11);
    CHECK(games[0].starred);
    CHECK(games[0].mine);
    CHECK(games[0].player == "Tab?and ?[31m\"quote\"");
    CHECK(library.replay(games[0].record.id).log == decodeReplay(fixture("game.evf"), "", {}).replay.log);
    CHECK(totalOf(library.tallies()).games == 3);
    CHECK(library.progress().drills().size() == 1);
    CHECK(library.reports == "");
    for (const auto& [name, text] : everyFile()) {
        CHECK(contentsOf(data / "before-library" / name) == text);
        CHECK_FALSE(exists(data / name));
    }

    install(everyFile());  // as after a kill between the commit and the moves
    LibraryProbe again(home);
    CHECK(again.games() == games);
    CHECK(again.progress().totalOf(Lesson::OneTwoOne).cameUp == 3);
    CHECK(contentsOf(data / "before-library/history-1") == fixture("v1.history"));
}

TEST_CASE_FIXTURE(ReleasedFixture,
                  "released files: a disk that fills at any point loses nothing, and they can be read meanwhile") {
    auto files = everyFile();
    for (int id = 100; id < 900; ++id) files["history"] += historyLine("won", id, id);
    install(files);
    const auto games = LibraryProbe(home).games();
    const rlim_t needed = file_size(home.library());
    for (rlim_t room = 0; room < needed; room += needed / 17) {
        CAPTURE(room);
        fs::remove_all(data);
        install(files);
        std::vector<ListedGame> meanwhile;
        {
            const FullDisk full(room);
            meanwhile = LibraryProbe(home).games();
        }
        CHECK(exists(home.history()));
        CHECK(meanwhile == games);
        CHECK(LibraryProbe(home).games() == games);
        CHECK(contentsOf(data / "before-library/history") == files["history"]);
    }
}

TEST_CASE_FIXTURE(ReleasedFixture, "released history: cut off at any length it gives every whole game") {
    const std::string file = fixture("v1.history");
    for (std::size_t length = 0; length <= file.size(); length += 3) {
        CAPTURE(length);
        installAlone(file.substr(0, length));
        std::size_t whole = 0;
        for (const char* start : {"won 11", "lost 12", "won 13"})
            whole += file.find('\n', file.find(start)) <= length ? 1 : 0;
        const bool clean = length == 0 || file[length - 1] == '\n' || file[length] == '\n';
        LibraryProbe library(home);
        CHECK(library.games().size() == whole);
        CHECK(contains(library.reports, "1 entry of") == !clean);
    }
}

TEST_CASE_FIXTURE(ReleasedFixture, "released history: saved again as UTF-16 or with other line ends, it reads whole") {
    for (const std::string_view lineEnd : {"\r\n", "\r", " \n\n"}) {
        const bool utf16 = lineEnd == "\r\n";
        std::string file = utf16 ? "\xff\xfe" : "\ufeff";
        for (const char letter : fixture("v1.history")) {
            for (const char each : letter == '\n' ? std::string(lineEnd) : std::string(1, letter))
                file += utf16 ? std::string{each, '\0'} : std::string{each};
        }
        installAlone(file);
        LibraryProbe library(home);
        CHECK(library.games().size() == 3);
        CHECK(library.reports == "");
    }
}

TEST_CASE_FIXTURE(ReleasedFixture, "released history: its totals stay as they were") {
    installAlone(historyLine("won", 1, 50) + historyLine("seen", 0, 0, " note=best-cleared") +
                 historyLine("won", 2, 70) + historyLine("seen", 3, 0, " note=streak-ended") +
                 historyLine("seen", 3, 0, " note=streak-resumed") + historyLine("won", 3, 60) +
                 historyLine("seen", 4, 0, " note=streak-ended") + historyLine("won", 5, 80) +
                 checkedLine("won 6 ranked 1767225700 30 16 99 luck openable marks 5 9000 20 20 18 5 2"));
    LibraryProbe library(home);
    const Tally tally = library.tallies().at({kExpert});
    CHECK(tally.ranked.games == 4);
    CHECK(tally.ranked.winRate() == 1);
    CHECK(tally.practice.games == 1);
    CHECK(tally.longestStreak == 3);
    CHECK(tally.streak == 1);
    CHECK(tally.best.at(0).time == 60s);
    library.file.write([](Database& database) { restoreBestTimes(database, {kExpert}, Scope::Here); });
    CHECK(library.tallies().at({kExpert}).best.at(0).time == 50s);
}

TEST_CASE_FIXTURE(ReleasedFixture, "released files: a game of 1969, a name with U+FEFF and a failed review come back") {
    const std::string record =
        "lost 10012740897127028851 ranked 1798274499 8 8 10 safe protected no-marks 0 2500 10 1 2 1 1";
    install({{"history", checkedLine("won 5 ranked -86400 9 9 10 safe openable marks 7 12345 20 20 18 5 2")},
             {"imports/index", checkedLine("game 1 19 269 evf by=A\ufeffB " + record)},
             {"imports/1.pack", fixture("v1.pack")},
             {"replays/5.replay", fixture("v1-mistake.replay")},
             {"training", checkedLine("game 5 0")}});
    LibraryProbe library(home);
    const auto games = library.games();
    CHECK(games.at(0).player == "A\ufeffB");
    CHECK_FALSE(games.at(1).record.knownDate());
    CHECK(library.review().empty());
    CHECK(library.progress().drills().size() == 1);
    CHECK(library.reports == "");
}

TEST_CASE_FIXTURE(ReleasedFixture,
                  "released files: what is damaged is named, and one from a newer version is left where it is") {
    install({{"history", fixture("v1.history") + historyLine("won", 21, 9, " rule-gravity=on") +
                             historyLine("won", 22, 9, " mood=calm")},
             {"replays/11.replay", "rubbish"},
             {"training", "minesweeper-training 2\nwho knows\n"}});
    LibraryProbe library(home);
    CHECK(library.games().size() == 4);
    CHECK(contains(library.reports, "before-library/history can't be read"));
    CHECK(contains(library.reports, "before-library/replays/11.replay can't be read"));
    CHECK(contains(library.reports, "training was left alone: it is from a newer version"));
    CHECK(exists(data / "training"));
}

}  // namespace mines
