#include "game/minesweeper/view/menus/statistics_page.hpp"

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using common::Style;
using engine::Align;
using engine::Canvas;
using engine::concat;
using engine::Rect;
using engine::TextStyle;
using engine::Weight;

/// The wins as the chart shows them. Long histories are averaged, so that drawing never depends on their length.
struct Chart {
    static constexpr int kMostDots = 150;

    struct Dot {
        int game = 0;
        float seconds = 0;
        float bestSoFar = 0;
    };

    /// It is of practice only if there is no other win.
    explicit Chart(const Tally& tally) : practice(tally.wins.empty() && !tally.practiceWins.empty()) {
        const auto& wins = practice ? tally.practiceWins : tally.wins;
        games = practice ? tally.practice.games : tally.ranked.games;
        winsPerDot = (static_cast<int>(wins.size()) + kMostDots - 1) / kMostDots;
        float best = std::numeric_limits<float>::max();
        for (std::span rest = wins; !rest.empty();) {
            const auto group = rest.first(std::min<std::size_t>(winsPerDot, rest.size()));
            rest = rest.subspan(group.size());
            float sum = 0;
            for (const Tally::Win& win : group) {
                sum += win.seconds;
                best = std::min(best, win.seconds);
            }
            dots.push_back({group.back().game, sum / static_cast<float>(group.size()), best});
            // Four steps of a length that reads well on a clock.
            while (4 * static_cast<float>(step) < dots.back().seconds) step = nextStep(step);
        }
    }

    static long long nextStep(long long seconds) {
        for (const int round : {2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800}) {
            if (round > seconds) return round;
        }
        return 2 * seconds;
    }

    bool practice;
    int games;
    int winsPerDot;
    long long step = 1;  ///< seconds between grid lines
    std::vector<Dot> dots;
};

/// Draws a titled panel, and returns its inside.
Rect drawCard(Canvas& canvas, const Style& style, Rect area, std::string_view title) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    area = area.inset(u(10), u(6));
    drawText(canvas, title, area.cutTop(u(22)), {u(13), palette.muted});
    return area;
}

void drawTotals(Canvas& canvas, const Style& style, Rect area, const Tally& tally) {
    const auto rate = tally.ranked.winRate();
    const std::array<std::pair<std::string, std::string>, 6> totals{
        {{tr("Games"), concat(tally.ranked.games)},
         {tr("Wins"), concat(tally.ranked.wins)},
         {tr("Win rate"), rate ? percentText(*rate) : "–"},
         {tr("Streak"), concat(tally.streak)},
         {tr("Best streak"), concat(tally.longestStreak)},
         {tr("Practice wins"), concat(tally.practice.wins)}}};
    const auto places =
        common::gridOf(area, style.scale.upright() ? engine::Size{3, 2} : engine::Size{6, 1}, style.scale(6));
    for (std::size_t index = 0; index < totals.size(); ++index) {
        const Rect inside = drawCard(canvas, style, places[index], totals[index].first);
        drawText(canvas, totals[index].second, inside, {style.scale(22), style.palette.text, Weight::Bold});
    }
}

void drawBestTimes(Canvas& canvas, const Style& style, Rect area, const Tally& tally) {
    const common::Scale u = style.scale;
    drawPanel(canvas, style, area);
    area = area.inset(u(12), u(6));
    const int pitch = area.h / static_cast<int>(Tally::kBestTimes + 1);
    const auto row = [&](const std::array<std::string, 6>& cells, TextStyle text) {
        constexpr std::array kPercent{6, 22, 12, 15, 20, 25};
        Rect line = area.cutTop(pitch);
        text.align = Align::Right;
        for (std::size_t i = 0; i < cells.size(); ++i)
            drawText(canvas, cells[i], line.cutLeft(area.w * kPercent[i] / 100), text);
    };
    row({"", tr("Best times"), tr("3BV"), tr("3BV/s"), tr("Efficiency"), tr("Date")}, {u(13), style.palette.muted});
    for (std::size_t rank = 0; rank < Tally::kBestTimes; ++rank) {
        if (rank >= tally.best.size()) {
            row({concat(rank + 1), "–"}, {u(14), style.palette.muted});
            continue;
        }
        const GameRecord& game = tally.best[rank];
        row({concat(rank + 1), clockText(game.time), concat(game.threeBv.total), speedText(game.speed()),
             percentText(game.efficiency()), dayOf(game)},
            {u(14), rank == 0 ? style.palette.good : style.palette.text});
    }
}

