#include "game/minesweeper/view/screens/replay/replay_renderer.hpp"

#include "engine/core/callback.hpp"
#include "engine/graphics/canvas.hpp"
#include "engine/graphics/text.hpp"
#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/screens/game/hud_renderer.hpp"

namespace mines {

using engine::concat;
using engine::Point;
using engine::Rect;
using engine::Weight;

namespace {

/// Of those that would touch on the timeline, only the gravest is drawn.
std::vector<const Finding*> findingsWithRoom(std::span<const Finding> findings,
                                             const engine::Callback<int(engine::Millis)>& xOf, int pitch) {
    std::vector<const Finding*> shown;
    for (const Judgement kind : {Judgement::Blunder, Judgement::NeedlessGuess, Judgement::ForcedGuess,
                                 Judgement::Uncounted, Judgement::Certain}) {
        for (const Finding& finding : findings) {
            const auto touches = [&](const Finding* other) {
                return std::abs(xOf(other->at) - xOf(finding.at)) < pitch;
            };
            if (finding.verdict.judgement == kind && std::ranges::none_of(shown, touches)) shown.push_back(&finding);
        }
    }
    return shown;
}

}  // namespace

Tone toneOf(Judgement judgement) {
    if (judgement == Judgement::Blunder) return Tone::Bad;
    return judgement == Judgement::NeedlessGuess ? Tone::Warning : Tone::Plain;
}

void drawFigures(engine::Canvas& canvas, const common::Style& style, Rect area, const LiveFigures& figures) {
    const GameRecord record{.time = figures.time, .threeBv = figures.threeBv, .clicks = figures.clicks};
    const int width = area.w;
    const auto figure = [&](std::string_view name, const std::string& value, int percent) {
        const engine::Passage passage(canvas.transcript(), engine::Role::Aside);
        Rect box = area.cutLeft(width * percent / 100).inset(style.scale(2), 0);
        drawText(canvas, name, box.cutTop(box.h * 2 / 5),
                 {style.scale(11), style.palette.muted, Weight::Regular, engine::Align::Centre});
        drawText(canvas, value, box, {style.scale(16), style.palette.text, Weight::Bold, engine::Align::Centre});
    };
    figure(tr("3BV"), concat(figures.threeBv.solved, '/', figures.threeBv.total), 24);
    figure(tr("3BV/s"), speedText(record.speed()), 17);
    figure(tr("Efficiency"), percentText(record.efficiency()), 21);
    figure(tr("Left + right + chords"),
           concat(figures.clicks.left, " + ", figures.clicks.right, " + ", figures.clicks.chord), 38);
}

void drawCommentary(engine::Canvas& canvas, const common::Style& style, Rect area, const Status& status) {
    const auto& [palette, u] = style;
    drawParagraph(canvas, status.headline, status.detail.empty() ? area : area.cutTop(area.h * 9 / 20),
                  {u(13.5), colorOf(status.tone, palette), Weight::Bold});
    drawParagraph(canvas, status.detail, area, {u(13), palette.muted});
}

void drawTimeline(engine::Canvas& canvas, const common::Palette& palette, const ReplayLayout& layout,
                  const ReplayPlayer& player, std::span<const Finding> findings) {
    const common::Scale u = layout.scale;
    const Precision precision = player.length() < std::chrono::hours{1} ? Precision::Hundredths : Precision::Seconds;
    const auto xOf = [&](engine::Millis time) { return layout.xOf(time, player.length()); };
    const Rect track{layout.timeline.x, layout.timeline.centre().y + u(4), layout.timeline.w, 2 * u(2)};
    const Point knob{xOf(player.time()), track.centre().y};
    canvas.fillRounded(track, u(2), palette.muted.faded(0.4F));
    canvas.fillRounded({track.x, track.y, knob.x - track.x, track.h}, u(2), palette.accent);

    for (const Finding& finding : findings) {
        if (!finding.hesitation) continue;
        const int from = xOf(finding.at - *finding.hesitation);
        canvas.fill({from, track.y - u(3), std::max(u(2), xOf(finding.at) - from), u(2)}, palette.muted);
    }
    for (const Finding* shown : findingsWithRoom(findings, xOf, u(11))) {
        const Finding& finding = *shown;
        const Rect pip = Rect::of({xOf(finding.at), track.y - u(11)}, {}).inset(-u(4));
        switch (finding.verdict.judgement) {
            case Judgement::Certain:
            case Judgement::Uncounted: canvas.fill(pip.inset(u(3), 0), palette.muted); break;
            case Judgement::ForcedGuess: canvas.outline(pip, u(4), u(2), palette.text); break;
            case Judgement::NeedlessGuess: canvas.fillRounded(pip, u(4), palette.warning); break;
            case Judgement::Blunder: canvas.fill(pip.inset(-u(1)), palette.bad); break;
        }
    }
    canvas.fillRounded(Rect::of(knob, {}).inset(-u(6)), u(6), palette.accent);

    {
        const engine::Passage passage(canvas.transcript(), engine::Role::Clock);
        drawText(canvas, concat(clockText(player.time(), precision), " / ", clockText(player.length(), precision)),
                 layout.clock, {u(14), palette.text});
    }
    const int decimals = player.speed() < 0.5 ? 2 : static_cast<int>(player.speed() < 1);
    drawText(canvas, common::decimalText(player.speed(), decimals) + "×", layout.speed,
             {u(15), palette.text, Weight::Bold, engine::Align::Centre});
}

void drawPointer(engine::Canvas& canvas, const common::Style& style, const Viewport& viewport, const PointerPath& path,
                 engine::Millis time) {
    constexpr engine::Millis kTrail{700};
    const auto& [palette, u] = style;
    const std::vector<PointerSample> trail = trailOf(path, time, kTrail);
    if (trail.empty()) return;
    const auto pixelOf = [&](const PointerSample& sample) {
        return viewport.pixelOf(sample.place, PointerSample::kUnitsPerCell);
    };

    int dotsLeft = 400;
    for (std::size_t index = trail.size() - 1; index > 0; --index) {
        const Point from = pixelOf(trail[index]);
        const Point way = pixelOf(trail[index - 1]) - from;
        const auto age = static_cast<float>(1.0 * (time - trail[index].at) / kTrail);
        const int dots = (kingDistance(way, {}) + u(3) - 1) / u(3);
        for (int dot = 0; dot < dots && dotsLeft > 0; ++dot, --dotsLeft) {
            const Point at = from + Point{way.x * dot / dots, way.y * dot / dots};
            canvas.fillRounded(Rect::of(at, {}).inset(-u(1.8)), u(1.8), palette.warning.faded(0.8F * (1 - age)));
        }
    }
    common::drawArrowPointer(canvas, style, pixelOf(trail.back()));
}

}  // namespace mines
