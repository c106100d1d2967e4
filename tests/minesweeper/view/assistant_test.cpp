#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/text/verdict_text.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"

namespace mines {

TEST_CASE_FIXTURE(SceneFixture, "assistant: a hint explains and the second press plays it and the game is practice") {
    launch(Setup{kBeginner, {StartRule::NoGuess, Flags::Protected}, 7});
    for (int turn = 0; turn < 200 && !board().isOver(); ++turn) {
        if (turn == 2) click(safeCells().at(0), MouseButton::Right);
        const std::string before = pictureOf(board());
        clickButton(Command::Hint);
        think();
        REQUIRE(contains(headline(), "ringed cell"));
        REQUIRE(pictureOf(board()) == before);
        key(SDLK_h);
        think();
        REQUIRE(pictureOf(board()) != before);
    }
    CHECK(board().phase() == Phase::Won);
    CHECK(tally().practice.wins == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: a hint for a position that has passed is never shown") {
    click(kFirst);
    shell().handle(engine::KeyEvent{SDLK_h}, now);
    key(SDLK_r);
    think();
    CHECK_FALSE(assistant().hint());
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: the odds follow the game and make it practice but not the next one") {
    click(kFirst);
    key(SDLK_o);
    const Cell next = safeCells().at(0);
    think();
    CHECK(assistant().odds()->chances[next]);
    click(next);
    think();
    CHECK_FALSE(assistant().odds()->chances[next]);
    win();
    key(SDLK_r);
    CHECK_FALSE(assistant().showsOdds());
    click(kFirst);
    win();
    CHECK(tally().practice.wins == 1);
    CHECK(tally().ranked.wins == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: a loss is judged unasked and stays an ordinary loss") {
    click(kFirst);
    click(mineCells().at(0));
    think();
    CHECK(contains(headline(), "The ringed cell was safe."));
    CHECK_FALSE(board().field()->isMine(assistant().loss()->better.value().cell));
    CHECK(tally().ranked.games == 1);
    CHECK(tally().practice.games == 0);
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: the computer plays at the chosen speed and stops for a pause or a click") {
    launch(Setup{kExpert, {StartRule::NoGuess}, 7});
    const auto movesIn = [&](engine::Duration time) {
        const auto before = session().game().moves().size();
        for (const engine::Instant end = now + time; now < end; wait(10ms)) think();
        return static_cast<int>(session().game().moves().size() - before);
    };
    key(SDLK_a);
    CHECK(std::abs(movesIn(3s) - 30) <= 1);
    key(SDLK_PAGEDOWN);
    CHECK(std::abs(movesIn(3s) - 9) <= 1);
    key(SDLK_p);
    CHECK(movesIn(1s) == 0);
    key(SDLK_p);
    click(safeCells().at(0), MouseButton::Right);
    CHECK(movesIn(1s) == 0);
    key(SDLK_a);
    for (int i = 0; i < 5; ++i) key(SDLK_PAGEUP);
    movesIn(10s);
    CHECK(board().phase() == Phase::Won);
    CHECK(tally().practice.wins == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: a no-guess game keeps early flags and quick clicks and is no practice") {
    clickButton(Command::ChooseGame);
    choose("No-guess");
    choose("Play");
    const Minefield field = dealMines(board().setup(), kFirst).value();
    const auto mines = cellsWhere(field.size(), [&](Cell c) { return field.isMine(c); });
    wait(1s);
    click(mines[0], MouseButton::Right);
    click(kFirst);
    click(mines[1], MouseButton::Right);
    think();
    CHECK(board().field() == field);
    CHECK(board().minesLeft() == 8);
    win();
    CHECK(tally().ranked.wins == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: a no-guess board that can't be made is said so") {
    launch(Setup{{9, 9, 75}, {StartRule::NoGuess}, 7});
    click(kFirst);
    think();
    CHECK(board().isUntouched());
    CHECK(contains(headline(), "make a no-guess board"));
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: a hint doesn't outlive a change to a smaller board") {
    launch(Setup{kExpert, {StartRule::Opening}, 7});
    click({25, 12});
    key(SDLK_h);
    think();
    REQUIRE(assistant().hint().value().numbers.at(0).x > kBeginner.width);
    key(SDLK_1);
    CHECK_FALSE(assistant().hint());
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: the line after a loss and the coach blame the same guessed flag") {
    launch(Setup{.seed = 11});
    click({1, 1});
    click({0, 0}, MouseButton::Right);
    click({1, 1});
    think();
    const std::string verdict =
        "A forced guess: 88% risk, where the smallest was 13%. It relied on a flag that was a guess.";
    CHECK(hud().result->verdict.starts_with(verdict));
    CHECK(commentOn(review(session().replay()).findings.back()) == verdict);
    CHECK(commentOn(review(decodeReplay(fixture("v1-guessed-flag.replay"), "", {}).replay).findings.back().verdict) ==
          verdict);
    CHECK(contains(log, "verdict: risk=0.88 "));
}

TEST_CASE_FIXTURE(SceneFixture, "assistant: a board that is dealt after the focus has gone waits, paused") {
    launch(Setup{kBeginner, {StartRule::NoGuess}, 7});
    for (const Edge edge : {Edge::Press, Edge::Release})
        shell().handle(engine::ButtonEvent{MouseButton::Left, edge, at(kFirst)}, now);
    shell().handle(engine::FocusEvent{engine::Focus::Lost}, now);
    think();
    wait(1min);
    CHECK(scene->game().isPaused());
    key(SDLK_p);
    CHECK(board().isOpen(kFirst));
    CHECK(hud().clock == "0:00");
}

}  // namespace mines
