#include "engine/loop.hpp"

#include "engine/core/fixed_step.hpp"
#include "tests/support/test.hpp"

namespace engine {
namespace {

constexpr Instant kEpoch{};

/// Time passes only while it sleeps or presents.
struct FakePlatform : Platform {
    Instant now() const override { return time; }
    bool isOpen() const override { return time < end; }
    Duration refreshInterval() const override { return FixedStep::kStep; }
    void pump(Scene& scene, std::optional<Instant> deadline) override {
        const Instant nextClick = clicks.empty() ? end : clicks.front();
        time = std::max(time, std::min(nextClick, deadline.value_or(end)));
        for (; !clicks.empty() && clicks.front() <= time; clicks.erase(clicks.begin())) {
            scene.handle(ButtonEvent{MouseButton::Left, Edge::Press, {}}, time);
        }
    }
    void present(const Scene&) override {
        frames.push_back(time);
        time += frameCost;
    }

    Instant time = kEpoch;
    Instant end = kEpoch + 10s;
    Duration frameCost{};
    std::vector<Instant> clicks;
    std::vector<Instant> frames;
};

struct CountingScene : Scene {
    void handle(const Event&, Instant) override { stepsWanted += stepsPerClick; }
    void step() override { ++steps; }
    void update(Instant now) override {
        if (alarm && now >= *alarm) alarm.reset();
    }
    void draw(Canvas&) const override {}
    Schedule schedule() const override { return {steps < stepsWanted, alarm}; }

    int steps = 0;
    int stepsWanted = 0;
    int stepsPerClick = 0;
    std::optional<Instant> alarm;
};

struct LoopFixture {
    FakePlatform platform;
    CountingScene scene;
};

}  // namespace

TEST_CASE_FIXTURE(LoopFixture, "loop: an idle scene is drawn once and never woken") {
    runLoop(platform, scene);
    CHECK(platform.frames == std::vector{kEpoch});
    CHECK(scene.steps == 0);
}

TEST_CASE_FIXTURE(LoopFixture, "loop: a click is drawn at once - not at the next step") {
    scene.stepsWanted = 1000;
    platform.clicks = {kEpoch + 3ms};
    runLoop(platform, scene);
    CHECK(platform.frames.at(1) == kEpoch + 3ms);
    CHECK(platform.frames.at(2) == kEpoch + FixedStep::kStep);
}

TEST_CASE_FIXTURE(LoopFixture, "loop: steps come at 60 a second whatever a frame costs") {
    SUBCASE("quick frames") {
        platform.frameCost = 1ms;
    }
    SUBCASE("slow frames") {
        platform.frameCost = 40ms;
    }
    scene.stepsWanted = 100'000;
    runLoop(platform, scene);
    CHECK(scene.steps >= 597);
    CHECK(scene.steps <= 600);
}

TEST_CASE_FIXTURE(LoopFixture, "loop: idle time is never caught up") {
    scene.stepsPerClick = 3;
    platform.clicks = {kEpoch + 1s, kEpoch + 5s};
    runLoop(platform, scene);
    CHECK(scene.steps == 6);
    CHECK(platform.frames.size() == 9);
    CHECK(platform.frames.back() == kEpoch + 5s + 3 * FixedStep::kStep);
}

TEST_CASE_FIXTURE(LoopFixture, "loop: catching up after a stall is capped") {
    scene.stepsWanted = 100'000;
    platform.frameCost = 4s;
    runLoop(platform, scene);
    CHECK(scene.steps == 2 * FixedStep::kMaxCatchUp);
}

TEST_CASE_FIXTURE(LoopFixture, "loop: an alarm gives one pass and no step") {
    scene.alarm = kEpoch + 2500ms;
    runLoop(platform, scene);
    CHECK(platform.frames == std::vector{kEpoch, kEpoch + 2500ms});
    CHECK(scene.steps == 0);
}

}  // namespace engine
