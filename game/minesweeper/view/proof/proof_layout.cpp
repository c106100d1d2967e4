#include "game/minesweeper/view/proof/proof_layout.hpp"

#include <numeric>

#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"

namespace mines {
namespace {

using engine::Rect;

// In design units.
constexpr int kPadding = 10;
constexpr int kRowGap = 5;
constexpr int kButtonHeight = 38;
constexpr int kTitleHeight = 30;
constexpr int kPatternHeight = 18;

/// `width` is in pixels, and `size` in units.
int paragraphHeight(std::string_view text, int width, double size, common::Scale u) {
    constexpr double kForRaggedEnds = 1.12;
    const int length = u(common::usualWidthOfText(text) * size / 15 * kForRaggedEnds);
    return text.empty() ? 0 : (length / std::max(1, width) + 1) * u(size * 1.25);
}

std::vector<int> rowHeights(const ProofWords& words, int panelWidth, common::Scale u) {
    const int indent = words.steps.size() > 1 ? u(44) : u(16);
    std::vector<int> heights;
    heights.reserve(words.steps.size());
    for (const auto& step : words.steps)
        heights.push_back(
            std::max(u(34), u(12) + paragraphHeight(step.text, panelWidth - u(2 * kPadding) - indent, 13.5, u)));
    return heights;
}

/// The pattern's name, and which step this is.
bool hasSubtitle(const ProofWords& words) {
    return !words.pattern.empty() || words.steps.size() > 1;
}

int noteHeight(const ProofWords& words, int panelWidth, common::Scale u) {
    return words.note.empty() ? 0 : u(kRowGap) + paragraphHeight(words.note, panelWidth - u(2 * kPadding), 12, u);
}

int wantedHeight(const ProofWords& words, const ProofRoom& room, int width, common::Scale u) {
    const int buttonRows = (words.steps.size() > 1 ? 1 : 0) + (room.actions.empty() ? 0 : 1);
    int height = 2 * u(kPadding) + u(kTitleHeight) + (hasSubtitle(words) ? u(kPatternHeight) : 0) +
                 noteHeight(words, width, u) + buttonRows * (u(kButtonHeight) + u(kRowGap));
    for (const int row : rowHeights(words, width, u)) height += u(kRowGap) + row;
    return height;
}

/// Places that are off the board come first.
std::vector<Rect> placesForPanel(const ProofWords& words, const ProofRoom& room, Rect board, common::Scale u) {
    constexpr int kNarrowest = 190;
    constexpr int kWidest = 310;
    constexpr int kLowest = 270;
    const Rect stage = room.stage;
    const int gap = u(12);
    std::vector<Rect> places;
    const auto addBeside = [&](int free, auto xOf) {
        const int width = std::min(free - gap, u(kWidest));
        if (width < u(kNarrowest)) return;
        const Rect place = stage.centred({width, std::min(stage.h, wantedHeight(words, room, width, u))});
        places.push_back({xOf(width), place.y, place.w, place.h});
    };
    addBeside(stage.right() - board.right(), [&](int /*width*/) { return board.right() + gap; });
    addBeside(board.x - stage.x, [&](int width) { return board.x - gap - width; });

    const int width = std::min(stage.w, u(u.upright() ? 480 : 270));
    const int wanted = wantedHeight(words, room, width, u);
    const Rect middle = stage.centred({width, std::min(wanted, u.upright() ? stage.h * 9 / 20 : stage.h)});
    if (const int below = stage.bottom() - board.bottom() - gap; below >= std::min(wanted, u(kLowest)))
        places.push_back({middle.x, board.bottom() + gap, width, std::min(wanted, below)});
    if (words.steps.size() == 1) return places;
    for (const int y : {middle.y, stage.bottom() - middle.h, stage.y}) {
        for (const int x : {stage.right() - width, stage.x}) places.push_back({x, y, width, middle.h});
    }
    return places;
}

}  // namespace

ProofLayout::ProofLayout(const ProofWords& words, std::optional<int> wanted, const ProofRoom& room,
                         const ProofScene& scene, common::Scale u)
    : step(wanted.value_or(0)) {
    for (const Rect place : placesForPanel(words, room, scene.board, u)) {
        const auto isCovered = [reach = place.inset(-u(4))](Rect cell) { return !cell.intersection(reach).empty(); };
        if (std::ranges::any_of(scene.evidence, isCovered)) continue;
        box = place;
        fillPanel(words, wanted, room, u);
        return;
    }
    isStrip = true;
    box = room.strip;
    fillStrip(words, room, u);
}

void ProofLayout::fillPanel(const ProofWords& words, std::optional<int> wanted, const ProofRoom& room,
                            common::Scale u) {
    constexpr int kShortProof = 3;
    const int count = static_cast<int>(words.steps.size());
    Rect inside = box.inset(u(kPadding));
    title = inside.cutTop(u(kTitleHeight));
    if (room.closes) buttons.add(Command::Dismiss, title.cutRight(u(kTitleHeight + 4)));
    if (hasSubtitle(words)) pattern = inside.cutTop(u(kPatternHeight));
    const auto addButtons = [&](const std::vector<Command>& commands) {
        const auto places =
            common::gridOf(inside.cutBottom(u(kButtonHeight)), {static_cast<int>(commands.size()), 1}, u(kRowGap));
        for (std::size_t index = 0; index < commands.size(); ++index) buttons.add(commands[index], places[index]);
        inside.cutBottom(u(kRowGap));
    };
    if (!room.actions.empty()) addButtons(room.actions);
    if (count > 1) addButtons({Command::PreviousStep, Command::NextStep});
    note = inside.cutBottom(noteHeight(words, box.w, u));

    const std::vector<int> heights = rowHeights(words, box.w, u);
    const auto fit = [&](int first, int last) {
        return std::accumulate(&heights[first], &heights[last] + 1, (last - first + 1) * u(kRowGap)) <= inside.h;
    };
    if (!wanted && count <= kShortProof && fit(0, count - 1)) step = count - 1;
    int first = 0;
    while (first < step && !fit(first, step)) ++first;
    int last = step;
    while (last + 1 < count && fit(first, last + 1)) ++last;
    for (int index = first; index <= last; ++index) {
        inside.cutTop(u(kRowGap));
        rows.push_back({index, inside.cutTop(std::min(inside.h, heights[index]))});
    }
}

void ProofLayout::fillStrip(const ProofWords& words, const ProofRoom& room, common::Scale u) {
    Rect inside = box;
    Rect lowerRow = u.upright() ? inside.cutBottom(u(kButtonHeight)) : Rect{};
    Rect& row = u.upright() ? lowerRow : inside;
    const auto add = [&](Command command, int width) {
        buttons.add(command, row.cutRight(u(width)).centred({u(width), std::min(row.h, u(kButtonHeight + 6))}));
        row.cutRight(u(4));
    };
    if (room.closes) add(Command::Dismiss, 36);
    for (std::size_t left = room.actions.size(); left > 0; --left) add(room.actions[left - 1], 86);
    if (words.steps.size() > 1) {
        add(Command::NextStep, 44);
        add(Command::PreviousStep, 44);
    }
    rows.push_back({step, inside});
}

}  // namespace mines
