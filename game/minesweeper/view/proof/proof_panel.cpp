#include "game/minesweeper/view/proof/proof_panel.hpp"

#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/hint_marks.hpp"

namespace mines {

ProofPanel::ProofPanel(const Keys& keys, BoardView& view, const common::Shell& shell)
    : StepPanel(keys, shell), view_(view) {}

void ProofPanel::show(const Hint& hint, const Position& position, const std::string& note, ProofRoom room,
                      std::optional<Cell> alsoClear) {
    if (hint.proof != proof_) hide();
    proof_ = hint.proof;
    ProofWords words{
        titleOf(hint), patternTitleOf(hint, position), {}, common::sentences({note, legendOf(hint, position)})};
    for (std::string& sentence : sentencesOf(hint, position)) {
        const StepRole role = proof_.empty() ? StepRole::Follows : roleOf(proof_[words.steps.size()]);
        words.steps.push_back({std::move(sentence), role});
    }
    evidence_ = cellsIn(hint, position.cells.size());
    if (alsoClear) evidence_.push_back(*alsoClear);
    StepPanel::show(std::move(words), std::move(room));
}

ProofScene ProofPanel::sceneIn(ProofRoom& room) const {
    const Viewport& viewport = view_.viewport();
    ProofScene scene{viewport.boardArea().intersection(viewport.window())};
    const engine::Rect inView = viewport.visibleCells();
    for (const Cell cell : evidence_) {
        if (inView.contains(cell)) scene.evidence.push_back(viewport.areaOf(cell));
    }
    if (viewport.overflows()) room.stage = viewport.window();  // and not the minimap's
    return scene;
}

void ProofPanel::onStep(int step) {
    if (hasSteps() && !proof_[step].clues.empty()) view_.viewport().reveal(proof_[step].clues[0]);
}

}  // namespace mines
