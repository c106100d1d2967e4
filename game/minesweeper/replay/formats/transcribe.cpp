#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {
namespace {

/// Keeps a board under the classic rules in step with the replay's, and writes down the clicks that it takes.
class Transcriber {
public:
    explicit Transcriber(const Replay& replay)
        : replay_(replay),
          playback_(replay),
          classic_({replay.setup.board, {StartRule::Safe, Flags::Protected, QuestionMarks::Off}}, replay.field) {
        out_ = {replay.field.size(), replay.field.mines(), PointerSample::kUnitsPerCell};
        out_.player = replay.player;
    }

    Recording run() && {
        // The start must be plain: the flags that still stand, and then the first click.
        std::optional<Step> first;
        while (!playback_.atEnd() && playback_.board().phase() == Phase::Ready) {
            first = playback_.nextStep();
            playback_.advance();
        }
        if (playback_.board().phase() == Phase::Ready)
            throw std::invalid_argument("no cell was ever opened, so there is no game to write");
        forEachPoint(classic_.size(), [&](Cell cell) {
            if (playback_.board().cover(cell) == Cover::Flag) click(Action::Mark, cell);
        });
        click(Action::Open, first->cell);

        while (!playback_.atEnd() && !classic_.isOver()) {
            const Step step = playback_.nextStep();
            moveUntil(step.at);
            mirror(step, playback_.advance());
        }
        if (!classic_.isOver()) {
            moveUntil(replay_.duration);
            out_.events.push_back({MouseKind::Move, now_, out_.events.back().place});
        }
        return std::move(out_);
    }

private:
    engine::Point offBoard() const { return {out_.size.w * out_.cellSize, out_.size.h * out_.cellSize}; }

    void moveUntil(engine::Millis time) {
        const auto& pointer = replay_.tape.pointer;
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

    void mirror(const Step& step, std::span<const Cell> changed) {
        const Board& board = playback_.board();
        if (step.action == Action::Mark) {
            const bool differs = step.cell && isFlagged(*step.cell) != (board.cover(*step.cell) == Cover::Flag);
            // A question mark's removal has to count as a click without planting a flag.
            if (differs || step.counts) click(Action::Mark, differs || changed.empty() ? step.cell : std::nullopt);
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
                if (replay_.field.isMine(cell) == mines && !classic_.isOpen(cell)) click(Action::Open, cell);
            }
        }
    }

    const Replay& replay_;
    Playback playback_;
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
