// A list of rows of numbers, as Metasweeper and ms-toollib copy a position or a board.
#include <stdexcept>
#include <utility>

#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"

namespace mines {
namespace {

char letterOfListed(std::string_view word) {
    const int value = engine::parseInteger<int>(word).value_or(9);
    if (value >= 0 && value <= 8) return static_cast<char>('0' + value);
    if (value == -1) return '*';
    if (value == 11 || value == 14) return 'F';
    if (value == 10 || value == 12 || value == 15 || value == 16) return 'H';  // the last two showed at the end
    throw std::invalid_argument(engine::inQuotes(word) + " isn't -1, 0 to 8, 10 to 12 or 14 to 16");
}

class RowListReader {
public:
    void read(std::string_view line) {
        while (!(line = engine::trimmed(line)).empty()) {
            const std::string_view word = line.substr(0, std::max<std::size_t>(1, line.find_first_of("[], \t")));
            line.remove_prefix(word.size());
            if (word != ",") take(word);
        }
    }

    BoardText finish() const {
        if (depth_ != 0) throw std::invalid_argument("the list is cut off: a ] is missing");
        if (hasMines_ && hasCovers_) throw std::invalid_argument("the list has both mines (-1) and covered cells");
        return hasMines_ ? BoardText{.field = rows_.field()}
                         : BoardText{.position = rows_.position({}), .lacksTotal = true};
    }

private:
    void take(std::string_view word) {
        if (depth_ == 0 && !rows_.isEmpty()) throw std::invalid_argument("it goes on after the list has ended");
        if (word == "[" && depth_ < 2) {
            ++depth_;
        } else if (word == "]" && depth_ > 0) {
            if (--depth_ == 1) rows_.add(std::exchange(row_, {}));
        } else if (depth_ == 2) {
            row_ += letterOfListed(word);
            hasMines_ = hasMines_ || row_.back() == '*';
            hasCovers_ = hasCovers_ || row_.back() == 'H' || row_.back() == 'F';
        } else {
            throw std::invalid_argument(engine::inQuotes(word) + " is outside the rows");
        }
    }

    CellRows rows_;
    std::string row_;
    int depth_ = 0;
    bool hasMines_ = false;
    bool hasCovers_ = false;
};

}  // namespace

BoardText readRowList(std::string_view text) {
    RowListReader reader;
    forEachLineOf(text, [&](std::string_view line) { reader.read(line); });
    return reader.finish();
}

}  // namespace mines
