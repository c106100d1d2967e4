#include "game/minesweeper/text/wording.hpp"

#include <array>
#include <cmath>

#include "engine/core/strings.hpp"

namespace mines {

using engine::concat;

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
    if (guessing == Guessing::Luck) return tr("Guesses by luck");
    return guessing == Guessing::Fair ? tr("Fair guesses") : tr("Strict guesses");
}

std::string titleOf(const Rules& rules) {
    std::string start = rules.grade ? titleOf(*rules.grade) : titleOf(rules.start);
    if (rules.guessing == Guessing::Luck) return start;
    return common::facts({rules.start == StartRule::Luck ? "" : start, titleOf(rules.guessing)});
}

std::string titleOf(const BoardSpec& board, const Rules& rules) {
    return common::facts({titleOf(board), titleOf(rules)});
}

std::string explanationOf(Grade grade) {
    switch (grade) {
        case Grade::Easy: return tr("One number at a time clears the board.");
        case Grade::Medium: return tr("It takes two numbers at a time, and no more.");
        case Grade::Hard: return tr("Once or twice, two numbers aren't enough.");
        case Grade::Evil: return tr("Three times or more, two numbers aren't enough.");
    }
    return {};
}

std::string explanationOf(Guessing guessing) {
    if (guessing == Guessing::Luck) return tr("Every guess takes its chance.");
    return guessing == Guessing::Fair ? tr("A guess that is forced on you never loses.")
                                      : tr("A forced guess never loses, and a needless one always does.");
}

std::string explanationOf(StartRule start) {
    switch (start) {
        case StartRule::Luck: return tr("The first click can hit a mine.");
        case StartRule::Safe: return tr("The first click is never a mine.");
        case StartRule::Opening: return tr("The first click and its neighbours are safe.");
        case StartRule::NoGuess: return tr("Logic alone clears the board, wherever you begin.");
    }
    return {};
}

std::string shortTitleOf(const Rules& rules) {
    constexpr std::array kGrades{trLater("Easy"), trLater("Medium"), trLater("Hard"), trLater("Evil")};
    if (rules.guessing != Guessing::Luck) return rules.guessing == Guessing::Fair ? tr("Fair") : tr("Strict");
    if (rules.grade) return tr(kGrades[static_cast<int>(*rules.grade)]);
    if (rules.start == StartRule::Safe) return tr("Safe");
    return rules.start == StartRule::Opening ? tr("Opening") : titleOf(rules.start);
}

std::string oddsLegend(std::optional<double> interior) {
    if (!interior) return tr("Each covered cell shows its chance of being a mine, in percent.");
    return tr("The chances of a mine, in percent. Every covered cell without a figure has {chance}%.",
              {{"chance", chanceText(*interior)}});
}

std::string durationText(engine::Millis time) {
    if (time >= std::chrono::minutes{1}) return clockText(time);
    const auto hundredths = time.count() / 10;
    return tr("{seconds} s", {{"seconds", common::decimalText(static_cast<double>(hundredths) / 100, 2)}});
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
