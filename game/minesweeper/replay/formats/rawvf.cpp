// The text format that converters and FreeSweeper write.
#include <span>

#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::lowerCase;
using engine::Millis;
using engine::trimmed;

constexpr auto kNotFound = std::string_view::npos;

constexpr std::array<engine::Named<MouseKind>, 9> kKindNames{{{MouseKind::Move, "mv"},
                                                              {MouseKind::LeftPress, "lc"},
                                                              {MouseKind::LeftRelease, "lr"},
                                                              {MouseKind::RightPress, "rc"},
                                                              {MouseKind::RightRelease, "rr"},
                                                              {MouseKind::MiddlePress, "mc"},
                                                              {MouseKind::MiddleRelease, "mr"},
                                                              {MouseKind::ShiftLeftPress, "sc"},
                                                              {MouseKind::SwitchMarks, "mt"}}};

/// What these lines tell follows from the mouse, so we work it out ourselves.
constexpr auto kConsequences = std::to_array<std::string_view>(
    {"start",   "won",     "lost",    "boom",    "blast",   "nonstandard",  "closed",
     "flag",    "pressed", "mine",    "number0", "number1", "number2",      "number3",
     "number4", "number5", "number6", "number7", "number8", "questionmark", "pressedqm"});

/// Switches that we can follow, or that change nothing in how a game plays.
constexpr auto kKnownSwitches =
    std::to_array<std::string_view>({"marks", "questionmarks", "superclick", "boardevents", "noflagging", "nf",
                                     "player", "nickname", "name", "comment", "practice"});

/// These are known to change the rules, whatever stands for "on".
constexpr auto kOtherRules =
    std::to_array<std::string_view>({"superflag", "elmartechnique", "nonomouse", "autoflag", "lawnmower"});

