#pragma once

#include "game/minesweeper/view/board/board_cursor.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/analysis/editor_layout.hpp"
#include "game/minesweeper/view/speech/audible_grid.hpp"
#include "game/minesweeper/view/status_line.hpp"
#include "game/minesweeper/view/tray.hpp"

namespace mines {

/// What the two editors share: a board to paint on with brushes, by mouse, finger, keys or gamepad, and a bar.
class EditorScreen : public common::Screen, public Audible {
public:
    void handle(const engine::Event& event, engine::Instant now) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {.wakeAt = cursor_.deadline()}; }
    void onMenu(common::MenuState state) override;
    void onExit(engine::Instant /*now*/) override { endStroke(); }
    common::Meaning meaningAt(engine::Point /*point*/) const override {
        return {.subject = tray_.isShown() ? "tray" : ""};
    }
    common::ShellPlaces shellPlaces() const override { return layout().shell; }
    std::unique_ptr<AudibleBoard> audibleBoard() override { return audibleGrid(viewport(), view_.tiles(), cursor_); }

    EditorLayout layout() const { return {shell_.window(), parts_, shell_.showsUnsavedSign()}; }
    const Viewport& viewport() const { return view_.viewport(); }
    const Tray& tray() const { return tray_; }
    virtual Status status() const = 0;

protected:
    struct BrushFace {
        std::optional<Tile> tile;
        std::string label;
    };

    /// One cell of a stroke.
    struct Dab {
        Cell cell;
        bool isFirst = true;
        bool byRightButton = false;
    };

    EditorScreen(EditorParts parts, const Settings& settings, common::Shell& shell, Navigation& navigation,
                 const Theme& theme);

    virtual engine::Size boardSize() const = 0;
    virtual Tile tileAt(Cell cell) const = 0;
    virtual std::vector<BrushFace> brushFaces() const = 0;
    virtual std::string title() const = 0;
    virtual bool canRun(Command command) const = 0;
    /// Any that this class has no use for.
    virtual void run(Command command) = 0;
    /// It is offered each event first, and says whether it took it.
    virtual bool takes(const engine::Event& /*event*/) { return false; }
    /// Whether a drag with this brush paints, and doesn't move a large board.
    virtual bool brushDrags() const = 0;
    virtual void paint(Dab dab) = 0;
    /// The strokes since the last call make one step of undo, or are taken back.
    virtual void endStep() = 0;
    virtual void callStepOff() = 0;
    /// After each event and in each pass. Says whether the board has changed.
    virtual bool followWork() = 0;
    virtual void addOverlays(Overlays& overlays) const = 0;
    /// Its own figures, and whatever lies over the board.
    virtual void drawExtras(engine::Canvas& canvas, const EditorLayout& places) const = 0;

    common::Shell& shell() const { return shell_; }
    Navigation& navigation() const { return navigation_; }
    const Theme& theme() const { return theme_; }
    BoardView& view() { return view_; }
    BoardCursor& cursor() { return cursor_; }
    const BoardCursor& cursor() const { return cursor_; }
    int brush() const { return brush_; }
    void takeUp(int brush) { brush_ = brush; }

private:
    /// A button of the bar, or a brush.
    using Spot = std::variant<Command, int>;

    struct Stroke {
        Cell last;
        bool byRightButton = false;
    };

    void route(const engine::Event& event);
    std::optional<Spot> spotAt(engine::Point point) const;
    void carryOut(Command command);
    bool paintsWith(const engine::Event& event);
    void dragTo(Cell cell);
    void endStroke();
    void follow();
    void drawBrushes(engine::Canvas& canvas, const EditorLayout& places) const;

    EditorParts parts_;
    common::Shell& shell_;
    Navigation& navigation_;
    const Theme& theme_;
    BoardView view_;
    BoardCursor cursor_;
    Tray tray_{editorKeys(), shell_};
    common::ClickTracker<Spot> pointer_;
    std::optional<Cell> underPointer_;
    int brush_ = 0;
    std::optional<Stroke> stroke_;
};

}  // namespace mines
