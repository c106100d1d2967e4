#pragma once

#include "game/common/ui/shell.hpp"
#include "game/village/profile/roster.hpp"
#include "game/village/profile/session.hpp"
#include "game/village/view/order_draft.hpp"
#include "game/village/view/sounds.hpp"

namespace village {

/// What the menus can do to the game.
class MenuHost {
public:
    virtual ~MenuHost() = default;
    virtual bool canRun(Command command) const = 0;
    virtual void run(Command command) = 0;
    virtual void give(const Order& order) = 0;
    virtual void startGame(const Roster& roster, MapKind map) = 0;
    virtual void askName(const std::string& name, std::function<void(std::string_view)> accept) = 0;
};

/// Village War's pages, and what they remember while open.
class Menus {
public:
    Menus(common::Shell& shell, common::Menu& menu, MenuHost& host, const Session& session, Profile& profile,
          Sounds& sounds)
        : shell_(shell),
          menu_(menu),
          host_(host),
          session_(session),
          profile_(profile),
          sounds_(sounds),
          roster_(session.world()) {}

    /// The page of Command::Menu, NewGame, Report or Help.
    void open(Command command);
    /// The page for a new game, under the game's name: it is the first that a player sees.
    void openAsTitle();

private:
    common::MenuPage mainPage();
    common::MenuPage settingsPage();
    common::MenuPage setupPage();
    common::MenuPage playerPage(Seat seat);
    common::MenuPage surrenderPage();
    common::MenuPage reportPage();

    common::Shell& shell_;
    common::Menu& menu_;
    MenuHost& host_;
    const Session& session_;
    Profile& profile_;
    Sounds& sounds_;
    Roster roster_;
    int helpTopic_ = 0;
    int reportLeaf_ = 0;  ///< the news, and then each seat
};

}  // namespace village
