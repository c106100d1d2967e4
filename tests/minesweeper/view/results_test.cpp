// What a game's ending says and offers, and the warning before help spoils one.
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct ResultFixture : SceneFixture {
    Cell ring() const { return session().game().knownStart().value(); }

    void winIn(engine::Duration time) {
        wait(1s);
        click(session().game().knownStart().value_or(kFirst));
        wait(time);
        win();
        think();
        wait(2s);
    }

    void acceptChallengeOf(engine::Millis time) {
        clipboard = shareLineOf(findBoardIn("080MG-00000-00002-2DMJ5").value(), "", {time});
        key(SDLK_v, Modifier::Control);
        think();
    }

    void checkFitsOnSmallest() {
        send(engine::ResizeEvent{kScreenSizes[0]});
        checkFits(shell());
        send(engine::ResizeEvent{{1920, 1080}});
    }

    ResultCard card() const { return hud().result.value(); }
};

TEST_CASE_FIXTURE(ResultFixture, "result: the gap to the best time is that between the times as they are shown") {
    winIn(10'539ms);
    key(SDLK_r);
    winIn(10'580ms);
    CHECK(card().time == "10.58 s");
    CHECK(card().figures[0].value == "10.53 s");
    CHECK(card().comparison == "0.05 s behind your best");
    CHECK(card().figures[1].value == "2");
}

TEST_CASE_FIXTURE(ResultFixture, "result: the welcome goes with the first win") {
    REQUIRE(scene->canRun(Command::Tutorial));
    winIn(5s);
    launch({});
    CHECK_FALSE(scene->canRun(Command::Tutorial));
}

TEST_CASE_FIXTURE(ResultFixture, "result: the speed figures estimate the time of a lost game") {
    launchWith("counters = on", board().setup());
    click(kFirst);
    wait(4s);
    click(mineCells().at(0));
    think();
    const auto [total, solved] = threeBvOf(board());
    CHECK(hud().counters.back().name == "Estimated time");
    CHECK(hud().counters.back().value == durationText(4000ms * total / solved));
    checkFitsOnSmallest();
}

TEST_CASE_FIXTURE(ResultFixture, "result: a PTT board that is lost away from its ring has a verdict, and Why?") {
    clipboard = "b=1&m=080212g040002k00g";
    key(SDLK_v, Modifier::Control);
    click(mineCells().at(0));
    think();
    CHECK(card().verdict.starts_with("A needless guess"));
    CHECK(scene->canRun(Command::Why));
}

TEST_CASE_FIXTURE(ResultFixture, "bar: the short name of a game has both of its rules") {
    launch(Setup{kBeginner, {.start = StartRule::NoGuess, .grade = Grade::Evil, .guessing = Guessing::Fair}, 7});
    CHECK(hud().shortGame == "Beginner · Evil · Fair");
}

TEST_CASE_FIXTURE(ResultFixture, "bar: More leads a mouse to the commands that have no button") {
    send(engine::ResizeEvent{{800, 480}});
    click(kFirst);
    clickButton(Command::More);
    checkFits(shell());
    wait(1s);
    SUBCASE("a command") {
        clickButton(Command::Odds);
        think();
        CHECK(assistant().showsOdds());
    }
    SUBCASE("a click beside it opens nothing") {
        const std::string before = pictureOf(board());
        click(safeCells().at(0));
        CHECK(pictureOf(board()) == before);
    }
    CHECK_FALSE(scene->tray().isShown());
}

TEST_CASE_FIXTURE(ResultFixture, "help: before it ends a streak the player is asked, once, and may decline") {
    winIn(5s);
    key(SDLK_r);
    click(kFirst);
    key(SDLK_h);
    think();
    CHECK(scene->tray().contents().question == "Show a hint? That ends your streak of 1 win.");
    checkFitsOnSmallest();
    key(SDLK_h);  // a double press
    key(SDLK_ESCAPE);
    think();
    CHECK_FALSE(session().isPractice());
    CHECK_FALSE(shell().menu().isOpen());
    CHECK(tally().streak == 1);

    wait(1s);
    key(SDLK_o);
    think();
    wait(1s);
    key(SDLK_o);
    key(SDLK_h);
    think();
    CHECK(assistant().showsOdds());
    CHECK(assistant().hint());
    CHECK(tally().streak == 0);
}

TEST_CASE_FIXTURE(ResultFixture, "daily: a flag on the ring bars nothing, and each game begins in Dig") {
    launchWith("protect-flags = on\ntouch = on", {});
    key(SDLK_t);
    scene->game().open(dailyBoardOf({today(), kBeginner}));
    REQUIRE(board().setup().rules.flags == Flags::Protected);
    CHECK(hud().tool == Tool::Dig);
    scene->game().play(markAt(ring()));
    launch({});
    key(SDLK_p);
    CHECK(contains(words().detail, "to earn its star"));
    wait(1s);
    click(ring());
    CHECK(board().phase() == Phase::Playing);
    CHECK_FALSE(session().isPractice());
}

TEST_CASE_FIXTURE(ResultFixture, "daily: a star shows with the run, and leads to the next board, where help asks") {
    const Day day = today();
    scene->game().open(dailyBoardOf({day, kBeginner}));
    winIn(5s);
    CHECK(card().title == "You earned a star");
    CHECK(card().figures[1].value == "1");
    checkFitsOnSmallest();
    clickButton(Command::NextDaily);
    CHECK(board().setup().board == kIntermediate);
    CHECK(dayOfDaily(board().setup()) == day);
    key(SDLK_h);
    think();
    CHECK(scene->tray().contents().question == "Show a hint? Then you can't earn this board's star.");
}

TEST_CASE_FIXTURE(ResultFixture,
                  "daily: the menu and the calendar wake within a minute, to see if the day has changed") {
    for (const auto& [code, modifier] : {std::pair{SDLK_ESCAPE, Modifier::None}, {SDLK_d, Modifier::Control}}) {
        key(code, modifier);
        CHECK(shell().schedule().wakeAt.value() <= now + 1min);
    }
}

TEST_CASE_FIXTURE(ResultFixture,
                  "challenge: the target shows in play, the result says who won, and a reply goes back") {
    acceptChallengeOf(10'250ms);
    click(ring());
    launch({});
    key(SDLK_p);
    CHECK(headline() == "Your friend's time to beat: 10.25 s.");
    std::string title = "Your friend wins";
    std::string reply = "You win, with 10.25 s: I hit a mine";
    SUBCASE("faster") {
        wait(9s);
        win();
        title = "You win the challenge";
        reply = "I beat your 10.25 s with 9.00 s";
    }
    SUBCASE("as fast") {
        wait(10'259ms);
        win();
        title = "A tie";
        reply = "A tie";
    }
    SUBCASE("lost") {
        wait(1s);
        click(mineCells().at(0));
    }
    think();
    wait(2s);
    CHECK(card().title == title);
    checkFitsOnSmallest();
    clickButton(Command::Reply);
    CHECK(clipboard.starts_with(reply));
}

TEST_CASE_FIXTURE(ResultFixture, "challenge: a second try doesn't win it") {
    acceptChallengeOf(10'250ms);
    click(ring());
    click(mineCells().at(0));
    SUBCASE("by Same board") {
        key(SDLK_r, Modifier::Shift);
    }
    SUBCASE("by pasting again") {
        acceptChallengeOf(10'250ms);
    }
    winIn(1s);
    CHECK(card().comparison.starts_with("This doesn't count"));
    CHECK_FALSE(scene->canRun(Command::Reply));
}

TEST_CASE_FIXTURE(ResultFixture, "levels: the custom size is remembered, and the grade shows only without guesses") {
    scene->game().choose(Category::of({{12, 11, 20}}));
    key(SDLK_1);
    launch({});
    key(SDLK_l);
    CHECK(rowOf("Custom board").item.detail == "12 × 11, 20 mines");
    const auto rows = shell().menu().page().rows.size();
    choose("No-guess");
    CHECK(shell().menu().page().rows.size() == rows + 1);
}

TEST_CASE_FIXTURE(ResultFixture, "help: it asks before it costs a challenge, and so does Same board") {
    acceptChallengeOf(10'250ms);
    click(ring());
    for (const auto& [code, modifier] : {std::pair{SDLK_h, Modifier::None}, {SDLK_r, Modifier::Shift}}) {
        wait(1s);
        key(code, modifier);
        think();
        CHECK(scene->tray().contents().question.ends_with("? Then you can't win your friend's challenge."));
    }
    wait(1s);
    clickButton(Command::AcceptHelp);
    CHECK(board().isUntouched());
    CHECK_FALSE(contains(headline(), "time to beat"));
}

TEST_CASE_FIXTURE(ResultFixture, "result: after a chord on a wrong flag, Why? is about that flag") {
    click(kFirst);
    click({4, 2}, MouseButton::Right);
    click({3, 3});
    think();
    key(SDLK_w);
    CHECK(scene->proof().words().title == "Why this flag is wrong");
    CHECK(scene->game().hint()->advice.cell == Cell{4, 2});
}

}  // namespace
}  // namespace mines
