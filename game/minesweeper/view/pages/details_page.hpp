#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/profile/librarian.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// A game's figures, and what else can be done with it. It refers to what the viewer holds.
class DetailsPage final : public common::Page {
public:
    /// `run` has the viewer do something.
    DetailsPage(const OpenedReplay& opened, std::optional<ListedGame>& listed, std::string heading,
                const GameFigures& figures, const std::optional<Par>& par, Librarian& library, common::Shell& shell,
                Navigation& navigation, engine::Callback<void(Command)> run)
        : opened_(opened),
          listed_(listed),
          heading_(std::move(heading)),
          figures_(figures),
          par_(par),
          library_(library),
          shell_(shell),
          navigation_(navigation),
          run_(std::move(run)) {}
    void layOut(common::PageLayout& page) override;

private:
    void addLibraryControls(common::PageLayout& page, engine::Rect row);

    const OpenedReplay& opened_;
    std::optional<ListedGame>& listed_;
    std::string heading_;
    const GameFigures& figures_;
    const std::optional<Par>& par_;
    Librarian& library_;
    common::Shell& shell_;
    Navigation& navigation_;
    engine::Callback<void(Command)> run_;
};

}  // namespace mines
