#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// A code is typed here, by keys or on the screen.
class OpenBoardPage final : public common::Page {
public:
    explicit OpenBoardPage(Navigation& navigation) : navigation_(navigation) {}
    void layOut(common::PageLayout& page) override;
    bool takeKey(const engine::KeyEvent& event) override;
    bool takesLetters() const override { return true; }

private:
    void type(char symbol);
    void erase();
    void play();

    Navigation& navigation_;
    std::string typed_;
    std::string problem_;
};

}  // namespace mines
