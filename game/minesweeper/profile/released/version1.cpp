#include "game/minesweeper/profile/released/version1.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {
namespace {

Setup readOldSetup(FieldReader& in) {
    in.expect("setup");
    return in.fixedSetup();
}

std::optional<Minefield> readOldMines(FieldReader& in, const BoardSpec& board) {
    in.expect("mines");
    const std::string_view bits = in.word();
    if (bits == "unlaid" && !board.problem()) return std::nullopt;
    std::vector<Cell> mines;
    for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(bits), board.size().area()); ++i) {
        if (bits[i] == '1') mines.push_back({i % board.width, i / board.width});
    }
    if (std::ssize(bits) != board.size().area() || std::ssize(mines) != board.mines)
        throw std::invalid_argument("the mines don't fit the board");
    return Minefield(board.size(), mines);
}

void addInOrder(std::vector<Step>& steps, const Step& step) {
    if (!steps.empty() && step.at < steps.back().at) throw std::invalid_argument("its time runs backwards");
    steps.push_back(step);
}

/// Every click. One that was undone has no cell.
std::vector<Step> readOldClicks(FieldReader& in, engine::Size board) {
    std::vector<Step> steps;
    while (true) {
        const bool counts = in.takes("click");
        if (!counts && !in.takes("also")) return steps;
        const Move move{in.named(kActionNames), {in.number(-1, board.w - 1), in.number(-1, board.h - 1)}};
        const Gesture gesture{board.contains(move.cell) ? std::optional(move) : std::nullopt,
                              counts ? Clicks::of(move.action) : Clicks{}};
        addInOrder(steps, {in.time(), gesture});
    }
}

PointerPath readOldPath(FieldReader& in) {
    in.expect("path");
    PointerPath path;
    for (int count = in.number<int>(); count > 0; --count)
        path.push_back(in.sampleAfter(path.empty() ? PointerSample{} : path.back()));
    return path;
}

/// Only those that changed the board.
std::vector<Step> readOldMoves(FieldReader& in) {
    std::vector<Step> steps;
    while (!in.atEnd()) {
        const Move move{in.named(kActionNames), {in.number<int>(), in.number<int>()}};
        addInOrder(steps, {in.time(), Gesture{move, Clicks::of(move.action)}});
    }
    return steps;
}

}  // namespace

Attempt readVersion1Save(std::string_view body) {
    constexpr std::array<engine::Named<bool>, 2> kRecordedNames{{{false, "unrecorded"}, {true, "recorded"}}};
    FieldReader in(body);
    in.expect("game");
    const auto id = in.number<GameId>();
    const bool practice = in.named(kPracticeNames);
    const bool recorded = in.named(kRecordedNames);
    const Setup setup = readOldSetup(in);
    in.expect("clicks");
    const Clicks clicks = in.clicks();
    in.expect("time");
    const engine::Millis elapsed = in.time();
    const auto field = readOldMines(in, setup.board);
    const Game byClicks({.setup = setup, .field = field, .steps = readOldClicks(in, setup.board.size())}, elapsed);
    PointerPath path = readOldPath(in);
    const std::vector<Step> moves = readOldMoves(in);
    const Game byMoves({.setup = setup, .field = field, .steps = moves}, elapsed);
    if (byMoves.moves().size() != moves.size()) throw std::invalid_argument("a move is against the rules");

    // That version kept its clicks and its moves in two lists, which could drift apart. The player saw the moves, and
    // the count of clicks that it stored.
    Game game = std::ranges::equal(byClicks.moves(), byMoves.moves()) ? byClicks : byMoves;
    const Clicks counted = game.clicks();
    const Clicks missing{clicks.left - counted.left, clicks.right - counted.right, clicks.chord - counted.chord};
    game.play({std::nullopt, missing}, {});
    return {id, std::move(game), practice, recorded, std::move(path)};
}

Attempt readVersion1Replay(std::string_view body) {
    FieldReader in(body);
    in.expect("game");
    const bool practice = in.named(kPracticeNames);
    const Setup setup = readOldSetup(in);
    const auto field = readOldMines(in, setup.board);
    Game game({.setup = setup, .field = field, .steps = readOldClicks(in, setup.board.size())});
    PointerPath path = readOldPath(in);
    if (!in.atEnd()) throw std::invalid_argument("it has a line too many");
    return {.game = std::move(game), .practice = practice, .path = std::move(path)};
}

}  // namespace mines
