// Metasweeper's text for a board ([real]), a position ([view]) or both.
#include <map>
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"

namespace mines {
namespace {

using engine::concat;

enum class BoardSection { Real, View };

/// Nothing unless the line is a row of that section.
std::optional<std::string> metasweeperRowOf(std::string_view line, BoardSection section) {
    constexpr std::u32string_view kIgnored = U" \t\ufe0f\u20e3";  // the last two make a digit an emoji
    constexpr std::u32string_view kMines = U"*💣";
    constexpr std::u32string_view kCovered = U"Uu?Xx@⬜❓💥💣";
    constexpr std::u32string_view kFlags = U"Ff#🚩❌";
    std::string row;
    while (!line.empty()) {
        const auto [code, bytes] = engine::firstCharacter(line);
        line.remove_prefix(bytes.size());
        const auto isAmong = [letter = code](std::u32string_view letters) {
            return letters.find(letter) != std::u32string_view::npos;
        };
        if (code >= U'0' && code <= U'8') {
            row += static_cast<char>(code);
        } else if (section == BoardSection::Real && isAmong(kMines)) {
            row += '*';
        } else if (section == BoardSection::View && (isAmong(kCovered) || isAmong(kFlags))) {
            row += isAmong(kFlags) ? 'F' : 'H';
        } else if (!isAmong(kIgnored)) {
            return std::nullopt;
        }
    }
    return row;
}

class MetasweeperReader {
public:
    void read(std::string_view line) {
        const std::string lower = engine::lowerCase(line);
        if (lower == "[real]" || lower == "[view]") {
            section_ = lower == "[real]" ? BoardSection::Real : BoardSection::View;
            if (!sections_.try_emplace(*section_).second) throw std::invalid_argument(concat(lower, " comes twice"));
            return;
        }
        // A wrong flag is a # too, so a row that begins with one is no comment.
        const auto row = section_ && line != "#" ? metasweeperRowOf(line, *section_) : std::nullopt;
        if (row) return sections_[*section_].add(*row);
        if (line.starts_with('#')) return;
        if (line.find(':') != std::string_view::npos) return readFact(line);
        throw std::invalid_argument(section_ ? "the row has a character that stands for no cell there"
                                             : "expected NAME: VALUE, [real] or [view]");
    }

    BoardText finish() const {
        if (sections_.empty()) throw std::invalid_argument("it has neither [real] nor [view]");
        for (const auto& [section, rows] : sections_) {
            checkFact("rows", rows.size().h);
            checkFact("columns", rows.size().w);
        }
        BoardText text{.note = author_};
        auto mines = numbers_.contains("mines") ? std::optional(numbers_.at("mines")) : std::nullopt;
        if (sections_.contains(BoardSection::Real)) {
            text.field = sections_.at(BoardSection::Real).field();
            mines = text.field->spec().mines;
            checkFact("mines", *mines);
        }
        if (sections_.contains(BoardSection::View)) text.position = sections_.at(BoardSection::View).position(mines);
        if (text.field && text.position && !fits(*text.field, *text.position))
            throw std::invalid_argument("its [view] doesn't fit its [real]");
        text.lacksTotal = !mines;
        return text;
    }

private:
    void readFact(std::string_view line) {
        const std::string name = engine::lowerCase(engine::trimmed(line.substr(0, line.find(':'))));
        const std::string_view value = engine::trimmed(line.substr(line.find(':') + 1));
        if (name == "author") author_ = value;
        if (name != "rows" && name != "columns" && name != "mines") return;
        const auto number = engine::parseInteger<int>(value);
        if (!number || *number < 0)
            throw std::invalid_argument(concat(name, " must be a whole number, not ", engine::inQuotes(value)));
        numbers_[name] = *number;
    }

    void checkFact(const std::string& name, int found) const {
        if (numbers_.contains(name) && numbers_.at(name) != found)
            throw std::invalid_argument(concat("it says ", name, ": ", numbers_.at(name), ", but has ", found));
    }

    std::map<std::string, int> numbers_;
    std::string author_;
    std::map<BoardSection, CellRows> sections_;
    std::optional<BoardSection> section_;
};

}  // namespace

BoardText readMetasweeperBoard(std::string_view text) {
    MetasweeperReader reader;
    forEachLineOf(text, [&](std::string_view line) { reader.read(line); });
    return reader.finish();
}

}  // namespace mines
