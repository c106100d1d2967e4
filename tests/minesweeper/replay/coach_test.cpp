#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/replay_player.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

Step stepOf(Action action, Cell cell, engine::Millis at = {}) {
    return {at, Gesture{Move{action, cell}, Clicks::of(action)}};
}

Step openAt(Cell cell, engine::Millis at = {}) {
    return stepOf(Action::Open, cell, at);
}

Replay gameOf(const std::vector<std::string>& rows, std::vector<Step> steps, StartRule start = StartRule::Safe) {
    const Board board = boardOf(rows, {start});
    const engine::Millis duration = steps.back().at;
    return {.log = {.setup = board.setup(), .field = board.field(), .steps = std::move(steps)}, .duration = duration};
}

/// From the left, two ones prove that the third column is safe, and the two right columns are a mystery.
const std::vector<std::string> kCorridor{"..*...*", "......."};

}  // namespace

TEST_CASE("coach: it judges nothing more once it is told to stop") {
    const Replay game = gameOf({"*.", ".."}, {openAt({1, 1})}, StartRule::Luck);
    const std::stop_source source;
    CHECK(review(game, source.get_token()).findings.size() == 1);
    source.request_stop();
    CHECK(review(game, source.get_token()).findings.empty());
}

TEST_CASE("coach: the first click is a guess only where nothing was promised") {
    CHECK(review(gameOf({"*.", ".."}, {openAt({1, 1})})).findings.empty());
    const Review luck = review(gameOf({"*.", ".."}, {openAt({1, 1})}, StartRule::Luck));
    REQUIRE(luck.findings.size() == 1);
    CHECK(luck.findings[0].verdict.judgement == Judgement::ForcedGuess);
    CHECK(luck.luck == doctest::Approx(0.75));
}

TEST_CASE("coach: luck is the chance of surviving all the guesses") {
    const Review found = review(gameOf({"*.", ".."}, {openAt({1, 1}), openAt({0, 1}), openAt({1, 0})}));
    CHECK(found.count(Judgement::ForcedGuess) == 2);
    CHECK(found.findings.at(0).verdict.risk == doctest::Approx(1.0 / 3));
    CHECK(found.findings.at(1).verdict.lowestRisk == doctest::Approx(0.5));
    CHECK(found.luck == doctest::Approx(1.0 / 3));
}

TEST_CASE("coach: a guess with a safe cell in sight is needless, and the hint names that cell") {
    const Review found = review(gameOf(kCorridor, {openAt({0, 0}), openAt({2, 1}), openAt({5, 0})}));
    REQUIRE(found.findings.size() == 2);
    const Finding& needless = found.findings[1];
    CHECK(needless.verdict.judgement == Judgement::NeedlessGuess);
    CHECK(needless.verdict.risk == doctest::Approx(1.0 / 6));
    CHECK(needless.hint.value().advice.cell.x == 3);
}

TEST_CASE("coach: opening a proven mine is a blunder, and no bad luck") {
    const Review found = review(gameOf(kCorridor, {openAt({0, 0}), openAt({2, 1}), openAt({2, 0})}));
    CHECK(found.findings.back().verdict.judgement == Judgement::Blunder);
    CHECK(found.findings.back().hint.value().advice.cell == Cell{2, 0});
    CHECK(found.findings.back().hint.value().advice.goal == Goal::Flag);
    CHECK(found.luck == doctest::Approx(0.5));
}

TEST_CASE("coach: a chord is judged by all that it opens, and never by the flags") {
    const auto chordWithFlag = [](std::vector<Step> steps, Cell flag, Cell number) {
        steps.push_back(stepOf(Action::Mark, flag));
        steps.push_back(stepOf(Action::Chord, number));
        return review(gameOf(kCorridor, steps));
    };
    const Review lucky = chordWithFlag({openAt({0, 0})}, {2, 0}, {1, 0});
    CHECK(lucky.findings.at(0).verdict.judgement == Judgement::ForcedGuess);
    CHECK(lucky.findings.at(0).verdict.risk == doctest::Approx(0.5));

    const std::vector begun{openAt({0, 0}), openAt({2, 1})};
    CHECK(chordWithFlag(begun, {2, 0}, {2, 1}).count(Judgement::Certain) == 2);
    CHECK(chordWithFlag(begun, {3, 0}, {2, 1}).findings.back().verdict.judgement == Judgement::Blunder);
}

TEST_CASE("coach: notes long pauses and clicks that did nothing") {
    const Review found = review(
        gameOf(kCorridor, {openAt({0, 0}), openAt({2, 1}, 100ms), openAt({0, 0}, 200ms),
                           stepOf(Action::Chord, {1, 0}, 300ms), openAt({3, 0}, 4100ms), openAt({3, 1}, 4200ms)}));
    CHECK(found.wastedClicks == 2);
    REQUIRE(found.findings.size() == 2);
    CHECK(found.findings[1].verdict.judgement == Judgement::Certain);
    CHECK(found.findings[1].hesitation == 4s);
    CHECK(found.findings[1].hint.value().reason <= Reason::TwoNumbers);
}

TEST_CASE("replay player: keeps time at each speed, stops at the end, and then starts again") {
    const Replay replay = gameOf(kCorridor, {openAt({0, 0}), openAt({2, 1}, 4s), openAt({3, 0}, 40s)});
    ReplayPlayer player(replay);
    const engine::Instant start;
    player.play(start);
    player.changeSpeed(-9);
    player.run(start + 4s);
    CHECK(player.time() == 1s);
    CHECK(player.playback().played() == 1);
    player.changeSpeed(+9);
    player.run(start + 5s);
    CHECK(player.time() == 17s);
    CHECK(player.playback().played() == 2);
    player.run(start + 9s);
    CHECK(player.time() == 40s);
    CHECK(player.playback().atEnd());
    CHECK(!player.isPlaying());
    player.play(start + 20s);
    CHECK(player.time() == 0s);
    CHECK(player.playback().board().isUntouched());
}

TEST_CASE("replay player: the pointer rests between samples, and glides only just before the next") {
    const PointerPath path{{0ms, {0, 0}}, {1000ms, {80, 0}}, {1040ms, {80, 40}}};
    CHECK(trailOf(path, 500ms, 100ms).back().place == engine::Point{0, 0});
    CHECK(trailOf(path, 960ms, 100ms).back().place == engine::Point{40, 0});
    CHECK(trailOf(path, 1020ms, 100ms) == std::vector<PointerSample>{{1000ms, {80, 0}}, {1020ms, {80, 20}}});
    CHECK(trailOf({}, 1s, 1s).empty());
}

TEST_CASE("coach: what an undone move showed is forgotten") {
    const Review found = review(gameOf(kCorridor, {openAt({0, 0}), openAt({2, 1}), {{}, Undo{}}, openAt({3, 0})}));
    CHECK(found.count(Judgement::ForcedGuess) == 2);
    CHECK(found.wastedClicks == 1);
}

}  // namespace mines
