#include "game/minesweeper/view/pages/export_page.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Rect;

constexpr int kExportWordsHeight = 84;

std::vector<Rect> arrangeExport(Rect room, const common::Scale& u) {
    room.cutBottom(u(kExportWordsHeight));
    const Rect button = room.cutBottom(u(46));
    room.cutBottom(u(10));
    auto areas = common::gridOf(room, u.upright() ? engine::Size{1, 3} : engine::Size{3, 1}, u(8));
    areas.push_back(button);
    return areas;
}

}  // namespace

std::string exportNameOf(const GameRecord& record) {
    return concat(dayOf(record), '-', notationOf(record.setup.board), '-', nameOf(kOutcomeNames, record.outcome), '-',
                  engine::fixed(record.seconds(), 2));
}

void ExportPage::write(ReplayFormat format) {
    try {
        const std::string contents = exported(opened_->replay, format);
        common::makeFolder(folder_);
        for (int copy = 1;; ++copy) {
            const common::Path file =
                folder_ / concat(opened_->name, copy > 1 ? concat('-', copy) : "", '.', nameOf(kFormatNames, format));
            if (!common::createFile(file, contents)) continue;
            outcome_ =
                tr("Saved as {file}\nin {folder}", {{"file", file.filename().string()}, {"folder", folder_.string()}});
            return;
        }
    } catch (const std::exception& error) {
        outcome_ = tr("Nothing was saved: {cause}", {{"cause", error.what()}});
    }
}

common::MenuPage ExportPage::operator()() {
    const auto card = [this](ReplayFormat format, const char* label, const std::string& detail, const char* diagram) {
        return common::MenuItem{label, detail,
                                common::RadioControl{format == format_, [this, format] { format_ = format; }},
                                common::ItemShape::Card, painterOf(*theme_, {diagram, 40, true})};
    };
    const std::string words =
        outcome_.empty() ? tr("The file goes to {folder}", {{"folder", folder_.string()}}) : outcome_;
    return {.title = trLater("Export"),
            .columns = {{card(ReplayFormat::Evf, "EVF", tr("The game, for other players' viewers."), "01F#/012#/001#"),
                         card(ReplayFormat::Rawvf, "RAWVF", tr("The game, as text."), "01*1/0111/0000"),
                         card(ReplayFormat::Mbf, "MBF", tr("Only the board, to be played."), "####/####/####"),
                         {tr("Export"), "", common::ActionControl{[this] { write(format_); }},
                          common::ItemShape::MainButton}}},
            .note = tr("Ranking sites don't accept these files."),
            .panel =
                [words](engine::Canvas& canvas, const common::Style& style, Rect room) {
                    drawParagraph(
                        canvas, words, room.cutBottom(style.scale(kExportWordsHeight)),
                        {style.scale(15), style.palette.text, engine::Weight::Regular, engine::Align::Centre});
                },
            .arrange = arrangeExport};
}

}  // namespace mines
