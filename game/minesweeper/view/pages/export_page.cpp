#include "game/minesweeper/view/pages/export_page.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {

using engine::Rect;

void ExportPage::write(ReplayFormat format) {
    try {
        Replay replay = opened_.replay;
        replay.player = player_;
        const std::string contents = exported(replay, format);
        common::makeFolder(folder_);
        const common::Path file = common::createUnderFreeName(
            folder_ / engine::concat(opened_.name, '.', nameOf(kFormatNames, format)), contents);
        outcome_ =
            tr("Saved as {file}\nin {folder}", {{"file", file.filename().string()}, {"folder", folder_.string()}});
    } catch (const std::exception& error) {
        outcome_ = tr("Nothing was saved: {cause}", {{"cause", error.what()}});
    }
}

void ExportPage::layOut(common::PageLayout& page) {
    const auto card = [this](ReplayFormat format, const char* label, const std::string& detail, const char* diagram) {
        return asCard(common::tabItem(label, format_, format), detail, painterOf(theme_, {diagram, 40, true}));
    };
    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("Export"), tr("Ranking sites don't accept these files."));
    page.paragraph(room.cutBottom(u(84)),
                   outcome_.empty() ? tr("The file goes to {folder}", {{"folder", folder_.string()}}) : outcome_,
                   {u(15), page.palette.text, engine::Weight::Regular, engine::Align::Centre});
    const Rect button = room.cutBottom(u(46));
    room.cutBottom(u(10));
    page.addGrid(room, u.upright() ? engine::Size{1, 3} : engine::Size{3, 1}, u(8),
                 {card(ReplayFormat::Evf, "EVF", tr("The game, for other players' viewers."), "01F#/012#/001#"),
                  card(ReplayFormat::Rawvf, "RAWVF", tr("The game, as text."), "01*1/0111/0000"),
                  card(ReplayFormat::Mbf, "MBF", tr("Only the board, to be played."), "####/####/####")});
    page.add(button, common::mainItem(tr("Export"), [this] { write(format_); }));
}

}  // namespace mines
