#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/names.hpp"
#include "game/common/storage/word_reader.hpp"
#include "game/minesweeper/profile/attempt.hpp"

// The pieces that saved games, replays and the files of released versions have in common. All are words between spaces.
namespace mines {

inline constexpr std::array<engine::Named<bool>, 2> kPracticeNames{{{false, "ranked"}, {true, "practice"}}};
inline constexpr std::array<engine::Named<Action>, 3> kActionNames{
    {{Action::Open, "open"}, {Action::Mark, "mark"}, {Action::Chord, "chord"}}};

/// The fields that end a line, each NAME=VALUE. Any may be missing, and a reader passes over those that it doesn't
/// know, unless the name begins with "rule-": a game can't be understood without its rules.
class NamedFields {
public:
    /// Throws std::invalid_argument.
    explicit NamedFields(std::string_view words);

    std::optional<std::string_view> take(std::string_view name);
    /// Throws common::NewerFile if a rule hasn't been taken.
    void checkRulesAreKnown() const;

private:
    std::vector<std::pair<std::string_view, std::string_view>> fields_;
};

/// Any text as one word of ASCII, with %XX for the other bytes, and back.
std::string escapedWord(std::string_view text);
std::string unescapedWord(std::string_view word);

/// With every field named. Reading throws common::NewerFile at a rule's value that it doesn't know.
std::string namedFieldsOf(const Setup& setup);
Setup takeSetup(NamedFields& fields);

std::string namedFieldsOf(MarkRules rules);
MarkRules takeMarkRules(NamedFields& fields);

/// Those that the seven fixed words of the first formats lack.
void takeLaterRules(NamedFields& fields, Rules& rules);

class FieldReader : public common::WordReader {
public:
    using WordReader::WordReader;

    Setup fixedSetup();
    Clicks clicks();
    engine::Millis time();
    std::chrono::sys_seconds date();
    /// TIME X Y, each relative to `before`.
    PointerSample sampleAfter(const PointerSample& before);
};

}  // namespace mines
