#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/play/trainer.hpp"
#include "game/minesweeper/view/board/theme.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

class LearnPage final : public common::Page {
public:
    LearnPage(const Trainer& trainer, Navigation& navigation, const Theme& theme)
        : trainer_(trainer), navigation_(navigation), theme_(theme) {}
    void layOut(common::PageLayout& page) override;

private:
    const Trainer& trainer_;
    Navigation& navigation_;
    const Theme& theme_;
};

class DrillsPage final : public common::Page {
public:
    DrillsPage(const Trainer& trainer, Navigation& navigation) : trainer_(trainer), navigation_(navigation) {}
    void layOut(common::PageLayout& page) override;

private:
    const Trainer& trainer_;
    Navigation& navigation_;
};

}  // namespace mines
