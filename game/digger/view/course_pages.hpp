#pragma once

#include "game/digger/view/game_screen.hpp"

namespace digger {

/// Chooses a difficulty and a stage of a course, or begins an endless run.
class CoursePage final : public common::Page {
public:
    CoursePage(Course course, GameScreen& screen, Profile& profile)
        : shown_(std::move(course)), screen_(screen), profile_(profile), difficulty_(screen.game().difficulty()) {}
    void layOut(common::PageLayout& page) override;

private:
    void layOutStages(common::PageLayout& page);
    void layOutEndless(common::PageLayout& page);
    void addControls(common::PageLayout& page, engine::Rect& room, const common::MenuItem& main);
    common::MenuItem stageItem(int stage);
    common::MenuItem goOnItem();
    void start(int stage);

    Course shown_;
    GameScreen& screen_;
    Profile& profile_;
    Difficulty difficulty_;
    int pageNumber_ = 1;
};

/// The level files in the player's folder.
class PacksPage final : public common::Page {
public:
    PacksPage(GameScreen& screen, Profile& profile, common::Shell& shell)
        : screen_(screen), profile_(profile), shell_(shell), files_(packsIn(profile.folders().data)) {}
    void layOut(common::PageLayout& page) override;

private:
    common::MenuItem packItem(const common::Path& file);

    GameScreen& screen_;
    Profile& profile_;
    common::Shell& shell_;
    std::vector<common::Path> files_;
    std::map<common::Path, common::MenuItem> items_;  ///< each file is read once, when its page is first shown
    int pageNumber_ = 1;
};

}  // namespace digger
