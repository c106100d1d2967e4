#include <cmath>
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/rules/button_logic.hpp"
#include "game/minesweeper/rules/game.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Millis;

Minefield checkedField(const Recording& recording) {
    const auto [width, height] = recording.size;
    if (std::min(width, height) < 1 || std::max(width, height) > BoardSpec::kMaxSide) {
        throw std::invalid_argument(
            concat("the board is ", width, 'x', height, ", and each side must be from 1 to 255"));
    }
    if (recording.cellSize < 1) throw std::invalid_argument("the cell size is 0");
    engine::Grid<std::uint8_t> taken(recording.size);
    for (const Cell mine : recording.mines) {
        if (!recording.size.contains(mine)) throw std::invalid_argument("a mine is off the board");
        if (taken[mine]++ != 0) throw std::invalid_argument("a mine is listed twice");
    }
    return {recording.size, recording.mines};
}

std::optional<ButtonInput> buttonInputOf(MouseKind kind) {
    switch (kind) {
        case MouseKind::LeftPress: return ButtonInput::LeftPress;
        case MouseKind::LeftRelease: return ButtonInput::LeftRelease;
        case MouseKind::RightPress: return ButtonInput::RightPress;
        case MouseKind::RightRelease: return ButtonInput::RightRelease;
        case MouseKind::MiddlePress: return ButtonInput::MiddlePress;
        case MouseKind::MiddleRelease: return ButtonInput::MiddleRelease;
        case MouseKind::SecondPress: return ButtonInput::SecondPress;
        case MouseKind::ShiftLeftPress: return ButtonInput::ShiftLeftPress;
        default: return std::nullopt;
    }
}

/// Turns mouse events into steps.
class Interpreter {
public:
    Interpreter(const Recording& recording, Replay& replay)
        : recording_(recording), replay_(replay), game_(replay.log), marks_(recording.questionMarks) {}

    void run() {
        for (const MouseEvent& event : recording_.events) {
            if (board().isOver()) break;
            if (start_) replay_.duration = std::max(Millis{0}, event.at - *start_);
            now_ = std::max(now_, replay_.duration);
            take(event);
            if (!start_ && board().phase() != Phase::Ready) start_ = event.at;
            if (start_) follow(event.place);
        }
        replay_.log = game_.log();
        // Some programs' times step back a little, and the last one is the official one.
        for (Step& step : replay_.log.steps) step.at = std::min(step.at, replay_.duration);
        for (PointerSample& sample : replay_.path) sample.at = std::min(sample.at, replay_.duration);
    }

private:
    std::optional<Cell> cellAt(engine::Point place) const {
        const Cell cell{place.x / recording_.cellSize, place.y / recording_.cellSize};
        return place.x >= 0 && place.y >= 0 && recording_.size.contains(cell) ? std::optional(cell) : std::nullopt;
    }

    void follow(engine::Point place) {
        const auto units = [&](int pixels, int cells) {
            const std::int64_t scaled = std::int64_t{pixels} * PointerSample::kUnitsPerCell / recording_.cellSize;
            return static_cast<int>(std::clamp<std::int64_t>(scaled, pixels < 0 ? -1 : 0,
                                                             pixels < 0 ? -1 : cells * PointerSample::kUnitsPerCell));
        };
        if (cellAt(place)) {
            const engine::Point way = place - lastOnBoard_.value_or(place);
            const double pixels = std::sqrt(1.0 * way.x * way.x + 1.0 * way.y * way.y);  // hypot was 6% of an import
            replay_.travel = replay_.travel.value_or(0) + pixels * PointerSample::kUnitsPerCell / recording_.cellSize;
            lastOnBoard_ = place;
        }
        const PointerSample sample{now_, {units(place.x, recording_.size.w), units(place.y, recording_.size.h)}};
        if (replay_.path.empty() || replay_.path.back().place != sample.place) replay_.path.push_back(sample);
    }

    const Board& board() const { return game_.board(); }

    void add(Action action, std::optional<Cell> cell, Clicks clicks) {
        game_.take({now_, Gesture{cell ? std::optional(Move{action, *cell}) : std::nullopt, clicks}});
    }

    void take(const MouseEvent& event) {
        const auto cell = cellAt(event.place);
        const auto coverIs = [&](Cover cover) { return cell && board().cover(*cell) == cover; };
        if (event.kind == MouseKind::SwitchMarks)
            marks_ = marks_ == QuestionMarks::On ? QuestionMarks::Off : QuestionMarks::On;
        if (event.kind == MouseKind::EarlyFlag) {
            if (coverIs(Cover::Question)) add(Action::Mark, cell, {});
            add(Action::Mark, coverIs(Cover::Plain) ? cell : std::nullopt, {.right = 1});
        }
        const auto input = buttonInputOf(event.kind);
        if (!input) return;

        const Gesture gesture = buttons_.feed(*input, cell, board());
        if (gesture.clicks.right > 0) {
            add(Action::Mark, cell, gesture.clicks);
            // The board has question marks if they are ever on; while they are off, a flag goes straight through.
            if (coverIs(Cover::Question) && marks_ == QuestionMarks::Off) add(Action::Mark, cell, {});
        } else if (gesture.clicks.left > 0 && recording_.leftClickChords && coverIs(Cover::Open)) {
            add(Action::Chord, cell, {.chord = 1});
        } else {
            game_.take({now_, gesture});
        }
    }

    const Recording& recording_;
    Replay& replay_;
    Game game_;
    ButtonLogic buttons_;
    QuestionMarks marks_;
    std::optional<Millis> start_;
    Millis now_{};
    std::optional<engine::Point> lastOnBoard_;
};

}  // namespace

Replay interpret(const Recording& recording, ReplayFormat format) {
    Minefield field = checkedField(recording);
    const bool switches = std::any_of(recording.events.begin(), recording.events.end(),
                                      [](const MouseEvent& e) { return e.kind == MouseKind::SwitchMarks; });
    const Mode& mode = recording.mode;
    const Rules rules{.start = mode.start,
                      .flags = Flags::Protected,
                      .questionMarks = switches ? QuestionMarks::On : recording.questionMarks,
                      .grade = mode.start == StartRule::NoGuess ? mode.grade : std::nullopt,
                      .guessing = mode.guessing};
    const Setup setup{field.spec(), rules};
    Replay replay{.format = format,
                  .log = {setup, std::move(field)},
                  .practice = mode.practice,
                  .player = recording.player,
                  .date = recording.date,
                  .boardKind = mode.boardKind};
    Interpreter(recording, replay).run();
    return replay;
}

}  // namespace mines
