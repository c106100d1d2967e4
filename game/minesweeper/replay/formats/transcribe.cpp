#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {
namespace {

/// A step as the outside formats know it.
struct Click {
    engine::Millis at{};
    Action action = Action::Open;
    std::optional<Cell> cell;  ///< nothing off the board
    bool counts = true;
    MarkRules rules;  ///< that were in force
};

std::optional<Click> clickOf(const Gesture& gesture, engine::Millis at) {
    const auto [left, right, chord] = gesture.clicks;
    if (gesture.move) return Click{at, gesture.move->action, gesture.move->cell, left > 0 || right > 0 || chord > 0};
    if (left > 0) return Click{at, Action::Open};
    if (right > 0) return Click{at, Action::Mark};
    return std::nullopt;
}

/// A game without undos, on the mines that it ended with.
struct PlainGame {
    Board board;
    std::vector<Click> clicks;
};

PlainGame plainGameOf(const Replay& replay) {
    if (replay.log.prepared) throw std::invalid_argument("it began half open, which that format can't hold");
    std::vector<Click> clicks;
    std::vector<std::size_t> onBoard;   // the clicks that still have their cell
    std::vector<std::size_t> standing;  // those of them that changed the board
    std::optional<std::size_t> lastRight;
    Playback playback(replay);
    while (!playback.atEnd()) {
        const Step& step = playback.nextStep();
        const bool changed = !playback.advance().empty();
        if (std::holds_alternative<Undo>(step.what)) {
            // The clicks since that move did nothing, but might on the board as it is now.
            for (; !onBoard.empty() && onBoard.back() >= standing.back(); onBoard.pop_back())
                clicks[onBoard.back()].cell.reset();
            standing.pop_back();
        }
        const auto* gesture = std::get_if<Gesture>(&step.what);
        if (gesture == nullptr) continue;
        if (gesture->clicks.right < 0 && lastRight) clicks[*lastRight].counts = false;  // it only began this chord
        auto click = clickOf(*gesture, step.at);
        if (!click) continue;
        click->rules = playback.board().setup().rules.marks();
        if (gesture->clicks.right > 0) lastRight = clicks.size();
        if (changed) standing.push_back(clicks.size());
        onBoard.push_back(clicks.size());
        clicks.push_back(*click);
    }
    return {Board(replay.setup(), *playback.board().field()), std::move(clicks)};
}

/// Keeps a board under the classic rules in step with the replay's, and writes down the clicks that it takes.
class Transcriber {
public:
    explicit Transcriber(const Replay& replay)
        : replay_(replay),
          game_(plainGameOf(replay)),
          classic_({replay.setup().board, {StartRule::Safe, Flags::Protected, QuestionMarks::Off}}, field()) {
        out_ = {field().size(), field().mines(), PointerSample::kUnitsPerCell};
        out_.player = replay.player;
    }

    Recording run() && {
        // The start must be plain: the flags that still stand, and then the first click.
        auto next = game_.clicks.begin();
        for (; next != game_.clicks.end() && game_.board.phase() == Phase::Ready; ++next) play(*next);
        if (game_.board.phase() == Phase::Ready)
            throw std::invalid_argument("no cell was ever opened, so there is no game to write");
        forEachPoint(classic_.size(), [&](Cell cell) {
            if (game_.board.cover(cell) == Cover::Flag) click(Action::Mark, cell);
        });
        click(Action::Open, std::prev(next)->cell);

        for (; next != game_.clicks.end() && !classic_.isOver(); ++next) {
            moveUntil(next->at);
            mirror(*next, play(*next));
        }
        if (!classic_.isOver()) {
            moveUntil(replay_.duration);
            out_.events.push_back({MouseKind::Move, now_, out_.events.back().place});
        }
        return std::move(out_);
    }

private:
    const Minefield& field() const { return *game_.board.field(); }

    std::span<const Cell> play(const Click& step) {
        game_.board.setMarkRules(step.rules);
        return step.cell ? game_.board.play({step.action, *step.cell}) : std::span<const Cell>{};
    }

    engine::Point offBoard() const { return {out_.size.w * out_.cellSize, out_.size.h * out_.cellSize}; }

    void moveUntil(engine::Millis time) {
        const auto& pointer = replay_.path;
        for (; nextSample_ < pointer.size() && pointer[nextSample_].at <= time; ++nextSample_) {
            const auto [at, place] = pointer[nextSample_];
            const bool onBoard = engine::Size{offBoard().x, offBoard().y}.contains(place);
            out_.events.push_back({MouseKind::Move, at, onBoard ? place : offBoard()});
        }
        now_ = time;
    }

    void click(Action action, std::optional<Cell> cell) {
        if (classic_.isOver() || (action == Action::Chord && !cell)) return;
        engine::Point place = cell ? PointerSample::middleOf(*cell) : offBoard();
        if (cell && !out_.events.empty()) {  // where the pointer really was, if that is in the cell
            const engine::Point last = out_.events.back().place;
            if (Cell{last.x / out_.cellSize, last.y / out_.cellSize} == *cell) place = last;
        }
        using Kinds = std::pair<MouseKind, MouseKind>;
        Kinds kinds{MouseKind::LeftPress, MouseKind::LeftRelease};
        if (action == Action::Mark) kinds = {MouseKind::RightPress, MouseKind::RightRelease};
        if (action == Action::Chord) kinds = {MouseKind::MiddlePress, MouseKind::MiddleRelease};
        out_.events.push_back({kinds.first, now_, place});
        out_.events.push_back({kinds.second, now_, place});
        if (cell) classic_.play({action, *cell});
    }

    bool isFlagged(Cell cell) const { return classic_.cover(cell) == Cover::Flag; }

    void mirror(const Click& step, std::span<const Cell> changed) {
        const Board& board = game_.board;
        if (step.action == Action::Mark) {
            const bool differs = step.cell && isFlagged(*step.cell) != (board.cover(*step.cell) == Cover::Flag);
            // A question mark's removal has to count as a click without planting a flag.
            if (differs || step.counts) click(Action::Mark, differs || changed.empty() ? step.cell : std::nullopt);
            return;
        }
        if (!changed.empty() && !board.isOpen(changed.front())) {  // a chord that flagged the obvious mines
            for (const Cell cell : changed) click(Action::Mark, cell);
            return;
        }
        if (std::none_of(changed.begin(), changed.end(), [&](Cell cell) { return isFlagged(cell); }))
            return click(step.action, step.cell);

        // Taking flags off may spoil a chord, so its cells are opened one by one: the safe ones first, unless that
        // would win a game that was lost.
        for (const Cell cell : changed) {
            if (isFlagged(cell)) click(Action::Mark, cell);
        }
        const bool wouldWin = board.phase() == Phase::Lost && board.safeCellsOpen() == board.setup().board.safeCells();
        for (const bool mines : {wouldWin, !wouldWin}) {
            for (const Cell cell : changed) {
                if (field().isMine(cell) == mines && !classic_.isOpen(cell)) click(Action::Open, cell);
            }
        }
    }

    const Replay& replay_;
    PlainGame game_;
    Board classic_;
    Recording out_;
    std::size_t nextSample_ = 0;
    engine::Millis now_{};
};

}  // namespace

Recording transcribe(const Replay& replay) {
    return Transcriber(replay).run();
}

}  // namespace mines
