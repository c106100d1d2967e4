#pragma once

#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/proof/step_panel.hpp"

namespace mines {

/// The words of a hint, beside the classic board that shows it. Every screen with such hints has one.
class ProofPanel final : public StepPanel {
public:
    /// All of them must outlive it.
    ProofPanel(const Keys& keys, BoardView& view, const common::Shell& shell);

    /// Call this or hide() after each change. The same hint keeps its step. `note` is said below the steps.
    void show(const Hint& hint, const Position& position, const std::string& note, ProofRoom room,
              std::optional<Cell> alsoClear = {});

protected:
    ProofScene sceneIn(ProofRoom& room) const override;
    void onStep(int step) override;

private:
    BoardView& view_;
    BoardProof proof_;
    std::vector<Cell> evidence_;
};

}  // namespace mines
