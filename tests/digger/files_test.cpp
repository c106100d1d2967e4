#include "game/digger/profile/pack_file.hpp"
#include "game/digger/profile/profile.hpp"
#include "game/digger/rules/stages.hpp"
#include "tests/support/home.hpp"

namespace digger {
namespace {

Profile profileIn(const TestHome& home) {
    return {home.folders(), [](std::string_view) {}, [] {}};
}

Milestone milestone(std::uint64_t run, int stage, int points) {
    return {Difficulty::Hard, {{run, 0}, stage, points}, Checkpoint{Difficulty::Hard, stage, 2, points}};
}

}  // namespace

TEST_CASE("digger levels: files as people save them read like a clean one") {
    const auto clean = parsePack("3 4 1 -1\n/ @D\n    \n#*! \n").levels;
    for (const char* file :
         {"\xef\xbb\xbf"
          "3 4 1\r\n/ @D\r\n \r\n#$!",
          "\n\n 3  4 1 0 \n\n/\t@d   \n  \n#*!\n\n  \n", "3 4 1\n/ @D\n\n#*!\n", "3 4 1\r/\u00a0@D\r \r#*!\r"}) {
        CHECK(parsePack(file).levels == clean);
    }
    const Pack stray = parsePack("3 4 1\n/&@D\n \n#*!\n");
    CHECK(stray.levels == clean);
    CHECK(stray.warnings.at(0).line == 2);
}

TEST_CASE("digger levels: errors give the line and the cause") {
    const std::map<std::string, std::string> cases{{"\n1 2 0\n D\n", "line 2: this level has no digger"},
                                                   {"2 2 0\n/D\n/\n", "line 3: this is a second digger"},
                                                   {"1 2 0\n/\n", "line 1: this level has no diamond"},
                                                   {"3 2 0\n/D\n##\n", "line 3: rows are missing"},
                                                   {"1 256 0\n/D\n", "line 1: COLUMNS"},
                                                   {"256 2 0\n/D\n", "line 1: ROWS"},
                                                   {"1 2 0\n/DD\n", "line 2: this row is wider"},
                                                   {"hello\n", "line 1: expected a header"},
                                                   {"", "line 1: there is no level"}};
    for (const auto& each : cases) CHECK(errorFrom([&] { parsePack(each.first); }).starts_with(each.second));
}

TEST_CASE("digger levels: diamonds out of reach are warned of, counting the gifts of stones") {
    const auto warnings = [](std::string_view text) {
        Pack pack = parsePack(text);
        warnOfLostDiamonds(pack);
        return pack.warnings;
    };
    CHECK(contains(warnings("1 3 9\n/#D\n").at(0).text, "column 3 is walled off"));
    CHECK(contains(warnings("1 4 1\n/@@D\n").at(0).text, "takes 2 stones"));
    CHECK(warnings("1 5 1\n/+@@D\n").empty());
    CHECK(warnings("1 5 1\n/@@+D\n").size() == 1);
}

TEST_CASE("digger progress: ten scores are kept, best first, and a run counts once") {
    Progress progress;
    for (int run = 1; run <= 12; ++run) progress.note(milestone(run, 1, run * 10));
    progress.note(milestone(5, 4, 500));
    progress.note(milestone(13, 0, 0));
    const Standing& standing = progress.at(Difficulty::Hard);
    CHECK(standing.reached == 4);
    CHECK(standing.scores.size() == 10);
    CHECK(standing.scores.front().points == 500);
    CHECK(standing.scores.back().points == 30);
    CHECK(progress.at(Difficulty::Easy) == Standing{});
    const AllProgress all{{{"own", progress}}};
    CHECK(decodeProgress(encodeProgress(all)) == all);
}

TEST_CASE("digger profile: version 1 files open whole") {
    const TestHome home;
    writeFile(home.folders().data / "progress", fixture("digger-v1.progress"));
    writeFile(home.settings(), fixture("digger-v1.ini"));
    Profile profile = profileIn(home);
    CHECK(profile.takeReports().empty());
    CHECK(profile.settings() == Settings{Difficulty::Hard, 3, 0});
    CHECK(profile.progress().saved == SavedRun{{7, 1}, {Difficulty::Normal, 3, 2, 480}});
    CHECK(profile.progress().at(Difficulty::Easy).oldScores == std::vector<HighScore>{{{5, 0}, kStageCount, 3900}});
    CHECK(profile.progress().at(Difficulty::Easy).scores.empty());
    CHECK(profile.progress().at(Difficulty::Normal).reached == 3);
}

TEST_CASE("digger progress: a version 2 file opens whole") {
    const AllProgress all = decodeProgress(fixture("digger-v2.progress"));
    CHECK(encodeProgress(all) == fixture("digger-v2.progress"));
    CHECK(all.in("endless").saved->run.seed == 42);
    CHECK(all.in("own").at(Difficulty::Easy).stages.at(1) == StageRecord{2, 900});
}

TEST_CASE("digger progress: a stage keeps its most stars and its best time") {
    Progress progress;
    for (const Clearance cleared : {Clearance{.steps = 700, .unharmed = true}, Clearance{.steps = 600}}) {
        Milestone reached = milestone(1, 1, 100);
        reached.clearance = cleared;
        progress.note(reached);
    }
    CHECK(progress.at(Difficulty::Hard).stages.at(0) == StageRecord{2, 600});
}

TEST_CASE("digger profile: two copies keep each other's scores") {
    const TestHome home;
    {
        Profile first = profileIn(home);
        Profile second = profileIn(home);
        first.note(milestone(1, 5, 100));
        second.note(milestone(2, 2, 200));
    }
    const Profile profile = profileIn(home);
    CHECK(profile.progress().at(Difficulty::Hard).scores.size() == 2);
    CHECK(profile.progress().at(Difficulty::Hard).reached == 5);
}

TEST_CASE("digger profile: a damaged file is kept aside, and a newer one left alone") {
    const TestHome home;
    const common::Path file = home.folders().data / "progress";
    for (const std::string text : {"digger-progress 1\neasy reach", "digger-progress 3\nanything\n"}) {
        writeFile(file, text);
        Profile profile = profileIn(home);
        profile.note(milestone(1, 1, 100));
        profile.flush();
        CHECK(profile.takeReports().size() == 1);
        CHECK(std::ranges::any_of(std::filesystem::directory_iterator(file.parent_path()),
                                  [&](const auto& entry) { return contentsOf(entry.path()) == text; }));
        CHECK((contentsOf(file) == text) == contains(text, "anything"));
    }
}

TEST_CASE("digger files: faults by the thousand give a few warnings and a count") {
    std::string level = "255 255 0 0\n/#" + std::string(253, 'D') + "\n##" + std::string(253, 'D') + '\n';
    for (int row = 2; row < 255; ++row) level += std::string(254, 'D') + "x\n";
    Pack pack = parsePack(level);
    warnOfLostDiamonds(pack);
    CHECK(pack.warnings.size() == 2 * (kMostOfAKind + 1));
    const auto says = [&](std::string_view part) {
        return std::ranges::any_of(pack.warnings, [&](const Warning& warning) { return contains(warning.text, part); });
    };
    CHECK(says("64758 more diamonds"));
    CHECK(says("243 more rows"));
}

TEST_CASE("digger files: surplus blank rows are dropped from the top") {
    std::string level = "3 2 0 0\n/ \n";
    for (int row = 0; row < 200'000; ++row) level += " \n";
    CHECK(parsePack(level + " D\n").lines.at(0) == std::vector{2, 200'002, 200'003});
}

}  // namespace digger
