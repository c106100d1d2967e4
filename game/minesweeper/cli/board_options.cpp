#include "game/minesweeper/cli/board_options.hpp"

#include "game/minesweeper/rules/notation.hpp"

namespace mines {

void BoardOptions::addTo(common::Options& options) {
    options.heading("Board");
    options.value("level", "NAME", "beginner, intermediate or expert (the default)",
                  [this](std::string_view text) { board = parseName(kLevelNames, text); });
    options.value("board", "WxHxM", "width and height from 2 to 255, and mines",
                  [this](std::string_view text) { board = parseBoard(text); });
    options.value("start", "RULE", "luck (the default), safe, opening or no-guess",
                  [this](std::string_view text) { start = parseName(kStartNames, text); });
    options.value("grade", "GRADE", "a no-guess board that is easy, medium, hard or evil",
                  [this](std::string_view text) { grade = parseName(kGradeNames, text); });
    options.value("guessing", "MODE", "luck (the default), fair or strict",
                  [this](std::string_view text) { guessing = parseName(kPlayableGuessingNames, text); });
    options.value("seed", "N", "repeatable boards; each restart takes the next seed",
                  [this](std::string_view text) { seed = parseSeed(text); });
    options.flag("protect-flags", "a flag can't be opened, and stops a chain", [this] { flags = Flags::Protected; });
    options.flag("no-protect-flags", "a left click opens a flag (the default)", [this] { flags = Flags::Openable; });
    options.flag("question-marks", "a flag turns into a question mark (the default)",
                 [this] { questionMarks = QuestionMarks::On; });
    options.flag("no-question-marks", "a right click only sets and clears flags",
                 [this] { questionMarks = QuestionMarks::Off; });
}

Setup BoardOptions::appliedTo(const Setup& defaults) const {
    if (grade && start && start != StartRule::NoGuess) {
        throw common::UsageError(engine::concat("--grade makes a no-guess board, so it can't go with --start ",
                                                nameOf(kStartNames, *start)));
    }
    Rules rules = defaults.rules;
    rules.start = start.value_or(rules.start);
    // A seed gives the same board to everyone, whatever grade their settings have.
    if (grade || start || seed) rules.setGrade(grade);
    rules.guessing = guessing.value_or(rules.guessing);
    rules.flags = flags.value_or(rules.flags);
    rules.questionMarks = questionMarks.value_or(rules.questionMarks);
    return {board.value_or(defaults.board), rules, seed.value_or(defaults.seed)};
}

}  // namespace mines
