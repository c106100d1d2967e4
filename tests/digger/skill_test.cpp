#include "game/digger/rules/dead_end.hpp"
#include "game/digger/rules/endless.hpp"
#include "game/digger/rules/route.hpp"
#include "game/digger/rules/stages.hpp"
#include "tests/digger/trial.hpp"

namespace digger {
namespace {

/// Without monsters or gifts, and calling `check` before each move.
template <class Check>
Game followRoute(Level level, Check check) {
    level.monsters.clear();
    forEachPoint(level.tiles.size(), [&](Cell cell) {
        if (level.tiles[cell].hasGift()) level.tiles[cell].item = Item::None;
    });
    Game game = startRun(std::span<const Level>(&level, 1));
    for (const Direction move : routeThrough(level).moves) {
        check(game.stage());
        playLetter(game, kRunLetters[std::ranges::find(kDirections, move) - kDirections.begin()]);
    }
    return game;
}

}  // namespace

TEST_CASE("digger: nothing moves, and no time passes, until the player steers") {
    const auto levels = readLevels("1 6 0 5\n/   !D\n").levels;
    Game game(levels, {}, 1);
    for (const Phase waiting : {Phase::Briefing, Phase::Ready}) {
        for (int step = 0; step < 600; ++step) game.step();
        CHECK(game.phase() == waiting);
        CHECK(game.stage().stepsTaken() == 0);
        game.proceed();
    }
}

TEST_CASE("digger: time and stones left score, and speed and safety earn stars") {
    Trial trial("2 3 2 30\n/@D\n   \n");
    SUBCASE("straight through") {
        trial.play("rr");
        CHECK(trial.game.clearance()->timeBonus == 30 * 5);
        CHECK(trial.game.clearance()->stoneBonus == 20);
        CHECK(trial.game.clearance()->stars() == 3);
        CHECK(trial.game.score() == 15 + 20 + 150 + 20);
    }
    SUBCASE("late, round the stone") {
        trial.step(20 * 60);
        trial.play("drru");
        CHECK(trial.game.clearance()->timeBonus == 10 * 5);
        CHECK(trial.game.clearance()->stoneBonus == 40);
        CHECK(trial.game.clearance()->stars() == 2);
    }
}

TEST_CASE("digger: a life that was lost on a stage costs its star, though the stage began again") {
    Trial trial("1 3 0\n@/D\n");
    trial.play("l");
    trial.stepUntil(Phase::Failed);
    trial.game.proceed();
    trial.game.go();
    trial.play("r");
    CHECK_FALSE(trial.game.clearance().value().unharmed);
}

TEST_CASE("digger: a stage that can't be finished is noticed, even if each diamond alone is in reach") {
    Trial trial("1 7 2\nD@ /@@D\n");
    CHECK(deadEndIn(trial.stage()) == DeadEnd::TooFewStones);

    Trial wasted("1 4 1\n@/@D\n");
    CHECK_FALSE(deadEndIn(wasted.stage()));
    wasted.play("l");
    CHECK(deadEndIn(wasted.stage()) == DeadEnd::TooFewStones);

    Trial late("1 14 0 3\n/            D\n");
    CHECK_FALSE(deadEndIn(late.stage()));
    late.step(120);
    CHECK(deadEndIn(late.stage()) == DeadEnd::TooLittleTime);
}

TEST_CASE("digger: with the rare gift a monster is eaten, and without it for long it catches again") {
    Trial trial("1 9 0\n/+   ! #D\n", {{Breed::Hunter}, {Item::Power}});
    trial.play("rrrrrr");
    CHECK(trial.game.score() == kMonsterPoints);
    CHECK(trial.game.lives() == 3);
    trial.play("llllll");
    trial.stepUntil(Phase::Caught);
    CHECK(trial.stage().stepsTaken() > kSecondsOfPower * 60);
}

TEST_CASE("digger: every stage of an endless run is timed, and is cleared within its stones and its time") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (const int index : {0, 1, 2, 5, 9, 14, 30, 998}) {
            INFO("seed ", seed, ", stage ", index);
            const Level level = endlessStage(seed, index);
            CHECK(level.seconds);
            const Game game = followRoute(level, [&](const Stage& stage) {
                if (stage.stepsTaken() % 200 == 0) CHECK_FALSE(deadEndIn(stage));
            });
            REQUIRE(game.clearance());
            CHECK(game.clearance()->stars() == 3);
        }
        CHECK(endlessStage(seed, 12).monsters.size() > endlessStage(seed, 0).monsters.size());
        CHECK(endlessStage(seed, 12).diamonds() > endlessStage(seed, 0).diamonds());
        CHECK(endlessStageText(seed, 3) != endlessStageText(seed + 1, 3));
    }
}

TEST_CASE("digger: the rare gift is only in the new stages") {
    const auto hasPower = [](const Level& level) {
        return std::ranges::count(level.tiles.values(), Item::Power, &Tile::item) > 0;
    };
    CHECK(std::ranges::none_of(ownStages(), hasPower));
    CHECK(hasPower(endlessStage(1, 2)));
}

TEST_CASE("digger: each of our stages has a time limit, well above its star time at first") {
    const auto stages = ownStages();
    for (const Level& level : stages) CHECK(level.seconds);
    for (int stage = 0; stage < 3; ++stage) CHECK(stages[stage].seconds >= 3 * parSecondsOf(stages[stage]));
}

TEST_CASE("digger: a gift of time that is out of reach doesn't hide that the time is too short") {
    const auto stages = ownStages();
    Game game = startRun(stages, {.stage = 3});
    playLetter(game, 'r');
    CHECK_FALSE(deadEndIn(game.stage()));
    while (game.stage().secondsLeft() > 2) game.step();
    CHECK(deadEndIn(game.stage()) == DeadEnd::TooLittleTime);

    const Trial inReach("1 20 0 1\n/ +                D\n", {{}, {Item::Time}});
    CHECK_FALSE(deadEndIn(inReach.stage()));
}

TEST_CASE("digger: the seconds for the star run out just as the star is lost") {
    for (const int late : {0, 1}) {
        Trial trial("1 2 0 30\n/D\n");
        CHECK(trial.game.secondsLeftForStar() == trial.game.parSeconds());
        trial.step(60 * trial.game.parSeconds() - Stage::kStepsPerCell / 2 + late);
        trial.play("r");
        CHECK(trial.game.clearance().value().quick == (late == 0));
        CHECK(trial.game.secondsLeftForStar().has_value() == (late == 0));
    }
}

TEST_CASE("digger: in an endless run a restart costs a life once the stage has begun, and the last ends it") {
    Game game(Stages(1), {}, 1);
    for (int lives = kStartingLives; lives > 0; --lives) {
        game.restart();
        CHECK(game.lives() == lives);
        game.go();
        game.step();
        game.restart();
        CHECK(game.lives() == lives - 1);
    }
    for (int step = 0; step < Game::kFailingSteps; ++step) game.step();
    CHECK(game.phase() == Phase::GameOver);
    CHECK_FALSE(game.checkpoint());
}

}  // namespace digger
