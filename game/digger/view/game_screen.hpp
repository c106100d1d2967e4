#pragma once

#include "engine/scene.hpp"
#include "game/common/ui/notice_bar.hpp"
#include "game/common/ui/shell.hpp"
#include "game/digger/profile/course.hpp"
#include "game/digger/view/effects.hpp"
#include "game/digger/view/hud.hpp"
#include "game/digger/view/sounds.hpp"

namespace digger {

/// What the command line asked for.
struct Launch {
    std::vector<Level> levels;  ///< of a file; empty without one
    std::optional<Difficulty> difficulty;
    std::uint64_t seed = 0;
    std::uint64_t firstRunId = 0;
    bool endless = false;
};

/// Owns the game, and passes input from one piece to the next.
class GameScreen final : public common::Screen {
public:
    GameScreen(Launch launch, Profile& profile, common::Shell& shell, engine::Speaker& speaker);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override;
    void interpolate(float fraction) override { fraction_ = fraction; }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override;
    common::ShellPlaces shellPlaces() const override { return placesWithin(layout().map, shell_.style().scale); }
    common::Meaning meaningAt(engine::Point /*point*/) const override {
        return {.control = static_cast<int>(game_.phase())};
    }
    /// Q lies next to W and A.
    bool quitsOnPlainQ() const override { return !isLive(); }

    bool canRun(Command command) const;
    void run(Command command);
    void startGame(const Course& course, Difficulty difficulty, int stage);
    void takeUp(const Course& course, SavedRun start);

    const Course& course() const { return course_; }
    const Game& game() const { return game_; }
    Card card() const;
    Layout layout() const;
    Camera camera() const;

private:
    enum class Anchor { Pad, Digger };
    /// A pointer that is held down to steer, away from its anchor.
    struct Grip {
        Anchor anchor;
        engine::Point at;
    };

    void on(const engine::Event& event);
    void on(const engine::ButtonEvent& event);
    void on(const engine::MotionEvent& event);
    void on(const engine::PinchEvent& /*event*/) { letGo(); }
    void on(const engine::FocusEvent& event);

    SavedRun firstRun(const Launch& launch);
    std::optional<SavedRun> savedRun() const;
    bool isLive() const { return game_.isRunning() && !paused_; }
    float fraction() const { return isLive() && game_.phase() == Phase::Playing ? fraction_ : 1; }
    void noteNewAttempt();
    void proceed();
    void restart();
    void beginSteering();
    void steerWithoutPointer();
    void openPage(Command command);
    void steerByPointer();
    void letGo();
    void record();

    Profile& profile_;
    common::Shell& shell_;
    Course course_;
    std::uint64_t seed_;
    std::uint64_t nextRunId_;
    SavedRun start_;
    Game game_;
    Milestone recorded_;
    Sounds sounds_;
    Controls controls_;
    std::optional<Grip> grip_;
    common::ClickTracker<Command> buttons_;
    Effects effects_;
    float fraction_ = 1;
    std::optional<StageRecord> recordBefore_;
    std::optional<DeadEnd> deadEnd_;
    bool showsPad_ = false;
    bool paused_ = false;
};

}  // namespace digger
