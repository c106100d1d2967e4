#pragma once

#include "game/minesweeper/view/screen_context.hpp"

namespace mines {

/// Builds the page on which a code is typed, by keys or on the screen. `context` must outlive it.
class OpenBoardPage {
public:
    OpenBoardPage(const ScreenContext& context, std::function<void()> browse)
        : context_(&context), browse_(std::move(browse)) {}
    common::MenuPage operator()();

private:
    bool takeKey(const engine::KeyEvent& event);
    void type(char symbol);
    void erase();
    void play();

    const ScreenContext* context_;
    std::function<void()> browse_;
    std::string typed_;
    std::string problem_;
};

}  // namespace mines
