#pragma once

#include "engine/scene.hpp"
#include "game/common/ui/notice_bar.hpp"
#include "game/common/ui/shell.hpp"
#include "game/village/view/help.hpp"
#include "game/village/view/layout.hpp"
#include "game/village/view/menus.hpp"
#include "game/village/view/name_editor.hpp"

namespace village {

/// What the command line asked for.
struct Launch {
    std::optional<Roster> roster;  ///< without one, a saved game comes back, or the set-up page opens
    std::uint64_t seed = 0;
};

/// Owns the session, and passes input from one piece to the next.
class GameScreen final : public common::Screen, private MenuHost {
public:
    GameScreen(const Launch& launch, Profile& profile, common::Shell& shell);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override { marchSteps_ = std::max(0, marchSteps_ - 1); }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {.stepping = marchSteps_ > 0}; }
    common::ShellPlaces shellPlaces() const override { return placesWithin(layout().map, shell_.style().scale); }

    const World& world() const { return session_.world(); }
    const OrderDraft& draft() const { return draft_; }
    Moment moment() const;
    Layout layout() const { return {shell_.window(), world(), draft_.tab, moment()}; }

private:
    bool canRun(Command command) const override;
    void run(Command command) override;
    void give(const Order& order) override;
    void startGame(const Roster& roster) override;
    void askName(const std::string& name, std::function<void(std::string_view)> accept) override;

    void on(const engine::KeyEvent& event);
    void on(const engine::ButtonEvent& event);
    void on(const engine::MotionEvent& event);
    void on(const engine::Event& event);

    Game firstGame(const Launch& launch);
    void retirePromptsIfDone();
    void click(Spot spot);
    void pressDigit(int row);
    void slide(engine::Point at);
    void clearDraft();

    Profile& profile_;
    common::Shell& shell_;
    bool wantsSetup_ = false;
    Session session_;
    Menus menus_;
    OrderDraft draft_;
    Prompts prompts_;
    common::ClickTracker<Spot> pointer_;
    int marchSteps_ = 0;        ///< left of the animation
    bool handingOver_ = false;  ///< or, once the game is over, showing how it ended
};

}  // namespace village
