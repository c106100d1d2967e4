#include "game/minesweeper/profile/fields.hpp"

namespace mines {
namespace {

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

std::string_view FieldReader::word() {
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != ' ' && rest_[length] != '\n') ++length;
    const std::string_view found = rest_.substr(0, length);
    rest_.remove_prefix(std::min(length + 1, rest_.size()));
    return found;
}

void FieldReader::expect(std::string_view keyword) {
    if (word() != keyword) throw std::invalid_argument(engine::concat(engine::inQuotes(keyword), " is missing"));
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
    constexpr engine::Millis kLongest = std::chrono::years{100};
    return engine::Millis{number<engine::Millis::rep>(0, kLongest.count())};
}

}  // namespace mines
