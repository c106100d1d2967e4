#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "game/minesweeper/text/lesson_text.hpp"
#include "game/minesweeper/training/exercises.hpp"
#include "game/minesweeper/view/screens/training/training_screen.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct TrainingFixture : SceneFixture {
    TrainingScreen& training() {
        auto* screen = dynamic_cast<TrainingScreen*>(shell().front());
        REQUIRE(screen != nullptr);
        return *screen;
    }
    const Slide& slide() { return training().slide(); }
    void push(Command command) {
        wait(1s);
        clickAt(training().layout().buttons.areaOf(command).centre());
        if (dynamic_cast<TrainingScreen*>(shell().front()) == nullptr) return;
        training().course().finishThinking();
        wait({});
    }
    void answer(Cell cell, MouseButton button = MouseButton::Left) {
        wait(1s);
        clickAt(training().viewport().areaOf(cell).centre(), button);
    }
    Cell cellWithChance(const engine::Callback<bool(double)>& wanted) {
        Counter counter;
        const Board& shown = *slide().board;
        const Odds odds = oddsOf(positionOf(shown), counter);
        return cellsWhere(shown.size(),
                          [&](Cell c) { return shown.cover(c) == Cover::Plain && wanted(*odds.chances[c]); })
            .at(0);
    }
    Cell safeCell() {
        return cellWithChance([](double chance) { return chance == 0; });
    }
    void openFromMenu(const std::string& page) {
        key(SDLK_ESCAPE);
        app->trainer().finishThinking();
        wait({});
        choose(page);
    }
    void checkFits() {
        for (const engine::Size size : {engine::Size{800, 480}, {720, 1280}, {1920, 1080}}) {
            send(engine::ResizeEvent{size});
            ::checkFits(shell());
        }
    }
    bool hasButton(Command command) const {
        return std::ranges::count(layout().buttons, command, &HudButton::command) > 0;
    }
    /// As the computer would play, so that each guess is forced.
    void playBest() {
        click(bestMoveIn(positionOf(board())).value());
        think();
    }
};

}  // namespace

TEST_CASE_FIXTURE(TrainingFixture,
                  "welcome: it stays until it is used or dismissed, and isn't shown to those who have played") {
    launch(std::nullopt);
    REQUIRE(hasButton(Command::Tutorial));
    clickButton(Command::DismissWelcome);
    CHECK_FALSE(hasButton(Command::Tutorial));
    launch(std::nullopt);
    CHECK_FALSE(hasButton(Command::Tutorial));
    launchWith("theme = light\n", std::nullopt);
    CHECK_FALSE(hasButton(Command::Tutorial));
}

TEST_CASE_FIXTURE(TrainingFixture, "tutorial: mistakes cost nothing, it ends in a win, and it offers gentle settings") {
    clickButton(Command::Tutorial);
    checkFits();
    answer(slide().hint->advice.cell);
    answer(cellWithChance([](double chance) { return chance == 1; }));
    CHECK(slide().words.headline == "That cell is sure to be a mine.");
    push(Command::Next);
    int moves = 0;
    for (; slide().next.empty() && moves < 30; ++moves) {
        if (slide().hint == nullptr) push(Command::Hint);
        const Advice advice = slide().hint->advice;
        answer(advice.cell, advice.goal == Goal::Flag ? MouseButton::Right : MouseButton::Left);
    }
    REQUIRE(slide().board->phase() == Phase::Won);
    checkFits();
    push(Command::Next);
    CHECK_FALSE(isCovered());
    CHECK_FALSE(hasButton(Command::Tutorial));
    CHECK(tallies().empty());
    launch(std::nullopt);
    CHECK(board().setup().board == kBeginner);
    CHECK(board().setup().rules == Rules{StartRule::NoGuess, Flags::Protected, QuestionMarks::Off});
}

TEST_CASE_FIXTURE(TrainingFixture, "lesson: a lucky guess is wrong, five unaided answers finish it, and that is kept") {
    openFromMenu("Learn");
    checkFits();
    choose("The 1-2-1");
    push(Command::Next);
    answer(cellWithChance([](double chance) { return chance > 0; }));
    CHECK(slide().arrangement->isMine(slide().ringed.value()));
    checkFits();
    push(Command::Next);
    for (int solved = 0; solved <= 5; ++solved) {
        answer(safeCell());
        CHECK(std::ranges::count(slide().pips, Pip::Right) == solved);
        push(Command::Next);
    }
    CHECK(slide().words.headline == "Lesson done.");
    push(Command::Next);
    CHECK(slide().title == "Lesson 8 · The 1-2-2-1");
    key(SDLK_ESCAPE);
    CHECK(shell().menu().page().title == "Learn");
    launch(std::nullopt);
    openFromMenu("Learn");
    CHECK(shell().menu().page().note == "1 of 16 lessons");
}

TEST_CASE_FIXTURE(TrainingFixture, "lesson: each one's words fit, and it can be answered by keyboard") {
    openFromMenu("Learn");
    for (const common::Language& language : common::installedLanguages()) {
        const InLanguage translated(language.code);
        for (const auto& [lesson, name] : kLessonNames) {
            wait({});
            choose(titleOf(lesson));
            checkFits();
            key(SDLK_ESCAPE);
        }
    }
    wait({});
    choose("Counting");
    push(Command::Next);
    const Cell safe = safeCell();
    wait(1s);
    for (int step = 0; step < 8; ++step) key(SDLK_LEFT), key(SDLK_UP);
    for (int step = 0; step < safe.x; ++step) key(SDLK_RIGHT);
    for (int step = 0; step < safe.y; ++step) key(SDLK_DOWN);
    key(SDLK_RETURN);
    CHECK(slide().pips[0] == Pip::Right);
}

