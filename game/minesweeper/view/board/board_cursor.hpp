#pragma once

#include <optional>

#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/view/board/pad_repeat.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

namespace mines {

/// The cell that keys and a gamepad act on. It follows the pointer unseen, and shows once a key has moved it.
class BoardCursor {
public:
    /// Both must outlive it.
    BoardCursor(Viewport& viewport, const Settings& settings) : viewport_(viewport), settings_(settings) {}

    /// Give it each event, with its command, before anything else may take that.
    void notePad(const engine::Event& event, std::optional<Command> command, engine::Instant now);
    void followPointer(engine::Point at);
    void followPress(std::optional<Cell> cell);
    void move(Command way);
    void showAt(Cell cell);

    /// For a direction that is held on a gamepad. Call it at deadline().
    void poll(engine::Instant now);
    std::optional<engine::Instant> deadline() const { return held_.deadline(); }
    void letGo() { held_ = {}; }

    /// The one under the pointer, if that moved last; or else the cursor's, if it showed already.
    std::optional<Cell> cellForKey();
    /// Whether or not it shows.
    std::optional<Cell> cell() const { return cell_ && viewport_.boardSize().contains(*cell_) ? cell_ : std::nullopt; }
    bool isShown() const { return isShown_; }

private:
    bool show();

    Viewport& viewport_;
    const Settings& settings_;
    std::optional<Cell> cell_;
    bool isShown_ = false;
    std::optional<engine::Point> pointer_;  ///< if it has moved since the cursor did

    PadRepeat held_;
};

}  // namespace mines
