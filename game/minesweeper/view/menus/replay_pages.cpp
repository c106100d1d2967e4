#include "game/minesweeper/view/menus/replay_pages.hpp"

#include "engine/text.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {

using engine::concat;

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
    const auto item = [this](ReplayFormat format, const char* label, const std::string& detail) {
        return common::MenuItem{label, detail, common::ActionControl{[this, format] { write(format); }}};
    };
    return {trLater("Export"),
            {{item(ReplayFormat::Evf, "EVF", tr("The whole game, for other players' viewers.")),
              item(ReplayFormat::Rawvf, "RAWVF", tr("The whole game, as text.")),
              item(ReplayFormat::Mbf, "MBF", tr("Only the board, for someone else to play."))}},
            tr("Ranking sites don't accept these files."),
            [outcome = outcome_](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
                drawParagraph(canvas, outcome, area.cutTop(style.scale(100)),
                              {style.scale(16), style.palette.text, engine::Weight::Regular, engine::Align::Centre});
            }};
}

void ReplayList::setBest(std::vector<GameRecord> best) {
    lists_[Best] = std::move(best);
    page_ = 1;
    problem_.clear();
}

void ReplayList::setOthers(std::vector<GameRecord> latest, std::vector<GameRecord> starred) {
    lists_[Latest] = std::move(latest);
    lists_[Starred] = std::move(starred);
}

common::MenuItem ReplayList::itemOf(const GameRecord& record) {
    const auto open = [this, record] {
        try {
            problem_.clear();
            watch_({loadReplay(shelf_.pathOf(record.id)).replay, exportNameOf(record), record});
        } catch (const std::runtime_error& error) {
            problem_ = error.what();
        }
    };
    const auto& starred = lists_[Starred];
    const bool hasStar =
        std::any_of(starred.begin(), starred.end(), [&](const GameRecord& r) { return r.id == record.id; });
    const common::Placeholder time{"time", clockText(record.time)};
    const std::string outcome =
        record.outcome == Outcome::Won ? tr("Won in {time}", {time}) : tr("Lost after {time}", {time});
    return {common::facts({outcome, record.practice ? tr("practice") : ""}),
            common::facts({dayOf(record), titleOf(record.setup.board, record.setup.rules.start)}),
            common::ActionControl{open, hasStar ? tr("starred") : ""}};
}

common::MenuPage ReplayList::page() {
    constexpr int kPerColumn = 6;
    const std::span<const GameRecord> games = lists_[list_];
    const int count = static_cast<int>(games.size());
    const int pages = std::max(1, (count + 2 * kPerColumn - 1) / (2 * kPerColumn));
    page_ = std::min(page_, pages);

    const auto choose = [this](int list) {
        list_ = list;
        page_ = 1;
        problem_.clear();
    };
    common::MenuPage page{
        trLater("Replays"),
        {{{"", "", common::ChoiceControl{{tr("Latest games"), tr("Best times"), tr("Starred")}, list_, choose}}}, {}},
        problem_};
    if (problem_.empty()) page.note = count == 0 ? tr("There are none yet.") : trn("{n} game", "{n} games", count);
    const int first = (page_ - 1) * 2 * kPerColumn;
    for (int index = first; index < std::min(count, first + 2 * kPerColumn); ++index)
        page.columns[(index - first) / kPerColumn].push_back(itemOf(games[index]));
    if (pages > 1) {
        // At the top, so that it stays under the pointer on a short last page.
        page.columns[1].insert(page.columns[1].begin(),
                               {tr("Page"), tr("of {pages}", {{"pages", pages}}),
                                common::NumberControl{page_, 1, pages, [this](int number) { page_ = number; }}});
    }
    return page;
}

}  // namespace mines
