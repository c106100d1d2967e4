#include "game/digger/rules/level_reader.hpp"

#include <functional>
#include <stdexcept>

#include "engine/core/strings.hpp"

namespace digger {
namespace {

using engine::concat;

constexpr int kLargestNumber = 99'999;

struct Line {
    int number = 0;
    std::string_view text;

    bool isEmpty() const { return text.empty(); }
    bool isBlank() const { return engine::trimmed(text).empty(); }
    /// No row has a reason to be made of numbers.
    bool isHeader() const {
        return text.find_first_not_of("0123456789-+,; \t") == std::string_view::npos &&
               text.find_first_of("0123456789") != std::string_view::npos;
    }
};

[[noreturn]] void refuse(int line, const std::string& cause) {
    throw std::invalid_argument(concat("line ", line, ": ", cause));
}

Level readHeader(const Line& line) {
    std::string spaced(line.text);
    std::ranges::replace_if(
        spaced, [](char c) { return c == '\t' || c == ',' || c == ';'; }, ' ');
    auto words = engine::split(spaced, ' ');
    std::erase(words, "");
    if (!line.isHeader() || words.size() < 3 || words.size() > 4)
        refuse(line.number, "expected a header, ROWS COLUMNS STONES SECONDS, but found " + engine::inQuotes(line.text));

    const auto number = [&](std::size_t index, std::string_view name, int least, int most) {
        const auto value = engine::parseInteger<int>(words[index]);
        if (!value || *value < least || *value > most)
            refuse(line.number,
                   concat(name, " is ", engine::inQuotes(words[index]), ", but must be from ", least, " to ", most));
        return *value;
    };
    const int rows = number(0, "ROWS", 1, Level::kLongestSide);
    Level level{engine::Grid<Tile>({number(1, "COLUMNS", 1, Level::kLongestSide), rows})};
    level.stones = number(2, "STONES", 0, kLargestNumber);
    if (const int seconds = words.size() > 3 ? number(3, "SECONDS", -1, kLargestNumber) : 0; seconds > 0)
        level.seconds = seconds;
    return level;
}

/// A blank line may be a row of floor, or only space between things. The header's count tells which.
std::vector<Line> pickRows(const Line& header, std::vector<Line> body, std::ptrdiff_t wanted) {
    const auto filled = std::ranges::count_if(body, std::not_fn(&Line::isBlank));
    if (filled > wanted) {
        std::erase_if(body, std::mem_fn(&Line::isBlank));
        refuse(body[wanted].number, concat("expected a header: the one on line ", header.number, " promises only ",
                                           engine::counted(wanted, "row")));
    }
    if (filled == wanted) std::erase_if(body, std::mem_fn(&Line::isBlank));
    // Empty lines count only if rows are short without them: an editor may have stripped a row's spaces.
    if (std::ranges::count_if(body, std::not_fn(&Line::isEmpty)) >= wanted)
        std::erase_if(body, std::mem_fn(&Line::isEmpty));
    while (!body.empty() && (body.back().isEmpty() || (std::ssize(body) > wanted && body.back().isBlank())))
        body.pop_back();
    const auto first = std::ranges::find_if(body, std::not_fn(&Line::isEmpty));
    body.erase(body.begin(), first);
    auto surplus = std::ssize(body) - wanted;
    std::vector<Line> rows;
    for (const Line& line : body) {
        if (surplus > 0 && line.isBlank()) {
            --surplus;
        } else {
            rows.push_back(line);
        }
    }
    body = std::move(rows);
    if (std::ssize(body) < wanted) {
        refuse(body.empty() ? header.number : body.back().number,
               concat("rows are missing: the header on line ", header.number, " promises ", wanted,
                      ", but the level ends after ", body.size()));
    }
    return body;
}

/// Fills in one level, row by row.
class MapReader {
public:
    MapReader(Pack& pack, const Casting& casting) : pack_(pack), level_(pack.levels.back()), casting_(casting) {}

