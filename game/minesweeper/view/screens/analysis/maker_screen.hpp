#pragma once

#include "game/minesweeper/play/draft.hpp"
#include "game/minesweeper/view/screens/analysis/editor_screen.hpp"

namespace mines {

/// A board whose mines are laid by hand, for a friend.
class MakerScreen final : public EditorScreen {
public:
    /// The draft must exist.
    MakerScreen(Draft<HandBoard>& draft, const Settings& settings, common::Shell& shell, Navigation& navigation,
                const Theme& theme, engine::Callback<void()> wake);

    Status status() const override;
    const Minefield& field() const { return draft_.get().field; }
    void finishThinking() { worker_.drain(); }

protected:
    engine::Size boardSize() const override { return field().size(); }
    Tile tileAt(Cell cell) const override;
    std::vector<BrushFace> brushFaces() const override;
    std::string title() const override;
    bool canRun(Command command) const override;
    void run(Command command) override;
    bool brushDrags() const override { return brush() == 0; }
    void paint(Dab dab) override;
    void endStep() override;
    void callStepOff() override;
    bool followWork() override;
    void addOverlays(Overlays& overlays) const override;
    void drawExtras(engine::Canvas& canvas, const EditorLayout& places) const override;

private:
    struct Rating {
        int threeBv = 0;
        std::optional<Grade> grade;  ///< nothing if it needs a guess
    };

    Draft<HandBoard>& draft_;
    std::optional<unsigned> rated_;  ///< the draft's revision that the next two are of
    std::optional<SharedBoard> shared_;
    std::optional<Rating> rating_;
    bool laysMines_ = true;  ///< in the stroke in progress
    common::Worker worker_;
    common::Task<Rating> ratingTask_;
};

}  // namespace mines
