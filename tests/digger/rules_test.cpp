#include "game/digger/rules/stages.hpp"
#include "tests/digger/trial.hpp"
#include "tests/support/home.hpp"

namespace digger {

TEST_CASE("digger: diamonds score 15 and a stage 20, and the last stage wins") {
    Trial trial("1 3 0\n/DD\n1 2 0\n/D\n");
    trial.play("r");
    CHECK(trial.game.score() == 15);
    trial.play("r");
    CHECK(trial.game.phase() == Phase::Cleared);
    const int bonus = trial.game.clearance()->timeBonus;
    CHECK(trial.game.checkpoint() == Checkpoint{Difficulty::Normal, 1, 3, 50 + bonus});
    trial.game.proceed();
    trial.game.go();
    trial.play("r");
    CHECK(trial.game.phase() == Phase::Won);
    CHECK(trial.game.score() == 85 + bonus + trial.game.clearance()->timeBonus);
}

TEST_CASE("digger: walls and the edge block") {
    Trial trial("1 3 0\n/#D\n");
    trial.play("rlud");
    CHECK(trial.stage().position() == engine::Point{});
}

TEST_CASE("digger: the allowance may be eaten, and one more costs a life and the stage's score") {
    Trial trial("1 6 2\n/D@@@D\n");
    trial.play("rrr");
    CHECK(trial.stage().stonesLeft() == 0);
    CHECK(trial.game.lives() == 3);
    trial.play("r");
    trial.stepUntil(Phase::Failed);
    CHECK(trial.game.lives() == 2);
    trial.game.proceed();
    CHECK(trial.game.phase() == Phase::Ready);
    CHECK(trial.game.score() == 0);
    CHECK(trial.stage().tiles() == trial.levels[0].tiles);
}

TEST_CASE("digger: time runs only in play, and three time-outs end the game") {
    Trial trial("1 2 0 2\n/D\n");
    for (int lives = 2; lives >= 0; --lives) {
        trial.game.go();
        CHECK(trial.stage().secondsLeft() == 2);
        trial.step(119);
        CHECK(trial.game.phase() == Phase::Playing);
        trial.step(1);
        CHECK(trial.stage().outcome() == Outcome::OutOfTime);
        CHECK(trial.game.lives() == lives);
        CHECK(trial.game.phase() == Phase::Failing);
        trial.step(Game::kFailingSteps);
        trial.game.proceed();
    }
    CHECK(trial.game.phase() == Phase::GameOver);
}

TEST_CASE("digger: a touch sends everyone home, keeps what was eaten, and can't be dodged by swapping cells") {
    for (const auto& [difficulty, name] : kDifficultyNames) {
        for (int delay = 0; delay < 24; ++delay) {
            Trial trial("1 12 0\n/D        !D\n", {{Breed::Chaser}}, difficulty);
            trial.step(delay);
            trial.game.steering().press(Direction::Right);
            trial.stepUntil(Phase::Caught);
            trial.stepUntil(Phase::Ready);
            CHECK(trial.game.lives() == 2);
            CHECK(trial.game.score() == 15);
            CHECK(trial.stage().diamondsLeft() == 1);
            CHECK(trial.stage().cell() == Cell{0, 0});
            CHECK(trial.monster().to == Cell{10, 0});
        }
    }
}

TEST_CASE("digger: each gift gives what it shows, and a life only once") {
    using enum Item;
    Trial trial("1 6 1 10\n/++*+D\n", {{}, {Life, Time, Stones, Points}});
    trial.play("rrrr");
    CHECK(trial.game.lives() == 4);
    CHECK(trial.stage().secondsLeft() == 30);
    CHECK(trial.stage().stonesLeft() == 3);
    CHECK(trial.game.score() == 50);
    trial.game.restart();
    trial.game.go();
    trial.play("r");
    CHECK(trial.game.lives() == 4);

    const Trial untimed("1 16 0\n/++++++++++++++D\n");
    CHECK(std::ranges::count(untimed.stage().tiles().values(), Time, &Tile::item) == 0);
}

TEST_CASE("digger: a chaser takes the nearest neighbour, even away from the digger, and stands only when shut in") {
    Trial trial("3 7 0\n/ #! #D\n  ##@@#\n   @!@ \n", {{Breed::Chaser}});
    trial.step(1);
    CHECK(trial.monster(0).to == Cell{4, 0});
    CHECK(trial.monster(1).to == Cell{4, 2});
    Trial open("3 4 0\n   D\n/  !\n    \n", {{Breed::Chaser}});
    open.step(1);
    CHECK(open.monster().to == Cell{2, 1});
}

TEST_CASE("digger: a hunter finds the way that a chaser can't") {
    constexpr std::string_view kMap = "4 5 0\n/#! D\n ### \n ### \n     \n";
    Trial chased(kMap, {{Breed::Chaser}});
    chased.step(2000);
    CHECK(chased.game.lives() == 3);
    Trial hunted(kMap, {{Breed::Hunter}});
    hunted.step(12 * 16);
    CHECK(hunted.game.phase() == Phase::Caught);
}

TEST_CASE("digger: two hunters come from different sides") {
    Trial trial("3 9 0\n/    !!  \n ####### \n        D\n", {{Breed::Hunter}});
    trial.step(1);
    CHECK(trial.monster(0).to == Cell{4, 0});
    CHECK(trial.monster(1).to == Cell{7, 0});
}

TEST_CASE("digger: difficulty changes the monsters' mix and speed") {
    int slower = 0;
    for (const auto& [difficulty, name] : kDifficultyNames) {
        Trial trial("1 9 0\n/D   ! !!\n", {{Breed::Hunter, Breed::Chaser, Breed::Wanderer}}, difficulty);
        trial.step(5);
        CHECK(static_cast<int>(trial.monster(1).breed) == static_cast<int>(difficulty));
        const int gone = 5 * kCellUnits - trial.stage().monsters().positionOf(trial.monster()).x;
        CHECK(gone > std::exchange(slower, gone));
    }
}

TEST_CASE("digger: steering keeps taps, prefers the newest key, reverses at once and takes early turns") {
    Trial trial("3 6 0\n/     \n### ##\n###  D\n");
    Steering& steering = trial.game.steering();
    steering.press(Direction::Right);
    SUBCASE("a tap between steps") {
        steering.release(Direction::Right);
        trial.step(50);
        CHECK(trial.stage().position() == Cell{1, 0} * kCellUnits);
    }
    SUBCASE("reversing") {
        trial.step(3);
        steering.press(Direction::Left);
        trial.step(1);
        CHECK(trial.stage().position().x == 2 * Stage::kDiggerSpeed);
    }
    SUBCASE("an early tap") {
        trial.step(3);
        steering.release(Direction::Right);
        steering.press(Direction::Down);
        steering.release(Direction::Down);
        trial.step(60);
        CHECK(trial.stage().cell() == Cell{3, 1});
    }
    SUBCASE("two keys held") {
        trial.step(3);
        steering.press(Direction::Down);
        trial.step(60);
        CHECK(trial.stage().cell() == Cell{4, 2});
    }
}

TEST_CASE("digger: an early tap passes a stone and waits for a real opening") {
    Trial trial("2 7 0\n###@# #\n/     D\n");
    trial.game.steering().press(Direction::Right);
    trial.game.steering().release(Direction::Right);
    trial.step(1);
    trial.play("u......");
    CHECK(trial.stage().cell() == Cell{5, 0});
    CHECK(trial.game.lives() == 3);
}

TEST_CASE("digger: in random play nobody enters a wall, no monster a stone, and a seed repeats") {
    const auto levels = ownStages();
    std::set<int> wanderings;
    for (int seed = 0; seed < 24; ++seed) {
        engine::Random random(seed);
        std::array games{Game(levels, {Difficulty::Easy, seed % kStageCount}, seed),
                         Game(levels, {Difficulty::Easy, seed % kStageCount}, seed)};
        for (int turn = 0; turn < 150; ++turn) {
            const char letter = kRunLetters[random.below(5)];
            for (Game& game : games) {
                game.proceed();
                game.go();
                playLetter(game, letter);
            }
            const Stage& stage = games[0].stage();
            CHECK(stage.tiles()[stage.cell()].ground == Ground::Floor);
            CHECK(std::ranges::all_of(stage.monsters().all(), [&](const Monster& monster) {
                return stage.tiles()[monster.to].ground == Ground::Floor;
            }));
            CHECK(std::ranges::equal(stage.monsters().all(), games[1].stage().monsters().all()));
        }
        CHECK(games[0].checkpoint() == games[1].checkpoint());

        Game other(levels, {Difficulty::Normal, 2}, seed);
        other.go();
        playRun(other, "............");
        const Cell cell = other.stage().monsters().all()[0].to;
        wanderings.insert(cell.y * 100 + cell.x);
    }
    CHECK(wanderings.size() > 2);
}

TEST_CASE("digger: a recorded run wins each stage at each difficulty without losing a life") {
    const auto levels = ownStages();
    std::istringstream runs(fixture("digger.runs"));
    for (int stage = 0; stage < kStageCount; ++stage) {
        for (const auto& row : kDifficultyNames) {
            std::string number;
            std::string name;
            std::string run;
            runs >> number >> name >> run;
            INFO("stage ", number, " on ", name);
            Game game = startRun(levels, {row.value, stage});
            playRun(game, run);
            CHECK(game.stage().outcome() == Outcome::Cleared);
            CHECK(game.lives() >= kStartingLives);
        }
    }
}

}  // namespace digger
