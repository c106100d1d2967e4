#include "game/minesweeper/cli/filter_options.hpp"

namespace mines {
namespace {

using Filter = GameFilter;

constexpr auto kLevelFilters =
    std::to_array<engine::Named<Filter::Level>>({{Filter::Level::Beginner, "beginner"},
                                                 {Filter::Level::Intermediate, "intermediate"},
                                                 {Filter::Level::Expert, "expert"},
                                                 {Filter::Level::Custom, "custom"}});
constexpr auto kRuleFilters = std::to_array<engine::Named<Filter::RuleSet>>({{Filter::RuleSet::Luck, "luck"},
                                                                             {Filter::RuleSet::Safe, "safe"},
                                                                             {Filter::RuleSet::Opening, "opening"},
                                                                             {Filter::RuleSet::NoGuess, "no-guess"},
                                                                             {Filter::RuleSet::FairGuesses, "fair"},
                                                                             {Filter::RuleSet::Daily, "daily"}});
constexpr auto kResultFilters = std::to_array<engine::Named<Filter::Result>>(
    {{Filter::Result::Won, "won"}, {Filter::Result::Lost, "lost"}, {Filter::Result::Unfinished, "unfinished"}});
constexpr auto kFlagFilters = std::to_array<engine::Named<Filter::Flagging>>(
    {{Filter::Flagging::Flags, "with"}, {Filter::Flagging::NoFlags, "without"}});
constexpr auto kSourceFilters = std::to_array<engine::Named<Filter::Source>>(
    {{Filter::Source::Own, "here"}, {Filter::Source::Imported, "imported"}});

/// "30-99", "30-", "-99" or "30".
Filter::Range<int> parseRange(std::string_view text, int most) {
    const auto ends = engine::split(engine::trimmed(text), '-');
    if (ends.size() > 2 || engine::trimmed(text).empty()) throw std::invalid_argument("expected MIN-MAX, MIN- or -MAX");
    const auto end = [&](std::string_view word, int open) {
        return engine::trimmed(word).empty() ? open
                                             : static_cast<int>(common::parseInRange(engine::trimmed(word), 0, most));
    };
    return {end(ends.front(), 0), end(ends.back(), most)};
}

Filter::Range<int> parseFigures(std::string_view text) {
    const auto range = parseRange(text, Filter::kNoLimit);
    if (range.first > range.last) throw std::invalid_argument("the smaller number comes first");
    return range;
}

Filter::Hours parseHours(std::string_view text) {
    const auto [from, until] = parseRange(text, 24);
    return {from, from == until ? until + 1 : until};
}

}  // namespace

void addFilterOptions(common::Options& options, GameFilter& filter) {
    using Text = std::string_view;
    const auto period = [&filter]() -> auto& {
        return filter.period ? *filter.period : filter.period.emplace(Filter::Range<Day>{kFirstDay, kLastDay});
    };
    options.heading("Which games");
    options.value("level", "LEVEL", "beginner, intermediate, expert or custom",
                  [&](Text text) { filter.level = parseName(kLevelFilters, text); });
    options.value("rules", "RULES", "luck, safe, opening, no-guess, fair (or strict) or daily",
                  [&](Text text) { filter.rules = parseName(kRuleFilters, text); });
    options.value("result", "RESULT", "won, lost or unfinished",
                  [&](Text text) { filter.result = parseName(kResultFilters, text); });
    options.value("flags", "USE", "with or without",
                  [&](Text text) { filter.flagging = parseName(kFlagFilters, text); });
    options.value("source", "SOURCE", "here or imported",
                  [&](Text text) { filter.source = parseName(kSourceFilters, text); });
    options.value("player", "NAME", "of an imported game", [&](Text text) { filter.player = engine::trimmed(text); });
    options.value("from", "DATE", "the first day, as YYYY-MM-DD",
                  [period](Text text) { period().first = parseDay(text); });
    options.value("to", "DATE", "the last day", [period](Text text) { period().last = parseDay(text); });
    options.value("hours", "H-H", "the time of day, such as 18-24 or 22-6",
                  [&](Text text) { filter.hours = parseHours(text); });
    options.value("3bv", "MIN-MAX", "either may be left out", [&](Text text) { filter.threeBv = parseFigures(text); });
    options.value("stnb", "MIN-MAX", "likewise", [&](Text text) { filter.stnb = parseFigures(text); });
    options.flag("starred", "only those with a star", [&] { filter.starredOnly = true; });
    options.flag("no-first-click", "not those lost on the first click, as in the table",
                 [&] { filter.withFirstClickLosses = false; });
}

}  // namespace mines
