#pragma once

#include "game/minesweeper/play/analyst.hpp"
#include "game/minesweeper/play/draft.hpp"
#include "game/minesweeper/view/proof/proof_panel.hpp"
#include "game/minesweeper/view/screens/analysis/editor_screen.hpp"

namespace mines {

/// A position to change, with all that the solver has to say of it.
class AnalysisScreen final : public EditorScreen {
public:
    /// The draft must exist. Whatever is copied goes to `output` too.
    AnalysisScreen(Draft<Study>& draft, const Settings& settings, common::Shell& shell, Navigation& navigation,
                   const Theme& theme, const engine::Callback<void()>& wake, engine::Log output);

    void onShown(engine::Instant now) override;
    Status status() const override;

    const Position& position() const { return draft_.get().position; }
    Analyst& analyst() { return analyst_; }
    const ProofPanel& proof() const { return proof_; }

protected:
    engine::Size boardSize() const override { return position().cells.size(); }
    Tile tileAt(Cell cell) const override;
    std::vector<BrushFace> brushFaces() const override;
    std::string title() const override;
    bool canRun(Command command) const override;
    void run(Command command) override;
    bool takes(const engine::Event& event) override;
    bool brushDrags() const override { return brush() != 0; }
    void paint(Dab dab) override;
    void endStep() override;
    void callStepOff() override;
    bool followWork() override;
    void addOverlays(Overlays& overlays) const override;
    void drawExtras(engine::Canvas& canvas, const EditorLayout& places) const override;

private:
    bool takesKey(const engine::Event& event);
    bool takesWheel(const engine::WheelEvent& wheel);
    void set(Cell cell, Sight sight);
    void type(std::optional<Sight> sight, bool endsRow);
    void askForSize();
    void playFromHere();
    void save();
    BoardSpec spec() const { return {boardSize().w, boardSize().h, position().mines}; }

    Draft<Study>& draft_;
    const Settings& settings_;
    engine::Log output_;
    Analyst analyst_;
    ProofPanel proof_{editorKeys(), view(), shell()};
    std::optional<unsigned> studied_;  ///< the draft's revision that the analyst has
    std::optional<Cell> pointedOut_;
    bool showsOdds_ = true;
    Sight ink_ = Sight::Covered;  ///< of the stroke in progress
    float wheelNotches_ = 0;

    /// A row that is being typed.
    struct Typing {
        engine::Size board;
        int firstColumn = 0;
        Cell next;  ///< as it appears on screen
    };
    std::optional<Typing> typing_;
};

}  // namespace mines
