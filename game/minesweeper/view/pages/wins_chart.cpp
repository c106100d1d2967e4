#include "game/minesweeper/view/pages/wins_chart.hpp"

#include <limits>

#include "engine/graphics/text.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using common::Style;
using engine::Align;
using engine::Canvas;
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

void drawChart(Canvas& canvas, const Style& style, Rect area, const Chart& chart, bool hasWon) {
    const common::Palette& palette = style.palette;
    const common::Scale u = style.scale;
    std::string title = tr("Winning times, and the best so far");
    if (chart.winsPerDot > 1)
        title = tr("Winning times, {count} to a dot, and the best so far", {{"count", chart.winsPerDot}});
    if (chart.practice) title = tr("Wins in practice, which set no record");
    drawPanel(canvas, style, area);
    Rect plot = area.inset(u(10), u(6));
    drawText(canvas, title, plot.cutTop(u(22)), {u(13), palette.muted});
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

}  // namespace

common::Painter winsChartOf(const Tally& tally) {
    return [chart = Chart(tally), hasWon = tally.ranked.wins + tally.practice.wins > 0](
               Canvas& canvas, const Style& style, Rect area) { drawChart(canvas, style, area, chart, hasWon); };
}

}  // namespace mines