    void readRow(const Line& line) {
        Cell cell{0, static_cast<int>(pack_.lines.back().size())};
        pack_.lines.back().push_back(line.number);
        std::string_view stray;
        for (std::string_view rest = line.text; !rest.empty(); ++cell.x) {
            const std::size_t length = engine::firstCharacter(rest).bytes.size();
            if (std::string_view("/!Dd#@+*$").find(rest[0]) != std::string_view::npos) {
                place(rest[0], cell, line.number);
            } else if (rest[0] != ' ' && rest[0] != '\t' && stray.empty()) {
                stray = rest.substr(0, length);
            }
            rest.remove_prefix(length);
        }
        if (stray.empty()) return;
        strayLines_.push_back(line.number);
        if (strayLines_.size() <= kMostOfAKind)
            warn(line.number, engine::inQuotes(stray) + " means nothing, and is taken as floor");
    }

    void finish(const Line& header) {
        if (strayLines_.size() > kMostOfAKind) {
            const auto rest = std::ssize(strayLines_) - static_cast<std::ptrdiff_t>(kMostOfAKind);
            warn(strayLines_[kMostOfAKind], concat("from here on, stray characters in ",
                                                   engine::counted(rest, "more row"), " are taken as floor"));
        }
        if (diggerLine_ == 0) refuse(header.number, "this level has no digger (/)");
        if (level_.diamonds() == 0) refuse(header.number, "this level has no diamond (D)");
    }

private:
    void warn(int line, std::string text) {
        pack_.warnings.push_back({static_cast<int>(pack_.levels.size()) - 1, line, std::move(text)});
    }

    void place(char symbol, Cell cell, int line) {
        if (cell.x >= level_.tiles.size().w)
            refuse(line,
                   concat("this row is wider than the header's ", engine::counted(level_.tiles.size().w, "column")));
        Tile& tile = level_.tiles[cell];
        switch (symbol) {
            case '/':
                if (diggerLine_ != 0)
                    refuse(line, concat("this is a second digger (/); the first is on line ", diggerLine_));
                diggerLine_ = line;
                level_.digger = cell;
                break;
            case '!':
                level_.monsters.push_back({cell, casting_.monsters[level_.monsters.size() % casting_.monsters.size()]});
                break;
            case 'D':
            case 'd': tile.item = Item::Diamond; break;
            case '#': tile.ground = Ground::Wall; break;
            case '@': tile.ground = Ground::Stone; break;
            case '+': tile.item = nextGift(); break;
            default: tile = {Ground::Stone, nextGift()};
        }
    }

    Item nextGift() {
        const Item gift = casting_.gifts[gifts_++ % casting_.gifts.size()];
        return gift == Item::Time && !level_.seconds ? Item::Points : gift;
    }

    Pack& pack_;
    Level& level_;
    const Casting& casting_;
    int diggerLine_ = 0;  ///< until there is one
    std::size_t gifts_ = 0;
    std::vector<int> strayLines_;
};

}  // namespace

Pack readLevels(std::string_view text, std::span<const Casting> castings) {
    std::vector<Line> lines;
    for (const std::string_view line : engine::linesOf(text))
        lines.push_back({static_cast<int>(lines.size()) + 1, line});

    Pack pack;
    const Casting usual;
    for (auto header = std::ranges::find_if(lines, std::not_fn(&Line::isBlank)); header != lines.end();) {
        const std::size_t index = pack.levels.size();
        if (index == Pack::kMostLevels)
            refuse(header->number, concat("a file may hold ", Pack::kMostLevels, " levels at most"));
        const int rows = pack.levels.emplace_back(readHeader(*header)).tiles.size().h;
        pack.lines.emplace_back();

        const auto next = std::find_if(header + 1, lines.end(), std::mem_fn(&Line::isHeader));
        MapReader reader(pack, index < castings.size() ? castings[index] : usual);
        for (const Line& row : pickRows(*header, {header + 1, next}, rows)) reader.readRow(row);
        reader.finish(*header);
        header = next;
    }
    if (pack.levels.empty()) refuse(1, "there is no level in it");
    return pack;
}

}  // namespace digger
