#include "game/minesweeper/profile/fields.hpp"

namespace mines {
namespace {

constexpr engine::Millis kLongestTime = std::chrono::years{100};

constexpr std::array<engine::Named<Flags>, 2> kFlagNames{
    {{Flags::Openable, "openable"}, {Flags::Protected, "protected"}}};
constexpr std::array<engine::Named<QuestionMarks>, 2> kMarkNames{
    {{QuestionMarks::On, "marks"}, {QuestionMarks::Off, "no-marks"}}};

}  // namespace

std::string fieldsOf(const Setup& setup) {
    const auto& [board, rules, seed] = setup;
    return engine::concat(board.width, ' ', board.height, ' ', board.mines, ' ', nameOf(kStartNames, rules.start), ' ',
                          nameOf(kFlagNames, rules.flags), ' ', nameOf(kMarkNames, rules.questionMarks), ' ', seed);
}

std::string fieldsOf(Clicks clicks) {
    return engine::concat(clicks.left, ' ', clicks.right, ' ', clicks.chord);
}

std::string linesOf(const Tape& tape) {
    std::string text;
    for (const Step& step : tape.steps) {
        const Cell cell = step.cell.value_or(Cell{-1, -1});
        text += engine::concat(step.counts ? "click " : "also ", nameOf(kActionNames, step.action), ' ', cell.x, ' ',
                               cell.y, ' ', step.at.count(), '\n');
    }
    text += engine::concat("path ", tape.pointer.size());
    PointerSample last;
    for (const PointerSample& sample : tape.pointer) {
        text += engine::concat(' ', (sample.at - last.at).count(), ' ', sample.place.x - last.place.x, ' ',
                               sample.place.y - last.place.y);
        last = sample;
    }
    return text + '\n';
}

Minefield FieldReader::minefield(const BoardSpec& board) {
    const std::string_view bits = word();
    std::vector<Cell> mines;
    for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(bits), board.size().area()); ++i) {
        if (bits[i] == '1') mines.push_back({i % board.width, i / board.width});
    }
    if (std::ssize(bits) != board.size().area() || std::ssize(mines) != board.mines)
        throw std::invalid_argument("the mines don't fit the board");
    return {board.size(), mines};
}

Tape FieldReader::tape(engine::Size board) {
    constexpr int kFarthest = 100'000;
    Tape tape;
    for (bool counts = false; (counts = takes("click")) || takes("also");) {
        const Action action = named(kActionNames);
        const Cell cell{number(-1, board.w - 1), number(-1, board.h - 1)};
        const engine::Millis at = time();
        if (!tape.steps.empty() && at < tape.steps.back().at) throw std::invalid_argument("its time runs backwards");
        tape.steps.push_back({at, action, board.contains(cell) ? std::optional(cell) : std::nullopt, counts});
    }
    expect("path");
    PointerSample sample;
    for (int count = number<int>(); count > 0; --count) {
        sample = {sample.at + time(),
                  sample.place + engine::Point{number(-kFarthest, kFarthest), number(-kFarthest, kFarthest)}};
        if (kingDistance(sample.place, {}) > kFarthest || sample.at > kLongestTime)
            throw std::invalid_argument("its pointer runs away");
        tape.pointer.push_back(sample);
    }
    return tape;
}

Setup FieldReader::setup() {
    const Setup setup{{number<int>(), number<int>(), number<int>()},
                      {named(kStartNames), named(kFlagNames), named(kMarkNames)},
                      number<Seed>()};
    if (const auto problem = setup.board.problem()) throw std::invalid_argument(*problem);
    return setup;
}

Clicks FieldReader::clicks() {
    constexpr int kMost = 100'000'000;
    return {number(0, kMost), number(0, kMost), number(0, kMost)};
}

engine::Millis FieldReader::time() {
    return engine::Millis{number<engine::Millis::rep>(0, kLongestTime.count())};
}

}  // namespace mines