void drawChart(Canvas& canvas, const Style& style, Rect area, const Chart& chart, bool hasWon) {
    const common::Palette& palette = style.palette;
    const common::Scale u = style.scale;
    std::string title = tr("Winning times, and the best so far");
    if (chart.winsPerDot > 1)
        title = tr("Winning times, {count} to a dot, and the best so far", {{"count", chart.winsPerDot}});
    if (chart.practice) title = tr("Wins in practice, which set no record");
    Rect plot = drawCard(canvas, style, area, title);
    if (chart.dots.empty())
        return drawText(canvas, hasWon ? tr("No timed wins yet") : tr("No wins yet"), plot,
                        {u(15), palette.muted, Weight::Regular, Align::Centre});

    TextStyle label{u(11), palette.muted};
    plot.cutTop(u(10));
    const Rect axis = plot.cutLeft(u(42));
    const Rect below = plot.cutBottom(u(20));
    drawText(canvas, tr("game {number}", {{"number", 1}}), below, label);
    label.align = Align::Right;
    if (chart.games > 1) drawText(canvas, tr("game {number}", {{"number", chart.games}}), below, label);
    for (int line = 0; line <= 4; ++line) {
        const int y = plot.bottom() - plot.h * line / 4;
        canvas.fill({plot.x, y, plot.w, 1}, palette.highlight);
        drawText(canvas, clockText(std::chrono::seconds{chart.step * line}, Precision::Seconds),
                 {axis.x, y - u(8), axis.w - u(6), u(16)}, label);
    }

    plot = plot.inset(u(4), 0);
    const auto place = [&](int game, float seconds) {
        return engine::Point{
            plot.x + static_cast<int>(1.0 * plot.w * (game - 1) / std::max(1, chart.games - 1)),
            plot.bottom() - static_cast<int>(0.25 * plot.h * seconds / static_cast<double>(chart.step))};
    };
    for (std::size_t i = 0; i < chart.dots.size(); ++i) {
        const Chart::Dot& dot = chart.dots[i];
        const Chart::Dot next =
            i + 1 < chart.dots.size() ? chart.dots[i + 1] : Chart::Dot{chart.games, 0, dot.bestSoFar};
        const engine::Point from = place(dot.game, dot.bestSoFar);
        const engine::Point to = place(next.game, next.bestSoFar);
        canvas.fill({from.x, from.y, to.x - from.x, u(2)}, palette.good);
        canvas.fill({to.x, from.y, u(2), to.y - from.y + u(2)}, palette.good);
    }
    for (const Chart::Dot& dot : chart.dots) {
        canvas.fillRounded(Rect::of(place(dot.game, dot.seconds), {}).inset(-u(3)), u(3), palette.accent);
    }
}

std::vector<Rect> cutStatisticsButtons(Rect& room, const common::Scale& u) {
    Rect row = room.cutTop(u(42));
    std::vector areas{u.upright() ? row : row.cutLeft(row.w * 11 / 25)};
    if (u.upright()) {
        room.cutTop(u(6));
        row = room.cutTop(u(42));
    } else {
        row.cutLeft(u(6));
    }
    common::append(areas, common::gridOf(row, {3, 1}, u(6)));
    room.cutTop(u(6));
    return areas;
}

std::string titleOfCategory(const Category& category) {
    return common::facts({titleOf(category.board, category.someSetup().rules),
                          category.obviousMines == ObviousMines::Flagged ? tr("Auto-flags") : ""});
}

}  // namespace

common::MenuPage statisticsPage(const Tallies& tallies, Category& shown, const StatisticsActions& actions) {
    common::ChoiceControl choice{{},
                                 static_cast<int>(std::distance(tallies.begin(), tallies.find(shown))),
                                 [&](int index) { shown = std::next(tallies.begin(), index)->first; }};
    for (const auto& entry : tallies) choice.names.push_back(titleOfCategory(entry.first));

    const Tally& tally = tallies.at(shown);
    const auto panel = [&tally, chart = Chart(tally)](Canvas& canvas, const Style& style, Rect area) {
        const common::Scale u = style.scale;
        cutStatisticsButtons(area, u);
        drawTotals(canvas, style, area.cutTop(u(u.upright() ? 124 : 60)), tally);
        area.cutTop(u(6));
        drawBestTimes(canvas, style, u.upright() ? area.cutTop(area.h / 2) : area.cutLeft(area.w * 11 / 20), tally);
        if (u.upright()) {
            area.cutTop(u(6));
        } else {
            area.cutLeft(u(6));
        }
        drawChart(canvas, style, area, chart, tally.ranked.wins + tally.practice.wins > 0);
    };
    const auto noteItem = [&](std::string label, Note note, bool available) {
        const std::function<void()> run = [write = actions.note, note] { write(note); };
        return common::MenuItem{std::move(label), "", common::ActionControl{available ? run : nullptr},
                                common::ItemShape::Button};
    };
    const int practice = tally.practice.games;
    return {.title = trLater("Statistics"),
            .columns = {{{"", "", choice},
                         {tr("Watch a replay"), "", common::ActionControl{actions.openReplays},
                          common::ItemShape::MainButton},
                         noteItem(tr("Clear best times"), Note::BestCleared, !tally.best.empty()),
                         noteItem(tr("Undo clearing"), Note::BestRestored, !tally.cleared.empty())}},
            .note = practice > 0 ? trn("{n} practice game counts only as practice.",
                                       "{n} practice games count only as practice.", practice)
                                 : "",
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return cutStatisticsButtons(room, u); }};
}

}  // namespace mines
