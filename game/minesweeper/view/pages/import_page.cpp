#include "game/minesweeper/view/pages/import_page.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {
namespace {

using engine::Rect;

struct ImportLayout {
    ImportLayout(Rect room, const common::Scale& u) {
        const int gap = u(8);
        const auto buttons = common::gridOf(room.cutBottom(u(46)), {3, 1}, gap);
        room.cutBottom(gap);
        items = {room.cutBottom(u(58))};
        common::append(items, buttons);
        room.cutBottom(gap);
        progress = room.cutTop(u(52));
        counts = room.cutTop(u(76));
        room.cutTop(gap);
        remarks = room;
    }

    Rect progress;
    Rect counts;
    Rect remarks;
    std::vector<Rect> items;
};

void drawImportProgress(engine::Canvas& canvas, const common::Style& style, Rect area, const Importer& importer) {
    const auto& [palette, u] = style;
    const int done = importer.isBusy() ? importer.filesDone() : importer.report().filesDone;
    const int all = importer.isBusy() ? importer.files() : importer.report().files;
    const std::string words = importer.isBusy() && all == 0
                                  ? tr("Looking for files…")
                                  : trn("{done} of {n} file read", "{done} of {n} files read", all, {{"done", done}});
    drawText(canvas, words, area.cutTop(u(28)), {u(16), palette.text, engine::Weight::Bold});
    Rect bar = area.cutTop(u(12));
    canvas.fillRounded(bar, u(6), palette.muted.faded(0.25F));
    bar.w = static_cast<int>(std::int64_t{bar.w} * done / std::max(1, all));
    if (bar.w > u(12)) canvas.fillRounded(bar, u(6), importer.isBusy() ? palette.accent : palette.good);
}

std::string remarksOn(const ImportReport& report) {
    constexpr std::size_t kMostNamed = 3;
    std::string text = tr("Your files stay as they are. Imported games stay out of your records and statistics.");
    const auto add = [&](const std::string& line) { text += '\n' + line; };
    if (!report.problem.empty()) add(tr("The import stopped: {cause}", {{"cause", report.problem}}));
    for (const auto& [file, cause] : std::span(report.failures).first(std::min(kMostNamed, report.failures.size())))
        add(engine::concat(engine::inQuotes(common::Path(file).filename().string(), 40), ": ", cause));
    if (report.failures.size() > kMostNamed) add(tr("The command minesweeper import names every file that fails."));
    if (report.otherFiles > 0)
        add(trn("{n} other file was left out.", "{n} other files were left out.", report.otherFiles));
    if (report.guessedNames > 0)
        add(trn("The player's name may be misread in {n} game. See Names in replays, under Settings.",
                "The player's name may be misread in {n} games. See Names in replays, under Settings.",
                report.guessedNames));
    return text;
}

}  // namespace

common::MenuPage importPage(Importer& importer, std::function<void()> showGames) {
    const auto panel = [&importer](engine::Canvas& canvas, const common::Style& style, Rect room) {
        const common::Scale u = style.scale;
        const ImportLayout places(room, u);
        const ImportReport& report = importer.report();
        const auto count = [&](std::size_t number) { return importer.isBusy() ? "…" : std::to_string(number); };
        drawImportProgress(canvas, style, places.progress, importer);
        const std::array<Figure, 3> counts{{{tr("Imported"), count(report.imported.size())},
                                            {tr("Here already"), count(report.duplicates.size())},
                                            {tr("Failed"), count(report.failures.size())}}};
        drawFigureWells(canvas, style, places.counts, counts, 3);
        drawPanel(canvas, style, places.remarks);
        drawParagraph(canvas, remarksOn(report), places.remarks.inset(u(14), u(8)), {u(14), style.palette.text});
    };
    return {.title = kImportPageTitle,
            .columns = {{{tr("I played these games"), tr("Their mistakes become drills."),
                          common::ToggleControl{importer.areMine(), [&importer](bool on) { importer.setMine(on); }}},
                         common::buttonItem(
                             tr("Stop"), [&importer] { importer.stop(); }, importer.isBusy()),
                         common::buttonItem(
                             tr("Undo the import"), [&importer] { importer.undo(); },
                             !importer.isBusy() && !importer.report().imported.empty()),
                         common::mainItem(tr("Show the games"), std::move(showGames))}},
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return ImportLayout(room, u).items; }};
}

}  // namespace mines