TEST_CASE_FIXTURE(TrainingFixture, "lesson: a hint names its pattern, and leads there and back") {
    click(kFirst);
    key(SDLK_h);
    think();
    CHECK(scene->proof().words().pattern == "A number with all its mines");
    clickButton(Command::Lesson);
    CHECK(slide().title == "Lesson 3 · Counting");
    key(SDLK_ESCAPE);
    CHECK_FALSE(isCovered());
    CHECK_FALSE(scene->game().isPaused());
}

TEST_CASE_FIXTURE(TrainingFixture,
                  "drills: a lost game and a replay of the first release both come back, and a missed one twice") {
    writeFile(home.folders().data / "replays/5.replay", contentsOf(SOURCE_DIR "/tests/fixtures/v1-mistake.replay"));
    click(kFirst);
    click(mineCells().at(0));
    openFromMenu("Learn");
    choose("2 drills due");
    checkFits();
    CHECK(shell().menu().page().note == "2 drills from your own games");
    choose("Do 2 due drills");
    answer(cellWithChance([](double chance) { return chance > 0; }));
    checkFits();
    push(Command::Next);
    for (int drill = 0; drill < 3; ++drill) {
        answer(safeCell());
        push(Command::Next);
    }
    CHECK(slide().pips == std::vector{Pip::Missed, Pip::Right, Pip::Right});
    CHECK(slide().words.headline == "You solved 1 of 2 at the first try.");
    CHECK(tally().ranked.games == 1);
    launch(std::nullopt);
    openFromMenu("Learn");
    choose("Drills");
    choose("None is due: drill anyway");
    CHECK(slide().pips.size() == 2);
}

TEST_CASE_FIXTURE(TrainingFixture,
                  "fair guesses: rescues survive a restart, count in the result, and export as a win") {
    launch(Setup{{12, 12, 50}, {.guessing = Guessing::Fair}, 3});
    clickButton(Command::DismissWelcome);
    wait(1s);
    clickButton(Command::AskGuess);
    think();
    CHECK(headline() == "You have to guess.");
    while (session().game().rescues() == 0) playBest();
    const Minefield dealtAgain = *board().field();
    launch(std::nullopt);
    CHECK(board().field() == dealtAgain);
    key(SDLK_p);
    wait(1s);
    while (!board().isOver()) playBest();
    CHECK(tally().ranked.wins == 1);
    CHECK(tallies().begin()->first.guessing == Guessing::Fair);
    CHECK(hud().result->figures[2].value == std::to_string(session().game().rescues()));

    const Replay replay = session().replay();
    CHECK(review(replay).count(Judgement::NeedlessGuess) == 0);
    for (const ReplayFormat format : {ReplayFormat::Evf, ReplayFormat::Rawvf})
        CHECK(Game(decodeReplay(exported(replay, format), "", {}).replay.log).board().phase() == Phase::Won);
}

TEST_CASE_FIXTURE(
    TrainingFixture,
    "strict guesses: a lucky needless guess loses, Why? shows a safe cell, and undo brings the board back") {
    launch(Setup{kIntermediate, {.start = StartRule::Opening, .guessing = Guessing::Strict}, 7});
    click(kFirst);
    key(SDLK_g);
    think();
    CHECK(headline() == "You don't have to guess.");
    const Minefield dealt = *board().field();
    click(safeCells().back());
    think();
    think();
    CHECK(board().phase() == Phase::Lost);
    CHECK(contains(log, "guess: punishment"));
    CHECK(contains(headline(), "strict guessing always punishes"));
    CHECK(review(session().replay()).findings.back().hint->advice.cell == assistant().loss()->better->cell);
    key(SDLK_w);
    CHECK(contains(headline(), "the ringed cell is safe"));
    undo();
    CHECK(board().field() == dealt);
}

TEST_CASE_FIXTURE(TrainingFixture,
                  "grades: one is chosen with the level, has its own records, and says when it can't be made") {
    key(SDLK_l);
    choose("No-guess");
    clickAt(rowOf("").more.centre());
    choose("Play");
    wait(1s);
    click(kFirst);
    think();
    win();
    CHECK(tallies().begin()->first.grade == Grade::Easy);
    launch(Setup{{3, 3, 8}, {.start = StartRule::NoGuess, .grade = Grade::Evil}, 1});
    click({1, 1});
    think();
    CHECK(contains(headline(), "Couldn't make a board of this difficulty"));
}

TEST_CASE("lesson: flags don't rename the pattern, and an exercise in guessing has no mine left to flag") {
    for (Seed seed = 0; seed < 20; ++seed) {
        Puzzle wall = exerciseFor(Lesson::OneTwoOne, seed);
        for (const Cell mine : wall.board().field()->mines()) {
            if (wall.odds().chances[mine] == 1 && wall.board().cover(mine) == Cover::Plain)
                wall.answer({Action::Mark, mine});
        }
        CHECK(wall.answer({Action::Open, wall.solution().advice.cell}).pattern == Pattern::OneTwoOne);

        const Puzzle guess = exerciseFor(Lesson::Guessing, seed);
        forEachPoint(guess.board().size(), [&](Cell cell) {
            CHECK((guess.odds().chances[cell] == 1) == (guess.board().cover(cell) == Cover::Flag));
        });
    }
}

}  // namespace mines
