#include "game/minesweeper/text/lesson_text.hpp"
#include "game/minesweeper/training/exercises.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/library.hpp"

namespace mines {
namespace {

constexpr std::chrono::sys_seconds kSomeDay{std::chrono::days{20'000}};

/// The 1-2-1 of a game that went on for five seconds, and then opened the mine at 1,0.
Replay blunderedGame() {
    const Board board = boardOf({".*.*.", ".....", "....."}, {StartRule::Opening});
    Game game(board);
    game.take({0ms, Gesture{Move{Action::Open, {2, 2}}, {.left = 1}}});
    game.take({5s, Gesture{Move{Action::Open, {1, 0}}, {.left = 1}}});
    return {.log = game.log(), .duration = 5s, .date = kSomeDay};
}

Drill someDrill(std::uint64_t game) {
    Drill drill = harvestOf(blunderedGame(), game).drills.at(0);
    drill.date += std::chrono::seconds{game};
    return drill;
}

Move solvingMove(const Puzzle& puzzle) {
    const Hint& hint = puzzle.solution();
    if (puzzle.task() == Task::Chord) return {Action::Chord, hint.numbers.at(0)};
    return {hint.advice.goal == Goal::Open ? Action::Open : Action::Mark, hint.advice.cell};
}

}  // namespace

TEST_CASE(
    "lessons: each exercise is of its lesson, and is judged by proof, with an arrangement against each wrong answer") {
    for (const auto& [lesson, name] : kLessonNames) {
        const std::string label(name);
        INFO(label);
        int wrong = 0;
        for (Seed seed = 0; seed < 3; ++seed) {
            const Puzzle puzzle = exerciseFor(lesson, seed);
            if (teachesPattern(lesson)) CHECK(lessonOf(puzzle.solution()) == lesson);
            CHECK(Puzzle(puzzle).answer(solvingMove(puzzle)).reply == Reply::Right);

            const bool flags = puzzle.task() == Task::FlagMine;
            const double allowed = lesson == Lesson::Guessing ? puzzle.solution().risk + Puzzle::kGuessTolerance : 0;
            const Board& board = puzzle.board();
            for (const Cell cell : cellsWhere(board.size(), [&](Cell c) { return board.cover(c) == Cover::Plain; })) {
                Puzzle tried = puzzle;
                const Answer answer = tried.answer({flags ? Action::Mark : Action::Open, cell});
                const double chance = puzzle.odds().chances[cell].value();
                REQUIRE((answer.reply == Reply::Wrong) == (flags ? chance < 1 : chance > allowed));
                if (answer.reply != Reply::Wrong) continue;
                ++wrong;
                REQUIRE(pictureOf(tried.board()) == pictureOf(board));
                REQUIRE(answer.arrangement.value().isMine(cell) != flags);
                REQUIRE(Board(board).setMines(*answer.arrangement));
            }
        }
        CHECK(wrong > 0);
    }
}

TEST_CASE("lessons: what each picture rings is safe by its numbers") {
    for (const auto& [lesson, name] : kLessonNames) {
        const std::string label(name);
        INFO(label);
        const auto rows = engine::split(ideaOf(lesson).picture, '/');
        const engine::Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
        const auto where = [&](std::string_view letters) {
            return cellsWhere(
                size, [&](Cell cell) { return letters.find(rows[cell.y].at(cell.x)) != std::string_view::npos; });
        };
        Knowledge seen(BoardSpec{size.w, size.h, 1});
        if (lesson < Lesson::OneOne || lesson == Lesson::Reduction) {
            for (const Cell cell : where("F")) {
                if (lesson != Lesson::Reduction || cell.y == size.h - 1) seen.markMine(seen.squareOf(cell));
            }
        }
        for (const Cell cell : where("01234")) seen.reveal(seen.squareOf(cell), rows[cell.y][cell.x] - '0');
        for (const Cell cell : where("abcd")) seen.reveal(seen.squareOf(cell), rows[cell.y][cell.x] - 'a' + 1);
        for (const Cell cell : where("z")) seen.reveal(seen.squareOf(cell), 0);
        seen.deduceSingles();
        Counter counter;
        REQUIRE((lesson == Lesson::MineCounting ? counter.count(seen) : counter.countLocally(seen, seen.clues())) ==
                CountStatus::Exact);
        counter.markCertain(seen);
        if (lesson == Lesson::Guessing) continue;
        for (const Cell cell : where("op")) CHECK(seen.fact(seen.squareOf(cell)) == Fact::Safe);
        for (const Cell cell : where("F")) CHECK(seen.fact(seen.squareOf(cell)) == Fact::Mine);
    }
}

TEST_CASE("drills: a blunder becomes a drill of its pattern, which is turned or mirrored") {
    const Harvest harvest = harvestOf(blunderedGame(), 9);
    REQUIRE(harvest.drills.size() == 1);
    CHECK(harvest.drills[0].slip == Slip::Blunder);
    CHECK(harvest.drills[0].lesson == Lesson::OneTwoOne);
    CHECK(harvest.encounters == std::map<Lesson, Encounters>{{Lesson::OneTwoOne, {1, 1}}});
    std::set<std::string> pictures;
    for (Seed seed = 0; seed < 20; ++seed)
        pictures.insert(pictureOf(pose(harvest.drills[0], seed).value().puzzle.board()));
    CHECK(pictures == std::set<std::string>{"#####/11211/00000", "00000/11211/#####"});
}

TEST_CASE("drills: a long pause becomes one and is timed, but practice adds no figures") {
    Replay replay = blunderedGame();
    replay.log.steps.back().what = Gesture{Move{Action::Open, {2, 0}}, {.left = 1}};
    const Harvest harvest = harvestOf(replay, 9);
    CHECK(harvest.drills.at(0).slip == Slip::LongPause);
    CHECK(harvest.encounters == std::map<Lesson, Encounters>{{Lesson::OneTwoOne, {1, 0, 5s}}});
    replay.practice = true;
    CHECK(harvestOf(replay, 9).encounters.empty());
    replay.log.steps.back().at = 2s;
    CHECK(harvestOf(replay, 9).drills.empty());
}

TEST_CASE("drills: missed ones return sooner, and solved ones ever later") {
    using std::chrono::days;
    Progress progress;
    const Drill drill = someDrill(1);
    progress.add(drill);
    const auto dueAfter = [&](std::chrono::sys_seconds now, DrillResult result) {
        progress.add(DrillAnswer{drill.id, now, result});
        return progress.drills().at(drill.id).due(now) - now;
    };
    CHECK(progress.countDue(kSomeDay) == 1);
    CHECK(dueAfter(kSomeDay, DrillResult::Solved) == days{1});
    CHECK(dueAfter(kSomeDay + 1h, DrillResult::Solved) == days{1});
    CHECK(dueAfter(kSomeDay + days{2}, DrillResult::Solved) == days{3});
    CHECK(dueAfter(kSomeDay + days{6}, DrillResult::Missed) == 5min);
    progress.add(someDrill(2));
    CHECK(progress.nextDrills(kSomeDay + days{6}, 8) == std::vector{someDrill(2)});
    CHECK(progress.nextDrills(kSomeDay + days{7}, 8) == std::vector{drill, someDrill(2)});
}

TEST_CASE("drills: the one to practise is missed most often, or else the slowest") {
    Progress progress;
    CHECK_FALSE(progress.weakest());
    progress.add(ReviewedGame{1, {}, {{Lesson::Counting, {100, 0, 50s}}, {Lesson::Holes, {2, 0, 9s}}}});
    CHECK(progress.weakest() == Lesson::Holes);
    progress.add(ReviewedGame{2, {}, {{Lesson::Counting, {100, 3}}, {Lesson::OneTwo, {6, 2}}}});
    CHECK(progress.weakest() == Lesson::OneTwo);
}

TEST_CASE("training: version 1 of its file opens whole") {
    const TestHome home;
    writeFile(home.folders().data / "training", fixture("v1.training"));
    const Progress progress = LibraryProbe(home).progress();
    const ScheduledDrill& drill = progress.drills().at(someDrill(7).id);
    CHECK(drill.drill == someDrill(7));
    CHECK(drill.solvedInARow == 1);
    CHECK(drill.lastAnswer == kSomeDay + 1h);
    CHECK(progress.daysOf(Lesson::OneTwoOne) ==
          Progress::Days{{std::chrono::floor<std::chrono::days>(kSomeDay), {3, 1, 4500ms}}});
    CHECK(progress.lessonsDone() == std::set{Lesson::Holes});
}

TEST_CASE("training: an entry counts once, and only the latest drills are asked") {
    const TestHome home;
    LibraryProbe library(home);
    library.file.write([](Database& database) {
        Drill drill = someDrill(0);
        for (std::size_t count = 0; count < 2 * Progress::kMostDrills; ++count) {
            ++drill.id.game;
            drill.date += 1s;
            addTrainingEntry(database, drill);
            addTrainingEntry(database, ReviewedGame{1, {}, {{Lesson::Holes, {2, 1, 9s}}}});
        }
    });
    const Progress progress = library.progress();
    CHECK(progress.drills().size() == Progress::kMostDrills);
    CHECK(progress.drills().begin()->first.game == Progress::kMostDrills + 1);
    CHECK(progress.totalOf(Lesson::Holes) == Encounters{2, 1, 9s});
}

}  // namespace mines
