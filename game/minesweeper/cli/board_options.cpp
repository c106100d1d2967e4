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
    return {board.value_or(defaults.board),
            {start.value_or(defaults.rules.start), flags.value_or(defaults.rules.flags),
             questionMarks.value_or(defaults.rules.questionMarks), defaults.rules.obviousMines},
            seed.value_or(defaults.seed)};
}

}  // namespace mines
