#include "game/minesweeper/view/pages/table_row.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;

/// A large custom board needs two lines.
std::string levelOf(const BoardSpec& board) {
    constexpr std::size_t kLongest = 11;
    std::string title = titleOf(board);
    if (title.size() > kLongest && title.find('/') != std::string::npos) title.insert(title.find('/'), " ");
    return title;
}

/// In shares of the row.
int widthOf(GameColumn column) {
    switch (column) {
        case GameColumn::Star: return 34;
        case GameColumn::ThreeBv:
        case GameColumn::Efficiency: return 50;
        case GameColumn::TimeOfDay:
        case GameColumn::Speed:
        case GameColumn::Stnb: return 54;
        case GameColumn::Time: return 72;
        case GameColumn::Rules: return 84;
        case GameColumn::Date: return 100;
        default: return 94;
    }
}

bool holdsNumbers(GameColumn column) {
    using enum GameColumn;
    return column == Time || column == ThreeBv || column == Speed || column == Efficiency || column == Stnb;
}

std::string cellText(GameColumn column, const GameRecord& game, const std::string& player) {
    switch (column) {
        case GameColumn::Star: return {};
        case GameColumn::Result: return resultOf(game);
        case GameColumn::Date: return dayOf(game);
        case GameColumn::TimeOfDay: return game.knownDate() ? timeOfDayOf(game.date) : "–";
        case GameColumn::Level: return levelOf(game.setup.board);
        case GameColumn::Rules: return dayOfDaily(game.setup) ? tr("Daily") : shortTitleOf(game.setup.rules);
        case GameColumn::Time: return clockText(game.time);
        case GameColumn::ThreeBv: return std::to_string(game.threeBv.total);
        case GameColumn::Speed: return speedText(game.speed());
        case GameColumn::Efficiency: return percentText(game.efficiency());
        case GameColumn::Stnb:
            return game.stnb() ? common::decimalText(*game.stnb(), *game.stnb() < 1000 ? 1 : 0) : "–";
        case GameColumn::Player: return player;
    }
    return {};
}

void mentionColumn(const engine::Canvas& canvas, GameColumn column, bool starred) {
    if (canvas.transcript() != nullptr && (column != GameColumn::Star || starred)) canvas.mention(titleOf(column));
}

}  // namespace

std::vector<GameColumn> columnsFor(const common::Scale& u) {
    using enum GameColumn;
    if (u.upright()) return {Star, Result, Date, Level, Time, Speed, Player};
    return {Star, Result, Date, TimeOfDay, Level, Rules, Time, ThreeBv, Speed, Efficiency, Stnb, Player};
}

std::vector<TableColumn> columnsIn(Rect row, const common::Scale& u) {
    int shares = 0;
    for (const GameColumn column : columnsFor(u)) shares += widthOf(column);
    std::vector<TableColumn> columns;
    for (const GameColumn column : columnsFor(u)) {
        columns.push_back({column, row.cutLeft(row.w * widthOf(column) / shares)});
        shares -= widthOf(column);
    }
    return columns;
}

std::string titleOf(GameColumn column) {
    switch (column) {
        case GameColumn::Star: return tr("Star");
        case GameColumn::Result: return tr("Result");
        case GameColumn::Date: return tr("Date");
        case GameColumn::TimeOfDay: return tr("Hour");
        case GameColumn::Level: return tr("Level");
        case GameColumn::Rules: return tr("Rules");
        case GameColumn::Time: return tr("Time");
        case GameColumn::ThreeBv: return tr("3BV");
        case GameColumn::Speed: return tr("3BV/s");
        case GameColumn::Efficiency: return tr("Eff.");
        case GameColumn::Stnb: return tr("STNB");
        case GameColumn::Player: return tr("Player");
    }
    return {};
}

common::Painter headingPainter(GameColumn column, GameOrder order) {
    return [column, order](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        const bool sorts = order.column == column;
        const engine::Color ink = sorts ? palette.accent : palette.text;
        area = area.inset(u(3), 0);
        if (sorts)
            drawIcon(canvas, style, order.descending ? common::Icon::Down : common::Icon::Up, area.cutRight(u(13)), ink,
                     13);
        if (column == GameColumn::Star) return drawIcon(canvas, style, common::Icon::Star, area, ink, 15);
        drawText(
            canvas, titleOf(column), area,
            {u(12.5), ink, engine::Weight::Bold, holdsNumbers(column) ? engine::Align::Right : engine::Align::Left});
    };
}

std::string resultOf(const GameRecord& record) {
    if (record.outcome == Outcome::Unfinished) return tr("Unfinished");
    if (record.outcome == Outcome::Lost) return tr("Lost");
    return record.practice ? tr("Practice") : tr("Won");
}

std::string shortNameOf(const std::string& player) {
    constexpr int kMostWidth = 13;
    constexpr char32_t kFirstWide = 0x2e80;
    std::string beginning;
    std::string_view name = player;
    for (int width = 0; !name.empty();) {
        const auto [code, bytes] = engine::firstCharacter(name);
        width += code >= kFirstWide ? 2 : 1;
        if (width > kMostWidth) return beginning + "…";
        beginning += bytes;
        name.remove_prefix(bytes.size());
    }
    return beginning;
}

common::Painter rowPainter(const ListedGame& row) {
    std::string player = tr("You");
    if (row.importedFrom) player = row.player.empty() ? tr("No name") : shortNameOf(row.player);
    return [game = row.record, starred = row.starred, player](engine::Canvas& canvas, const common::Style& style,
                                                              Rect area) {
        const auto& [palette, u] = style;
        const bool won = game.outcome == Outcome::Won;
        for (auto [column, place] : columnsIn(area, u)) {
            place = place.inset(u(4), 0);
            engine::TextStyle text{u(13), won ? palette.text : palette.muted};
            if (holdsNumbers(column)) text.align = engine::Align::Right;
            if (column == GameColumn::Star && starred)
                drawIcon(canvas, style, common::Icon::FullStar, place, palette.warning, 15);
            if (column == GameColumn::Result && game.outcome != Outcome::Unfinished) {
                text.color = won ? palette.good : palette.bad;
                drawIcon(canvas, style, won ? common::Icon::Tick : common::Icon::Cross, place.cutLeft(u(18)),
                         text.color, 15);
            }
            mentionColumn(canvas, column, starred);
            if (column == GameColumn::Player) place.cutLeft(u(4));
            if (column == GameColumn::Time && won) text.weight = engine::Weight::Bold;
            drawParagraph(canvas, cellText(column, game, player), place, text);
        }
    };
}

}  // namespace mines
