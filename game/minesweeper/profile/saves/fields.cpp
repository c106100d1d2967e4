#include "game/minesweeper/profile/saves/fields.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <limits>

#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr engine::Millis kLongestTime = std::chrono::years{100};

constexpr std::array<engine::Named<Flags>, 2> kFlagNames{
    {{Flags::Openable, "openable"}, {Flags::Protected, "protected"}}};
constexpr std::array<engine::Named<QuestionMarks>, 2> kMarkNames{
    {{QuestionMarks::On, "marks"}, {QuestionMarks::Off, "no-marks"}}};

constexpr std::array<engine::Named<ObviousMines>, 2> kObviousMinesNames{
    {{ObviousMines::Left, "left"}, {ObviousMines::Flagged, "flagged"}}};

/// Wider than what can be dealt, since a game can be taken over from any replay.
BoardSpec readBoard(FieldReader& in) {
    const int width = in.number(1, BoardSpec::kMaxSide);
    const int height = in.number(1, BoardSpec::kMaxSide);
    return {width, height, in.number(0, width * height)};
}

template <class Rule, std::size_t N>
void takeRule(NamedFields& fields, std::string_view name, const std::array<engine::Named<Rule>, N>& names, auto& rule) {
    const auto value = fields.take(name);
    if (!value) return;
    const auto* row = std::ranges::find(names, *value, &engine::Named<Rule>::name);
    if (row == names.end()) throw common::NewerFile();
    rule = row->value;
}

/// Only the unusual. Each comes after a space.
std::string laterRulesOf(const Rules& rules) {
    std::string words;
    if (rules.obviousMines != Rules{}.obviousMines)
        words += concat(" rule-obvious-mines=", nameOf(kObviousMinesNames, rules.obviousMines));
    if (rules.grade) words += concat(" rule-grade=", nameOf(kGradeNames, *rules.grade));
    if (rules.guessing != Rules{}.guessing) words += concat(" rule-guessing=", nameOf(kGuessingNames, rules.guessing));
    return words;
}

}  // namespace

NamedFields::NamedFields(std::string_view words) {
    for (common::WordReader in(words); !in.atEnd();) {
        const std::string_view word = in.word();
        const auto equals = word.find('=');
        if (equals == std::string_view::npos) throw std::invalid_argument("a field has no name");
        fields_.emplace_back(word.substr(0, equals), word.substr(equals + 1));
    }
}

std::optional<std::string_view> NamedFields::take(std::string_view name) {
    const auto field = std::ranges::find_if(fields_, [&](const auto& each) { return each.first == name; });
    if (field == fields_.end()) return std::nullopt;
    const std::string_view value = field->second;
    fields_.erase(field);
    return value;
}

void NamedFields::checkRulesAreKnown() const {
    for (const auto& [name, value] : fields_) {
        if (name.starts_with("rule-")) throw common::NewerFile();
    }
}

std::string escapedWord(std::string_view text) {
    constexpr std::string_view kHexDigits = "0123456789ABCDEF";
    std::string word;
    for (const unsigned char byte : text) {
        const bool isPlain = byte > ' ' && byte <= '~' && byte != '%';
        word += isPlain ? concat(static_cast<char>(byte)) : concat('%', kHexDigits[byte / 16], kHexDigits[byte % 16]);
    }
    return word;
}

std::string unescapedWord(std::string_view word) {
    std::string text;
    while (!word.empty()) {
        auto byte = static_cast<unsigned char>(word[0]);
        const bool isEscape = byte == '%' && word.size() >= 3;
        if (isEscape) std::from_chars(word.data() + 1, word.data() + 3, byte, 16);
        text += static_cast<char>(byte);
        word.remove_prefix(isEscape ? 3 : 1);
    }
    return text;
}

std::string namedFieldsOf(MarkRules rules) {
    return concat("rule-flags=", nameOf(kFlagNames, rules.flags),
                  " rule-marks=", nameOf(kMarkNames, rules.questionMarks));
}

MarkRules takeMarkRules(NamedFields& fields) {
    MarkRules rules;
    takeRule(fields, "rule-flags", kFlagNames, rules.flags);
    takeRule(fields, "rule-marks", kMarkNames, rules.questionMarks);
    return rules;
}

void takeLaterRules(NamedFields& fields, Rules& rules) {
    takeRule(fields, "rule-obvious-mines", kObviousMinesNames, rules.obviousMines);
    takeRule(fields, "rule-grade", kGradeNames, rules.grade);
    takeRule(fields, "rule-guessing", kGuessingNames, rules.guessing);
}

std::string namedFieldsOf(const Setup& setup) {
    return concat("board=", notationOf(setup.board), " seed=", setup.seed,
                  " rule-start=", nameOf(kStartNames, setup.rules.start), ' ', namedFieldsOf(setup.rules.marks()),
                  laterRulesOf(setup.rules));
}

Setup takeSetup(NamedFields& fields) {
    Setup setup;
    if (const auto board = fields.take("board")) {
        std::string words(*board);
        std::ranges::replace(words, 'x', ' ');
        FieldReader in(words);
        setup.board = readBoard(in);
    }
    setup.seed = parseSeed(fields.take("seed").value_or("0"));
    takeRule(fields, "rule-start", kStartNames, setup.rules.start);
    const MarkRules marks = takeMarkRules(fields);
    setup.rules.flags = marks.flags;
    setup.rules.questionMarks = marks.questionMarks;
    takeLaterRules(fields, setup.rules);
    return setup;
}

Setup FieldReader::fixedSetup() {
    return {readBoard(*this), {named(kStartNames), named(kFlagNames), named(kMarkNames)}, number<Seed>()};
}

Clicks FieldReader::clicks() {
    constexpr int kMost = 100'000'000;
    return {number(0, kMost), number(0, kMost), number(0, kMost)};
}

engine::Millis FieldReader::time() {
    return engine::Millis{number<engine::Millis::rep>(0, kLongestTime.count())};
}

std::chrono::sys_seconds FieldReader::date() {
    using Limits = std::numeric_limits<std::int64_t>;
    return keptDate(std::chrono::sys_seconds{std::chrono::seconds{number(Limits::min(), Limits::max())}});
}

PointerSample FieldReader::sampleAfter(const PointerSample& before) {
    constexpr int kFarthest = 100'000;
    const PointerSample sample{
        before.at + time(), before.place + engine::Point{number(-kFarthest, kFarthest), number(-kFarthest, kFarthest)}};
    if (kingDistance(sample.place, {}) > kFarthest || sample.at > kLongestTime)
        throw std::invalid_argument("its pointer runs away");
    return sample;
}

}  // namespace mines
