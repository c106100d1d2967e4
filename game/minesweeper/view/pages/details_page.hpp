#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/profile/profile.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// A game's figures, and what else can be done with it. It refers to what the viewer holds.
class DetailsPage final : public common::Page {
public:
    /// `run` has the viewer do something.
    DetailsPage(OpenedReplay& opened, std::string heading, const GameFigures& figures, const std::optional<Par>& par,
                Profile& profile, common::Shell& shell, Navigation& navigation, std::function<void(Command)> run)
        : opened_(opened),
          heading_(std::move(heading)),
          figures_(figures),
          par_(par),
          profile_(profile),
          shell_(shell),
          navigation_(navigation),
          run_(std::move(run)) {}
    void layOut(common::PageLayout& page) override;

private:
    void addImportControls(common::PageLayout& page, engine::Rect row);

    OpenedReplay& opened_;
    std::string heading_;
    const GameFigures& figures_;
    const std::optional<Par>& par_;
    Profile& profile_;
    common::Shell& shell_;
    Navigation& navigation_;
    std::function<void(Command)> run_;
};

}  // namespace mines
