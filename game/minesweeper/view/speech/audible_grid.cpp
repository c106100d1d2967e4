#include "game/minesweeper/view/speech/audible_grid.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/speech/spoken_marks.hpp"

namespace mines {
namespace {

std::string spokenDirection(engine::Point way) {
    constexpr std::array kWays{
        trLater("above left"),   trLater("above"),      trLater("above right"), trLater("to the left"), "",
        trLater("to the right"), trLater("below left"), trLater("below"),       trLater("below right")};
    return tr(kWays[3 * (way.y + 1) + way.x + 1]);
}

class AudibleGrid final : public AudibleBoard {
public:
    AudibleGrid(const Viewport& viewport, TileSource tileOf, BoardCursor& cursor)
        : viewport_(viewport), tileOf_(std::move(tileOf)), cursor_(cursor) {}

    std::vector<Cell> cells() const override {
        std::vector<Cell> all;
        forEachPoint(viewport_.shown(), [&](engine::Point shown) { all.push_back(viewport_.toCell(shown)); });
        return all;
    }
    engine::Point columnAndRowOf(Cell cell) const override { return viewport_.toShown(cell); }
    /// A mine that is shown doesn't count among the cells that a move has opened.
    Cover coverAt(Cell cell) const override {
        const Tile tile = tileOf_(cell);
        return tile == Tile::Mine || tile == Tile::Exploded ? Cover::Plain : coverOf(tile);
    }
    std::string contentOf(Cell cell) const override { return spokenNameOf(tileOf_(cell)); }

    std::string surroundingsOf(Cell cell) const override {
        const engine::Point middle = viewport_.toShown(cell);
        std::vector<NearbyCell> around;
        forEachNeighbour(viewport_.shown(), middle, [&](engine::Point shown) {
            const Cell next = viewport_.toCell(shown);
            around.push_back({coverAt(next), contentOf(next), spokenDirection(shown - middle)});
        });
        return tr("Around it: {cells}", {{"cells", spokenGroups(std::move(around))}});
    }

    bool isUnfinished(Cell cell) const override {
        if (tileOf_(cell) >= Tile::Covered) return false;
        bool touchesCovered = false;
        forEachNeighbour(viewport_.boardSize(), cell, [&](Cell next) {
            touchesCovered = touchesCovered || coverAt(next) == Cover::Plain || coverAt(next) == Cover::Question;
        });
        return touchesCovered;
    }

    Cell nextTo(Cell cell, engine::Point direction) const override {
        const engine::Point shown = viewport_.toShown(cell) + direction;
        return viewport_.shown().contains(shown) ? viewport_.toCell(shown) : cell;
    }
    std::optional<Cell> cursor() const override { return cursor_.cell(); }
    void moveCursorTo(Cell cell) override { cursor_.showAt(cell); }

private:
    const Viewport& viewport_;
    TileSource tileOf_;
    BoardCursor& cursor_;
};

void markHint(const SpokenMarks& marks, const Hint& hint, int stepNumber) {
    marks.ringed({hint.advice.cell});
    if (hint.proof.empty()) return;
    const ProofStep<Cell>& step = hint.proof[stepNumber];
    marks.numbers(hint.proof.size() > 1 ? step.clues : hint.numbers,
                  step.kind == StepKind::Shared ? step.clues : std::vector<Cell>{});
    marks.shaded(step.shared);
    if (hint.proof.size() > 1) marks.supposed(step.mines, step.safe);
    marks.add(tr("Mines that the numbers prove"), hint.provenMines);
}

}  // namespace

std::unique_ptr<AudibleBoard> audibleGrid(const Viewport& viewport, TileSource tileOf, BoardCursor& cursor) {
    return std::make_unique<AudibleGrid>(viewport, std::move(tileOf), cursor);
}

void transcribeBoard(engine::Transcript& transcript, const Viewport& viewport, const Overlays& overlays) {
    transcript.add(engine::Role::Heading, spokenSize(viewport.shown()));
    const SpokenMarks marks{transcript, [&](Cell cell) { return viewport.toShown(cell); }};
    if (overlays.hint != nullptr) markHint(marks, *overlays.hint, overlays.proofStep);
    std::vector<Cell> ringed;
    ringed.reserve(overlays.rings.size());
    for (const Ring& ring : overlays.rings) ringed.push_back(ring.cell);
    marks.ringed(ringed);
    if (overlays.spotlight) marks.add(tr("The move in question"), {*overlays.spotlight});
    marks.shaded({overlays.shaded.begin(), overlays.shaded.end()});

    if (overlays.odds == nullptr || overlays.odds->status != CountStatus::Exact || !overlays.cursor) return;
    if (!overlays.odds->chances.size().contains(*overlays.cursor)) return;
    if (const auto chance = overlays.odds->chances[*overlays.cursor])
        transcript.add(engine::Role::AtCursor, tr("The risk of a mine is {risk}%.", {{"risk", chanceText(*chance)}}));
}

}  // namespace mines
