#pragma once

#include "game/common/ui/shell.hpp"
#include "game/digger/profile/course.hpp"
#include "game/digger/view/controls.hpp"
#include "game/digger/view/sounds.hpp"

namespace digger {

/// What the menus can do to the game.
class MenuHost {
public:
    virtual ~MenuHost() = default;
    virtual bool canRun(Command command) const = 0;
    virtual void run(Command command) = 0;
    virtual void startGame(const Course& course, Difficulty difficulty, int stage) = 0;
    virtual void takeUp(const Course& course, SavedRun run) = 0;
    virtual const Course& course() const = 0;
};

/// Digger's pages, and what they remember while open.
class Menus {
public:
    Menus(common::Shell& shell, common::Menu& menu, MenuHost& host, Profile& profile, Sounds& sounds)
        : shell_(shell), menu_(menu), host_(host), profile_(profile), sounds_(sounds) {}

    /// The page of Command::Menu, NewGame, Endless, Scores or Help, showing `difficulty` if it shows any.
    void open(Command command, Difficulty difficulty);

private:
    common::MenuPage mainPage();
    common::MenuPage settingsPage();
    void openCourse(Course course);
    void openPacks();
    // These are in course_pages.cpp.
    common::MenuPage stagesPage();
    common::MenuPage endlessPage();
    common::MenuPage packsPage();
    common::MenuItem stageItem(int stage);
    common::MenuItem packItem(const common::Path& file);
    common::MenuItem goOnItem();
    void start(int stage);

    common::Shell& shell_;
    common::Menu& menu_;
    MenuHost& host_;
    Profile& profile_;
    Sounds& sounds_;
    Difficulty difficulty_ = Difficulty::Normal;
    Course shown_;
    std::vector<common::Path> packs_;
    int stagePage_ = 1;
    int packPage_ = 1;
    int scoreList_ = 0;
    int helpTopic_ = 0;
};

}  // namespace digger
