#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/proof/proof_layout.hpp"

namespace mines {

/// The words of a proof, on any kind of board. It keeps the step that the player has walked to.
class StepPanel {
public:
    virtual ~StepPanel();

    void hide();

    bool isShown() const { return !words_.steps.empty(); }
    /// Whether there are steps to walk through.
    bool hasSteps() const { return words_.steps.size() > 1; }
    const ProofWords& words() const { return words_; }
    int step() const;
    /// Only while it is shown.
    ProofLayout layout() const;

    /// It walks by itself. Any other button's command is for the screen.
    Click handle(const engine::Event& event);
    /// Says whether it was a command to walk.
    bool run(Command command);
    /// Nothing unless the point is on the panel.
    std::optional<common::Meaning> meaningAt(engine::Point point) const;

    void draw(engine::Canvas& canvas) const;

protected:
    /// Both must outlive it.
    StepPanel(const Keys& keys, const common::Shell& shell);

    /// It keeps its step, unless it was hidden.
    void show(ProofWords words, ProofRoom room);
    /// What the words must keep off. It may take from the room.
    virtual ProofScene sceneIn(ProofRoom& room) const = 0;
    virtual void onStep(int /*step*/) {}

private:
    /// A button, or the row of a step.
    using Spot = std::variant<Command, int>;

    std::optional<Spot> spotAt(engine::Point point) const;
    void goTo(int step);
    std::string nameOfStep(int step) const;
    std::string numberedSentence(int step) const;
    void transcribe(engine::Transcript& transcript, int current) const;
    void drawWords(engine::Canvas& canvas, const ProofLayout& places) const;
    void drawRow(engine::Canvas& canvas, ProofLayout::Row row, int current) const;
    void drawButtons(engine::Canvas& canvas, const ProofLayout& places) const;

    const Keys& keys_;
    const common::Shell& shell_;
    ProofWords words_;
    ProofRoom room_;
    std::optional<int> step_;
    common::ClickTracker<Spot> pointer_;
};

}  // namespace mines
