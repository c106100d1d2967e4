#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

/// A short list of commands that drops from the bar, perhaps under a question. While it shows it takes every click,
/// and the keys that work a list.
class Tray {
public:
    struct Contents {
        std::string question;
        std::vector<Command> commands;  ///< the cursor begins on the first
        std::vector<Command> unavailable;
        engine::Point corner;  ///< at its top right
    };

    Tray(const Keys& keys, const common::Shell& shell);

    void show(Contents contents);
    void hide() { show({}); }
    bool isShown() const { return !contents_.commands.empty(); }
    const Contents& contents() const { return contents_; }
    common::ButtonSet<Command> buttons() const;

    /// Whatever closes it comes back as CloseTray.
    Click handle(const engine::Event& event);
    void draw(engine::Canvas& canvas) const;

private:
    engine::Rect box() const;
    void drawQuestion(engine::Canvas& canvas) const;
    Click press(const engine::Event& event);
    bool isAvailable(Command command) const;

    const Keys& keys_;
    const common::Shell& shell_;
    Contents contents_;
    common::ClickTracker<Command> pointer_;
    std::optional<int> cursor_;
};

}  // namespace mines
