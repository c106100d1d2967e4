#pragma once

#include "engine/scene.hpp"
#include "game/common/ui/notice_bar.hpp"
#include "game/common/ui/shell.hpp"
#include "game/village/profile/roster.hpp"
#include "game/village/profile/session.hpp"
#include "game/village/view/layout.hpp"
#include "game/village/view/prompts.hpp"
#include "game/village/view/sounds.hpp"

namespace village {

/// What the command line asked for.
struct Launch {
    std::optional<Roster> roster;  ///< without one, a saved game comes back, or the set-up page opens
    std::uint64_t seed = 0;
    MapKind map = MapKind::Frontier;
};

/// Owns the session, and passes input from one piece to the next.
class GameScreen final : public common::Screen {
public:
    GameScreen(const Launch& launch, Profile& profile, common::Shell& shell, engine::Speaker& speaker);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override;
    common::ShellPlaces shellPlaces() const override { return placesWithin(layout().map, shell_.style().scale); }

    common::Meaning meaningAt(engine::Point point) const override;
    common::Meaning meaningOf(const common::Trigger& trigger) const override;

    bool canRun(Command command) const;
    void run(Command command);
    void give(const Order& order);
    void startGame(const Roster& roster, MapKind map);

    bool isOver() const { return session_.isOver(); }
    const World& world() const { return session_.world(); }
    const OrderDraft& draft() const { return draft_; }
    const Show& show() const { return show_; }
    const Prompts& prompts() const { return prompts_[world().current]; }
    Moment moment() const;
    Layout layout() const { return {shell_.window(), world(), draft_, moment()}; }

private:
    void on(const engine::ButtonEvent& event);
    void on(const engine::MotionEvent& event);
    void on(const engine::Event& event);

    Game firstGame(const Launch& launch);
    void retirePromptsIfDone();
    void click(Spot spot);
    void chooseRow(int row);
    void openPage(Command command);
    void slide(engine::Point at);
    void clearDraft();
    void beginGame();
    void endShow();
    void drawShow(engine::Canvas& canvas, const Layout& places) const;

    Profile& profile_;
    common::Shell& shell_;
    bool wantsSetup_ = false;
    Session session_;
    Sounds sounds_;
    OrderDraft draft_;
    std::array<Place, kMostPlayers> targets_{};  ///< by seat, while another has the screen
    std::vector<Prompts> prompts_;               ///< by seat
    common::ClickTracker<Spot> pointer_;
    Show show_;
    int confettiSteps_ = 0;     ///< that are left
    bool handingOver_ = false;  ///< or, once the game is over, showing how it ended
};

}  // namespace village
