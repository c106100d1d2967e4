#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/play/importer.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// Shows how an import goes.
class ImportPage final : public common::Page {
public:
    ImportPage(Importer& importer, common::Shell& shell, Navigation& navigation)
        : importer_(importer), shell_(shell), navigation_(navigation) {}
    void layOut(common::PageLayout& page) override;

private:
    Importer& importer_;
    common::Shell& shell_;
    Navigation& navigation_;
};

}  // namespace mines