bool isAmong(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

bool isOn(std::string_view key, std::string_view word) {
    if (word == "on" || word == "yes" || word == "true" || word == "1") return true;
    if (word.empty() || word == "off" || word == "no" || word == "false" || word == "0") return false;
    throw std::invalid_argument(concat(key, " must be On or Off, not ", engine::inQuotes(word)));
}

/// Throws for a header line that means other rules than those we play by.
void checkRule(std::string_view key, std::string_view word) {
    if (key == "level" && word == "marathon")
        throw std::invalid_argument(concat(engine::inQuotes(word), " games have other rules"));
    const bool spareLives = key == "lives" && engine::parseInteger<int>(word) > 1;
    if (spareLives || (isAmong(kOtherRules, key) && isOn(key, word)) || (word == "on" && !isAmong(kKnownSwitches, key)))
        throw std::invalid_argument(concat("the rule ", engine::inQuotes(key), " is one that we can't play by"));
}

/// Removes the first word from `text`, and returns it.
std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t("));
    text.remove_prefix(word.size());
    return word;
}

/// An event may be followed by any remark, but a second event there would be lost.
void checkHoldsNoEvent(std::string_view rest) {
    constexpr std::string_view kSeparators = " \t()";
    while (!rest.empty()) {
        const std::string_view word = rest.substr(0, rest.find_first_of(kSeparators));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        if (word.size() == 2 && std::ranges::count(kKindNames, lowerCase(word), &engine::Named<MouseKind>::name) > 0)
            throw std::invalid_argument("each event must have a line of its own");
    }
}

/// Of a header line.
std::string rawvfKeyOf(std::string_view line) {
    return lowerCase(trimmed(line.substr(0, line.find(':'))));
}

/// Converters leave stray CRs within header lines. What follows one is a new line only if it has a name and a colon.
bool continuesHeaderLine(std::string_view before, std::string_view next) {
    const bool afterLoneCr = std::string_view(before.end(), next.begin()) == "\r";
    return afterLoneCr && next.find(':') == kNotFound;
}

int wholeNumber(std::string_view text, std::string_view what) {
    if (const auto number = engine::parseInteger<int>(text)) return *number;
    throw std::invalid_argument(concat(what, " must be a whole number, not ", engine::inQuotes(text)));
}

/// From the digits, since a float would round some times down.
Millis parseSeconds(std::string_view text) {
    const bool negative = text.starts_with('-');
    const std::string_view digits = text.substr(negative ? 1 : 0);
    const auto point = std::min(digits.find_first_of(".,"), digits.size());
    const std::string fraction = concat(digits.substr(std::min(point + 1, digits.size())), "000");
    const bool onlyFraction = point == 0 && digits.size() > 1;  // as in ".50"
    const auto seconds =
        onlyFraction ? std::optional(0U) : engine::parseInteger<std::uint32_t>(digits.substr(0, point));
    if (!seconds || *seconds > 100'000'000 || fraction.find_first_not_of("0123456789") != kNotFound) {
        throw std::invalid_argument(engine::inQuotes(text) + " is no time in seconds");
    }
    const Millis time{std::int64_t{*seconds} * 1000 + std::stoi(fraction.substr(0, 3))};
    return negative ? -time : time;
}

class RawvfReader {
public:
    /// Takes each line that isn't blank.
    void read(std::string_view line) {
        if (!inBody_) return readHeader(line);
        if (rows_ < recording_.size.h) return readRow(line);
        readEvent(line);
    }

    bool isInBody() const { return inBody_; }

    Recording finish() && {
        if (!inBody_) throw std::invalid_argument("it has no Board: line");
        if (rows_ < recording_.size.h) throw std::invalid_argument("it is cut off in the board");
        if (std::ssize(recording_.mines) != mines_) {
            throw std::invalid_argument(
                concat("it says Mines: ", mines_, ", but its board has ", recording_.mines.size()));
        }
        return std::move(recording_);
    }

private:
    void readTimestamp(std::string_view text) {
        const auto seconds = engine::parseInteger<std::uint32_t>(text);
        if (seconds > 0U) recording_.date = std::chrono::sys_seconds{std::chrono::seconds{*seconds}};
        recording_.localDate = localDateIn(text);
    }

    /// Our exports follow Mode with what it can't say.
    void readMode(std::string_view key, std::string_view word) {
        Mode& mode = recording_.mode;
        if (key == "mode") mode = namedMode(word);
        if (key == "startrule") mode.start = parseName(kStartNames, word);
        if (key == "noguessgrade") mode.grade = parseName(kGradeNames, word);
        if (key == "guessrule") mode.guessing = parseName(kGuessingNames, word);
        if (key == "boardkind") mode.boardKind = parseName(kBoardKindNames, word);
        if (key == "practice") mode.practice = isOn("Practice", word);
        if (key == "original") recording_.original = engine::parseInteger<std::uint64_t>(word);
    }

    void readHeader(std::string_view line) {
        const auto colon = line.find(':');
        if (colon == kNotFound) throw std::invalid_argument("expected NAME: VALUE, or Board:");
        const std::string key = rawvfKeyOf(line);
        const std::string_view value = trimmed(line.substr(colon + 1));
        const std::string word = lowerCase(value);
        if (key == "width") recording_.size.w = wholeNumber(value, "Width");
        if (key == "height") recording_.size.h = wholeNumber(value, "Height");
        if (key == "mines") mines_ = wholeNumber(value, "Mines");
        if (key == "squaresize" && !value.empty()) recording_.cellSize = wholeNumber(value, "SquareSize");
        if (key == "program") recording_.declaresUtf8 = value == kOurProgram;
        if (key == "timestamp") readTimestamp(value);
        if (key == "player") recording_.player = value;
        readMode(key, word);
        if (key == "marks" || key == "questionmarks")
            recording_.questionMarks = isOn("Marks", word) ? QuestionMarks::On : QuestionMarks::Off;
        if (key == "superclick") recording_.leftClickChords = isOn("SuperClick", word);
        checkRule(key, word);
        inBody_ = key == "board";
        if (inBody_ && !value.empty()) throw std::invalid_argument("the board must begin on the line after Board:");
        const auto [width, height] = recording_.size;
        if (inBody_ && (mines_ < 0 || std::min(width, height) < 1 || std::max(width, height) > BoardSpec::kMaxSide)) {
            throw std::invalid_argument("Width and Height, from 1 to 255, and Mines must come before the board");
        }
    }

    void readRow(std::string_view line) {
        if (std::ssize(line) != recording_.size.w) {
            throw std::invalid_argument(
                concat("the board's row has ", engine::counted(std::ssize(line), "cell"), ", not ", recording_.size.w));
        }
        for (int x = 0; x < recording_.size.w; ++x) {
            if (line[x] == '*') recording_.mines.push_back({x, rows_});
        }
        ++rows_;
    }

    void readEvent(std::string_view line) {
        const std::string_view time = line.find_first_of("-.,0123456789") == 0 ? takeWord(line) : "";
        const std::string word = lowerCase(takeWord(line));
        checkHoldsNoEvent(line);
        if (isAmong(kConsequences, word) || (word == "events:" && trimmed(line).empty())) return;
        const auto* kind = std::ranges::find(kKindNames, word, &engine::Named<MouseKind>::name);
        if (kind == kKindNames.end())
            throw std::invalid_argument(concat("the event ", engine::inQuotes(word), " is unknown"));
        if (time.empty()) throw std::invalid_argument("the event has no time");
        MouseEvent event{kind->value, parseSeconds(time),
                         recording_.events.empty() ? engine::Point{} : recording_.events.back().place};
        const auto open = line.find('(');
        const auto close = line.find(')', open);
        if (close != kNotFound) {
            std::string_view inside = line.substr(open + 1, close - open - 1);
            event.place = {wholeNumber(takeWord(inside), "x"), wholeNumber(takeWord(inside), "y")};
        } else if (event.kind != MouseKind::SwitchMarks) {
            throw std::invalid_argument("the event has no (x y); is the file cut off?");
        }
        recording_.events.push_back(event);
    }

    Recording recording_;
    int mines_ = -1;
    int rows_ = 0;
    bool inBody_ = false;
};

std::string secondsText(Millis time) {
    return concat(time.count() / 1000, '.', std::to_string(1000 + time.count() % 1000).substr(1));
}

std::string modeLinesOf(const Mode& mode) {
    const Mode named = namedMode(nameOfMode(mode));
    std::string lines = concat("Mode: ", nameOfMode(mode), '\n');
    if (mode.start != named.start) lines += concat("StartRule: ", nameOf(kStartNames, mode.start), '\n');
    if (mode.grade) lines += concat("NoGuessGrade: ", nameOf(kGradeNames, *mode.grade), '\n');
    if (mode.guessing != named.guessing) lines += concat("GuessRule: ", nameOf(kGuessingNames, mode.guessing), '\n');
    if (mode.boardKind != named.boardKind)
        lines += concat("BoardKind: ", nameOf(kBoardKindNames, mode.boardKind), '\n');
    return mode.practice ? lines + "Practice: Yes\n" : lines;
}

}  // namespace

