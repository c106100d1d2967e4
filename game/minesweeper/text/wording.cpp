#include "game/minesweeper/text/wording.hpp"

#include <array>
#include <cmath>

#include "engine/core/strings.hpp"

namespace mines {

using engine::concat;

namespace {

std::string explanationOf(Grade grade) {
    switch (grade) {
        case Grade::Easy: return tr("You only ever have to look at one number at a time.");
        case Grade::Medium: return tr("Sometimes you have to compare two numbers.");
        case Grade::Hard: return tr("It needs the hardest patterns, once or twice.");
        case Grade::Evil: return tr("It needs the hardest patterns, at least three times.");
    }
    return {};
}

std::string explanationOf(StartRule start) {
    switch (start) {
        case StartRule::Luck: return tr("Even the first click can hit a mine.");
        case StartRule::Safe: return tr("The first click never hits a mine.");
        case StartRule::Opening: return tr("The first click is safe, and so are the cells around it.");
        case StartRule::NoGuess:
            return tr("You never have to guess: logic alone clears the board, wherever you begin.");
    }
    return {};
}

}  // namespace

std::string titleOf(const BoardSpec& board) {
    if (board == kBeginner) return tr("Beginner");
    if (board == kIntermediate) return tr("Intermediate");
    if (board == kExpert) return tr("Expert");
    return concat(board.width, "×", board.height, '/', board.mines);
}

std::string titleOf(StartRule start) {
    switch (start) {
        case StartRule::Luck: return tr("Pure luck");
        case StartRule::Safe: return tr("Safe start");
        case StartRule::Opening: return tr("Opening start");
        case StartRule::NoGuess: return tr("No-guess");
    }
    return {};
}

std::string titleOf(Grade grade) {
    switch (grade) {
        case Grade::Easy: return tr("Easy no-guess");
        case Grade::Medium: return tr("Medium no-guess");
        case Grade::Hard: return tr("Hard no-guess");
        case Grade::Evil: return tr("Evil no-guess");
    }
    return {};
}

std::string titleOf(Guessing guessing) {
    switch (guessing) {
        case Guessing::Luck: return tr("Ordinary guesses");
        case Guessing::Fair: return tr("Fair guesses");
        case Guessing::Strict: return tr("Strict guesses");
        case Guessing::Lenient: return tr("Every guess is safe");
    }
    return {};
}

std::string titleOf(const Rules& rules) {
    std::string start = rules.grade ? titleOf(*rules.grade) : titleOf(rules.start);
    if (rules.guessing == Guessing::Luck) return start;
    return common::facts({rules.start == StartRule::Luck ? "" : start, titleOf(rules.guessing)});
}

std::string titleOf(const BoardSpec& board, const Rules& rules) {
    return common::facts({titleOf(board), titleOf(rules)});
}

std::string explanationOf(const Rules& rules) {
    const std::string start = explanationOf(rules.start);
    const std::string grade = rules.grade ? explanationOf(*rules.grade) : "";
    if (rules.guessing == Guessing::Luck) {
        const bool mayNeedGuess = rules.start != StartRule::NoGuess;
        return common::sentences(
            {start, grade, mayNeedGuess ? tr("Later you may have to guess, and a guess can lose.") : ""});
    }
    const bool strict = rules.guessing == Guessing::Strict;
    return common::sentences({rules.start == StartRule::Luck ? explanationOf(StartRule::Safe) : start, grade,
                              rules.start == StartRule::NoGuess ? "" : tr("A guess that you can't avoid never loses."),
                              strict ? tr("A guess that you could have avoided always loses.")
                                     : tr("A guess that you could have avoided can lose.")});
}

std::string shortTitleOf(Grade grade) {
    constexpr std::array kGrades{trLater("Easy"), trLater("Medium"), trLater("Hard"), trLater("Evil")};
    return tr(kGrades[static_cast<int>(grade)]);
}

std::string shortTitleOf(const Rules& rules) {
    std::string start = rules.grade ? shortTitleOf(*rules.grade) : titleOf(rules.start);
    if (rules.start == StartRule::Safe) start = tr("Safe");
    if (rules.start == StartRule::Opening) start = tr("Opening");
    if (rules.guessing == Guessing::Luck) return start;
    std::string guessing = tr("Fair");
    if (rules.guessing == Guessing::Strict) guessing = tr("Strict");
    if (rules.guessing == Guessing::Lenient) guessing = tr("Lenient");
    return common::facts({rules.start == StartRule::Luck ? "" : start, guessing});
}

std::string oddsLegend(std::optional<double> interior) {
    if (!interior) return tr("Each covered cell shows its chance of being a mine, in percent.");
    if (interior == 0) return tr("The chances of a mine, in percent. Every covered cell without a figure is safe.");
    return tr("The chances of a mine, in percent. Every covered cell without a figure has {chance}%.",
              {{"chance", chanceText(*interior)}});
}

std::string durationText(engine::Millis time) {
    if (time >= std::chrono::minutes{1}) return clockText(time);
    const auto hundredths = time.count() / 10;
    return tr("{seconds} s", {{"seconds", common::decimalText(static_cast<double>(hundredths) / 100, 2)}});
}

engine::Millis gapAsShown(engine::Millis time, engine::Millis other) {
    constexpr engine::Millis kHundredth{10};
    return (time / kHundredth - other / kHundredth) * kHundredth;
}

std::string chanceText(double chance) {
    const long percent = std::lround(100 * chance);
    if (percent == 0 && chance > 0) return "<1";
    return percent == 100 && chance < 1 ? ">99" : std::to_string(percent);
}

std::string speedText(std::optional<double> speed) {
    return speed ? common::decimalText(*speed, 2) : "–";
}

std::string percentText(double fraction) {
    return engine::fixed(100 * fraction, 0) + '%';
}

std::string clockText(engine::Millis time, Precision precision) {
    const auto twoDigits = [](auto number) { return concat(number / 10, number % 10); };
    const auto seconds = time.count() / 1000;
    const auto minutes = seconds / 60;
    std::string text = minutes < 60 ? concat(minutes) : concat(minutes / 60, ':', twoDigits(minutes % 60));
    text += concat(':', twoDigits(seconds % 60));
    if (precision == Precision::Hundredths) text += concat('.', twoDigits(time.count() % 1000 / 10));
    return common::withDecimalSign(text);
}

}  // namespace mines
