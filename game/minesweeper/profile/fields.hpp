#pragma once

#include <limits>

#include "game/minesweeper/replay/replay.hpp"
#include "game/minesweeper/rules/button_logic.hpp"
#include "game/minesweeper/rules/notation.hpp"

// The pieces that saved games, replays and the history have in common. All are words between spaces.
namespace mines {

/// Tells one attempt from every other.
using GameId = std::uint64_t;

inline constexpr std::array<engine::Named<bool>, 2> kPracticeNames{{{false, "ranked"}, {true, "practice"}}};

inline constexpr std::array<engine::Named<Action>, 3> kActionNames{
    {{Action::Open, "open"}, {Action::Mark, "mark"}, {Action::Chord, "chord"}}};

std::string fieldsOf(const Setup& setup);
std::string fieldsOf(Clicks clicks);
std::string linesOf(const Tape& tape);

/// Takes words from the front of a text. Throws std::invalid_argument at one that isn't as expected.
class FieldReader {
public:
    explicit FieldReader(std::string_view text) : rest_(text) {}

    bool atEnd() const { return rest_.empty(); }
    std::string_view word();
    /// Takes the next word only if it is this one.
    bool takes(std::string_view keyword);
    void expect(std::string_view keyword);
    Setup setup();
    Clicks clicks();
    engine::Millis time();
    Minefield minefield(const BoardSpec& board);
    Tape tape(engine::Size board);

    template <std::integral T>
    T number(T least = 0, T most = std::numeric_limits<T>::max()) {
        const auto value = engine::parseInteger<T>(word());
        if (!value || *value < least || *value > most) throw std::invalid_argument("a number is wrong");
        return *value;
    }

    template <class T, std::size_t N>
    T named(const std::array<engine::Named<T>, N>& table) {
        const std::string_view name = word();
        for (const auto& row : table) {
            if (row.name == name) return row.value;
        }
        throw std::invalid_argument("a word is wrong");
    }

private:
    std::string_view rest_;
};

}  // namespace mines
