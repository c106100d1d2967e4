#include "game/minesweeper/view/app.hpp"

#include <stdexcept>
#include <utility>
#include <variant>

#include "engine/core/overloaded.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/view/screens/game/sounds.hpp"
#include "game/minesweeper/view/screens/replay/replay_screen.hpp"
#include "game/minesweeper/view/screens/training/drill_course.hpp"
#include "game/minesweeper/view/screens/training/lesson_course.hpp"
#include "game/minesweeper/view/screens/training/training_screen.hpp"
#include "game/minesweeper/view/screens/training/tutorial_course.hpp"

namespace mines {
namespace {

Settings withWelcome(Settings settings, const Profile& profile) {
    if (profile.isNew()) settings.welcome = true;
    return settings;
}

}  // namespace

App::App(Settings settings, Launch launch, const Surroundings& surroundings, std::optional<Document> document)
    : launch_(launch),
      courseSeeds_(launch.seed.value_or(common::freshSeed())),
      preferences_(withWelcome(std::move(settings), surroundings.profile), surroundings.profile,
                   [this](const Settings& before) { follow(before); }),
      trainer_(surroundings.profile, surroundings.log, surroundings.wake),
      importer_(surroundings.profile, surroundings.log, surroundings.wake),
      places_(surroundings.places),
      themes_(surroundings.profile.folders().data / "themes",
              [&profile = surroundings.profile](const common::Message& notice) { profile.notify(notice); }),
      theme_(themes_.load(preferences_.get().theme)),
      shell_(surroundings.profile, surroundings.window, surroundings.log),
      context_{shell_,  *this,  surroundings.profile, preferences_,     trainer_,          importer_,          places_,
               themes_, theme_, surroundings.speaker, surroundings.log, surroundings.wake, surroundings.output} {
    shell_.setPalette(theme_.palette());
    shell_.setTouchMode(preferences_.get().touch);
    shell_.setDropHandler([this](const std::string& file) { openFile(file); });
    if (document) {
        open(std::move(*document));
    } else {
        showGame();
    }
}

void App::follow(const Settings& before) {
    const Settings& settings = preferences_.get();
    if (settings.theme != before.theme) {
        theme_ = themes_.load(settings.theme);
        shell_.setPalette(theme_.palette());
    }
    shell_.setTouchMode(settings.touch);
    if (settings.sound && !before.sound) context_.speaker.play(sampleSound());
}

void App::openFile(const common::Path& path) {
    try {
        open(openDocument(path, preferences_.get().encoding));
    } catch (const std::runtime_error& error) {
        context_.profile.interrupt(error.what());
    }
}

void App::open(Document document) {
    if (document.caveat) context_.profile.notify(*document.caveat);
    if (auto* study = std::get_if<Study>(&document.contents)) {
        uncoverGame();
        shell_.push<PositionScreen>(std::move(*study), context_);
        gameIsCovered_ = true;
    } else if (const auto* board = std::get_if<SharedBoard>(&document.contents)) {
        playShared(*board);
    } else if (const auto* collection = std::get_if<Collection>(&document.contents)) {
        showGame();
        game_->importFrom(collection->path);
    } else {
        watch(std::move(std::get<OpenedReplay>(document.contents)));
    }
}

void App::watch(OpenedReplay opened) {
    uncoverGame();
    shell_.push<ReplayScreen>(std::move(opened), context_);
    gameIsCovered_ = true;
}

void App::learn(Lesson lesson) {
    train(std::make_unique<LessonCourse>(lesson, courseSeeds_.next(), context_));
}

void App::beginDrills() {
    train(std::make_unique<DrillCourse>(courseSeeds_.next(), context_));
}

void App::beginTutorial() {
    train(std::make_unique<TutorialCourse>(context_));
}

void App::train(std::unique_ptr<Course> course) {
    leaveTraining();
    shell_.push<TrainingScreen>(std::move(course), context_);
    isTraining_ = true;
}

void App::leaveTraining() {
    if (isTraining_) shell_.pop();
    isTraining_ = false;
}

void App::playBy(BoardSpec board, const Rules& rules) {
    showGame();
    game_->playBy(board, rules);
}

void App::uncoverGame() {
    leaveTraining();
    if (gameIsCovered_) shell_.pop();
    gameIsCovered_ = false;
}

void App::showGame() {
    uncoverGame();
    if (game_ == nullptr) game_ = &shell_.push<GameScreen>(launch_, context_);
}

void App::playShared(const SharedBoard& board) {
    launch_.resume = false;
    showGame();
    game_->open(board);
}

void App::playFrom(const Replay& replay, int steps) {
    launch_.resume = false;
    showGame();
    game_->takeOver(replay, steps);
}

}  // namespace mines
