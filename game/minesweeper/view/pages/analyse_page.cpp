#include "game/minesweeper/view/pages/analyse_page.hpp"

#include "game/minesweeper/play/edits.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {

void AnalysePage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const auto card = [this](std::string label, std::string detail, const char* picture, engine::Callback<void()> run,
                             bool available) {
        return asCard(common::buttonItem(std::move(label), std::move(run), available), std::move(detail),
                      painterOf(theme_, {picture, 34, true}));
    };
    const Session& session = game_.game().session();
    const std::string cost = session.board().isOver() || session.isPractice() ? "" : tr("It becomes a practice game");

    engine::Rect room = page.begin(trLater("Analyse"), tr("Set up any position, and ask what is safe."));
    const engine::Rect foot = room.cutBottom(u(44));
    room.cutBottom(u(8));
    page.addGrid(room, u.upright() ? engine::Size{1, 4} : engine::Size{2, 2}, u(8),
                 {card(
                      tr("An empty board"), tr("Type or paint the numbers"), "#####/#####",
                      [this] { navigation_.open({blankStudy(settings_.board)}); }, true),
                  card(
                      tr("Your game"), game_.canRun(Command::Analyse) ? cost : tr("Open a cell first"), "01F##/012##",
                      [this] { game_.run(Command::Analyse); }, game_.canRun(Command::Analyse)),
                  card(
                      tr("Your last position"), tr("Go on where you left off"), "#o#m#/11211",
                      [this] { navigation_.open({*drafts_.study.kept()}); }, drafts_.study.kept().has_value()),
                  card(
                      tr("Make a board"), tr("Lay the mines yourself, for a friend"), "1*2*1/11211",
                      [this] { navigation_.makeBoard(); }, true)});
    page.addGrid(foot, {2, 1}, u(8),
                 {commandItem(gameKeys().faceOf(Command::Paste), [this] { navigation_.paste(); }),
                  common::buttonItem(tr("Browse for a file"), [this] { navigation_.show(PageName::FilesToOpen); })});
}

}  // namespace mines
