#pragma once

#include "game/common/storage/word_reader.hpp"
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

class FieldReader : public common::WordReader {
public:
    using WordReader::WordReader;

    Setup setup();
    Clicks clicks();
    engine::Millis time();
    Minefield minefield(const BoardSpec& board);
    Tape tape(engine::Size board);
};

}  // namespace mines