Recording readRawvf(std::string_view file) {
    RawvfReader reader;
    const std::vector<std::string_view> lines = engine::linesOf(file);
    for (std::size_t next = 0; next < lines.size();) {
        const std::size_t number = next + 1;
        std::string line(lines[next++]);
        const bool isHeader = !reader.isInBody() && rawvfKeyOf(line) != "board";
        for (; isHeader && next < lines.size() && continuesHeaderLine(lines[next - 1], lines[next]); ++next)
            line.append(" ").append(lines[next]);
        try {
            if (!trimmed(line).empty()) reader.read(trimmed(line));
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(concat("line ", number, ": ", error.what()));
        }
    }
    return std::move(reader).finish();
}

std::string writeRawvf(const Replay& replay, const Credits& credits) {
    const Recording recording = transcribe(replay);
    const ReplaySummary summary = summarise(replay);
    const auto [width, height, mines] = replay.setup().board;
    std::string_view level = "Custom";
    if (replay.setup().board == BoardSpec{8, 8, 10}) level = "Beginner";
    if (replay.setup().board == kIntermediate) level = "Intermediate";
    if (replay.setup().board == kExpert) level = "Expert";
    std::string player = replay.player;
    std::erase_if(player, [](char letter) { return letter == '\n' || letter == '\r'; });

    std::string out =
        concat("RawVF_Version: Rev6\nProgram: ", credits.program, "\nVersion: ", credits.version, "\nPlayer: ", player,
               "\nLevel: ", level, "\nWidth: ", width, "\nHeight: ", height, "\nMines: ", mines,
               "\nMarks: Off\nTime: ", secondsText(replay.duration), "\nBBBV: ", summary.threeBv.total,
               "\nStatus: ", engine::capitalised(summary.outcome()), '\n');
    if (replay.date) out += concat("Timestamp: ", replay.date->time_since_epoch().count(), '\n');
    out += concat(modeLinesOf(modeOf(replay)), "Original: ", credits.original, "\nBoard:\n");
    const Minefield field = finalFieldOf(replay);
    forEachPoint(recording.size, [&](Cell cell) {
        out += field.isMine(cell) ? '*' : '0';
        if (cell.x + 1 == recording.size.w) out += '\n';
    });
    out += "Events:\n";
    for (const auto& [kind, at, place] : recording.events) {
        out += concat(secondsText(at), ' ', nameOf(kKindNames, kind), ' ', place.x / recording.cellSize + 1, ' ',
                      place.y / recording.cellSize + 1, " (", place.x, ' ', place.y, ")\n");
    }
    return out;
}

}  // namespace mines
