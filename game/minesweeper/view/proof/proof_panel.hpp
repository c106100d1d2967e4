#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/proof/proof_layout.hpp"

namespace mines {

/// The words of a hint, beside the board that shows it. It keeps the step that the player has walked to. Every screen
/// with hints has one.
class ProofPanel {
public:
    /// All of them must outlive it.
    ProofPanel(const Keys& keys, BoardView& view, const common::Shell& shell)
        : keys_(keys), view_(view), shell_(shell) {}

    /// Call one of these two after each change. The same hint keeps its step. `note` is said below the steps.
    void show(const Hint& hint, const Position& position, const std::string& note, ProofRoom room,
              std::optional<Cell> alsoClear = {});
    void hide();

    bool isShown() const { return !words_.steps.empty(); }
    /// Whether there are steps to walk through.
    bool hasSteps() const { return words_.steps.size() > 1; }
    const ProofWords& words() const { return words_; }
    int step() const { return isShown() ? layout().step : 0; }
    /// Only while it is shown.
    ProofLayout layout() const;

    /// It walks by itself. Any other button's command is for the screen.
    Click handle(const engine::Event& event);
    /// Says whether it was a command to walk.
    bool run(Command command);
    /// Nothing unless the point is on the panel.
    std::optional<common::Meaning> meaningAt(engine::Point point) const;
    void draw(engine::Canvas& canvas) const;

private:
    /// A button, or the row of a step.
    using Spot = std::variant<Command, int>;

    std::optional<Spot> spotAt(engine::Point point) const;
    void goTo(int step);
    void drawRow(engine::Canvas& canvas, ProofLayout::Row row, int current) const;
    void drawButtons(engine::Canvas& canvas, const ProofLayout& places) const;

    const Keys& keys_;
    BoardView& view_;
    const common::Shell& shell_;
    ProofWords words_;
    BoardProof proof_;
    std::vector<Cell> evidence_;
    ProofRoom room_;
    std::optional<int> step_;
    common::ClickTracker<Spot> pointer_;
};

}  // namespace mines
