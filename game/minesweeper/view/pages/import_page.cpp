#include "game/minesweeper/view/pages/import_page.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {
namespace {

using engine::Rect;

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
    std::string text = tr("Your files stay as they are.");
    const auto add = [&](const std::string& line) { text += '\n' + line; };
    if (!report.problem.empty()) add(tr("The import stopped: {cause}", {{"cause", report.problem}}));
    for (const auto& [file, cause] : std::span(report.failures).first(std::min(kMostNamed, report.failures.size())))
        add(engine::concat(engine::inQuotes(common::Path(file).filename().string(), 40), ": ", cause));
    if (report.failures.size() > kMostNamed) add(tr("The command minesweeper import names every file that fails."));
    if (report.puzzles > 0)
        add(trn("{n} puzzle came from the backup.", "{n} puzzles came from the backup.", report.puzzles));
    if (report.otherFiles > 0)
        add(trn("{n} other file was left out.", "{n} other files were left out.", report.otherFiles));
    if (report.guessedNames > 0)
        add(trn("The player's name may be misread in {n} game. See Text encoding, under Settings.",
                "The player's name may be misread in {n} games. See Text encoding, under Settings.",
                report.guessedNames));
    return text;
}

}  // namespace

void ImportPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const ImportReport& report = importer_.report();
    const auto undo = [this] {
        importer_.undo();
        shell_.interrupt(tr("The games are removed. Importing their files again brings them back."));
    };
    const auto showGames = [this] {
        shell_.menu().close();
        navigation_.show(PageName::Front);
        navigation_.show(PageName::Games);
    };
    Rect room = page.begin(trLater("Import"));
    const Rect buttons = room.cutBottom(u(46));
    room.cutBottom(u(8));
    if (importer_.isBusy() || !report.notMine.empty()) {
        page.add(room.cutBottom(u(58)),
                 {tr("I played these games"), tr("For statistics and drills."),
                  common::ToggleControl{importer_.areMine(), [this](bool on) { importer_.setMine(on); }}});
    }
    page.addGrid(
        buttons, {3, 1}, u(8),
        {common::buttonItem(
             tr("Stop"), [this] { importer_.stop(); }, importer_.isBusy()),
         common::buttonItem(tr("Undo the import"), undo, !importer_.isBusy() && report.imported + report.puzzles > 0),
         common::mainItem(tr("Show the games"), showGames)});

    const auto count = [&](long long games) { return importer_.isBusy() ? "…" : std::to_string(games); };
    page.paint(room.cutTop(u(52)), [this](engine::Canvas& canvas, const common::Style& style, Rect area) {
        drawImportProgress(canvas, style, area, importer_);
    });
    page.paint(room.cutTop(u(76)), wellsPainter({{tr("Imported"), count(report.imported)},
                                                 {tr("Mended"), count(report.mended)},
                                                 {tr("Here already"), count(report.duplicates)},
                                                 {tr("Failed"), count(std::ssize(report.failures))}},
                                                4));
    room = room.inset(0, u(8));
    page.panel(room);
    page.paragraph(room.inset(u(14), u(8)), remarksOn(report), {u(14), page.palette.text});
}

}  // namespace mines
