#pragma once

#include "game/common/ui/menu.hpp"
#include "game/digger/view/controls.hpp"
#include "game/digger/view/sounds.hpp"

namespace digger {

/// What the menus can do to the game.
class MenuHost {
public:
    virtual ~MenuHost() = default;
    virtual bool canRun(Command command) const = 0;
    virtual void run(Command command) = 0;
    virtual void startGame(Difficulty difficulty, int stage) = 0;
    virtual std::span<const Level> levels() const = 0;
    virtual bool playsOwnStages() const = 0;
};

/// Digger's pages, and what they remember while open.
class Menus {
public:
    Menus(common::Menu& menu, MenuHost& host, Profile& profile, Sounds& sounds)
        : menu_(menu), host_(host), profile_(profile), sounds_(sounds) {}

    /// The page of Command::Menu, NewGame, Scores or Help, showing `difficulty` if it shows any.
    void open(Command command, Difficulty difficulty);

private:
    common::MenuPage mainPage();
    common::MenuPage soundPage();
    common::MenuPage newGamePage();
    common::MenuPage scoresPage();
    void start(int stage);

    common::Menu& menu_;
    MenuHost& host_;
    Profile& profile_;
    Sounds& sounds_;
    Difficulty difficulty_ = Difficulty::Normal;
    int chosenLevel_ = 1;
    int helpTopic_ = 0;
};

}  // namespace digger
