#include "game/minesweeper/view/wording.hpp"

#include "engine/core/strings.hpp"

namespace mines {

using engine::concat;

std::string titleOf(const BoardSpec& board) {
    if (board == kBeginner) return "Beginner";
    if (board == kIntermediate) return "Intermediate";
    if (board == kExpert) return "Expert";
    return concat(board.width, "×", board.height, '/', board.mines);
}

std::string_view titleOf(StartRule start) {
    switch (start) {
        case StartRule::Luck: return "Pure luck";
        case StartRule::Safe: return "Safe start";
        case StartRule::Opening: return "Opening start";
        case StartRule::NoGuess: return "No-guess";
    }
    return {};
}

std::string titleOf(const BoardSpec& board, StartRule start) {
    return concat(titleOf(board), " · ", titleOf(start));
}

std::string_view explanationOf(StartRule start) {
    switch (start) {
        case StartRule::Luck: return "The first click can hit a mine.";
        case StartRule::Safe: return "The first click is never a mine.";
        case StartRule::Opening: return "The first click and its neighbours are safe.";
        case StartRule::NoGuess: return "Logic alone clears the board, wherever you begin.";
    }
    return {};
}

std::string speedText(const GameRecord& record) {
    return record.speed() ? engine::fixed(*record.speed(), 2) : "–";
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
    return text;
}

}  // namespace mines
