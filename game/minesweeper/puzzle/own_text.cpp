#include "game/minesweeper/puzzle/own_text.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "game/minesweeper/puzzle/solving.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines::puzzles {
namespace {

constexpr std::string_view kOwnSignature = "minesweeper-puzzle";
constexpr int kOwnVersion = 1;

std::string wordsOf(const std::vector<int>& numbers) {
    std::string words;
    for (const int number : numbers) words += engine::concat(' ', number);
    return words;
}

std::string wordsOf(engine::Point point) {
    return wordsOf(std::vector{point.x, point.y});
}

std::string wordsOf(const Clue& clue) {
    return engine::concat(wordsOf(clue.cells), " is", wordsOf(clue.values), clue.weights.empty() ? "" : " by",
                          wordsOf(clue.weights));
}

std::string recordsOfCells(const std::vector<PuzzleCell>& cells) {
    std::string text;
    std::vector<Polygon> shapes;
    for (const PuzzleCell& cell : cells) {
        const Polygon shape = shiftedBy(cell.shape, cell.shape[0] * -1);
        const auto index = std::ranges::find(shapes, shape) - shapes.begin();
        if (index == std::ssize(shapes)) {
            shapes.push_back(shape);
            text += ";shape";
            for (const engine::Point corner : shape) text += wordsOf(corner);
        }
        text += engine::concat(cell.isMine ? ";mine " : ";safe ", index, wordsOf(cell.shape[0]),
                               cell.showsAtStart ? " shows" : "", cell.shade == Shade::Dark ? " dark" : "");
        if (cell.colour != Colour::None) text += engine::concat(' ', nameOf(kColourNames, cell.colour));
    }
    return text;
}

std::string recordOf(const PuzzleClue& clue) {
    switch (clue.kind) {
        case ClueKind::Number: return engine::concat(";number ", *clue.shownBy, ' ', clue.number, wordsOf(clue.clue));
        case ClueKind::Line:
            return engine::concat(";line", wordsOf(clue.label.at), wordsOf(clue.label.towards), ' ', clue.number,
                                  wordsOf(clue.clue));
        case ClueKind::Colour: return engine::concat(";colour ", clue.number, wordsOf(clue.clue));
        default: return engine::concat(";total ", clue.number);
    }
}

[[noreturn]] void refuseOwnText(std::string_view cause) {
    throw std::invalid_argument(engine::concat("the puzzle is damaged: ", cause));
}

/// The words of one record.
class OwnRecord {
public:
    explicit OwnRecord(std::string_view text) : words_(engine::split(text, ' ')) {}

    bool isAtEnd() const { return next_ == words_.size(); }
    bool hasNumber() const { return !isAtEnd() && engine::parseInteger<int>(words_[next_]); }

    std::string_view word() {
        if (isAtEnd()) refuseOwnText("a part of it is missing");
        return words_[next_++];
    }

    bool takes(std::string_view wanted) {
        if (isAtEnd() || words_[next_] != wanted) return false;
        ++next_;
        return true;
    }

    int number(int least, int most) {
        const std::string_view text = word();
        const auto value = engine::parseInteger<int>(text);
        if (!value || *value < least || *value > most) refuseOwnText(engine::inQuotes(text) + " is out of place");
        return *value;
    }

    std::vector<int> numbers(int least, int most) {
        std::vector<int> all;
        while (hasNumber()) all.push_back(number(least, most));
        return all;
    }

    engine::Point point() {
        constexpr int kFarthest = 40 * kCellUnits;
        return {number(-kFarthest, kFarthest), number(-kFarthest, kFarthest)};
    }

private:
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

class OwnTextReader {
public:
    void read(OwnRecord& record) {
        const std::string_view kind = record.word();
        if (kind == "code") {
            readCode(record.word());
        } else if (kind == "rules") {
            while (!record.isAtEnd()) puzzle_.rules.insert(named(kRuleNames, record.word()));
        } else if (kind == "period") {
            const engine::Point sides = record.point();
            if (std::min(sides.x, sides.y) < kCellUnits) refuseOwnText("it wraps round too soon");
            puzzle_.period = {sides.x, sides.y};
        } else if (kind == "shape") {
            readShape(record);
        } else if (kind == "mine" || kind == "safe") {
            readCell(record, kind == "mine");
        } else if (kind == "law") {
            puzzle_.laws.push_back({named(kRuleNames, record.word()), clueIn(record)});
        } else {
            readClue(record, kind);
        }
        if (!record.isAtEnd()) refuseOwnText(engine::inQuotes(record.word()) + " is out of place");
    }

    Puzzle finish() && {
        if (puzzle_.cells.empty() || std::ranges::count(puzzle_.clues, ClueKind::Total, &PuzzleClue::kind) != 1)
            refuseOwnText("it needs cells, and one total");
        std::vector<int>& all = std::ranges::find(puzzle_.clues, ClueKind::Total, &PuzzleClue::kind)->clue.cells;
        all.resize(puzzle_.cells.size());
        std::iota(all.begin(), all.end(), 0);
        const Settled mines = solutionOf(puzzle_);
        for (const Clue* clue : cluesAndLawsOf(puzzle_)) {
            if (!fits(*clue, mines)) refuseOwnText("a clue doesn't fit its mines");
        }
        puzzle_.rules.erase(Rule::Plain);
        return std::move(puzzle_);
    }

private:
    static constexpr int kLargestSum = 4 * Puzzle::kMostCells;

    template <class Table>
    static decltype(Table::value_type::value) named(const Table& table, std::string_view word) {
        const auto row = std::ranges::find(table, word, &Table::value_type::name);
        if (row == table.end()) refuseOwnText(engine::inQuotes(word) + " is out of place");
        return row->value;
    }

    static bool hasRepeats(std::vector<int> numbers) {
        std::ranges::sort(numbers);
        return std::ranges::adjacent_find(numbers) != numbers.end();
    }

    int lastCell() const { return static_cast<int>(puzzle_.cells.size()) - 1; }

    void readCode(std::string_view code) {
        puzzle_.recipe = findPuzzleCode(code);
        if (!puzzle_.recipe) refuseOwnText("its code is no code");
    }

    void readShape(OwnRecord& record) {
        Polygon& shape = shapes_.emplace_back();
        while (!record.isAtEnd()) shape.push_back(record.point());
        if (shape.size() < 3 || shape.size() > PuzzleCell::kMostCorners || twiceAreaOf(shape) <= 0)
            refuseOwnText("a cell has no proper shape");
    }

    void readCell(OwnRecord& record, bool isMine) {
        if (puzzle_.cells.size() == Puzzle::kMostCells)
            throw std::invalid_argument(engine::concat("the puzzle has more than ", Puzzle::kMostCells, " cells"));
        const Polygon& shape = shapes_[record.number(0, static_cast<int>(shapes_.size()) - 1)];
        PuzzleCell cell{shiftedBy(shape, record.point()), isMine, record.takes("shows")};
        if (record.takes("dark")) cell.shade = Shade::Dark;
        if (!record.isAtEnd()) cell.colour = named(kColourNames, record.word());
        puzzle_.cells.push_back(std::move(cell));
    }

    Clue clueIn(OwnRecord& record) const {
        constexpr int kHeaviest = 4;
        Clue clue{record.numbers(0, lastCell())};
        if (record.takes("is")) clue.values = record.numbers(-kLargestSum, kLargestSum);
        const bool hasWeights = record.takes("by");
        if (hasWeights) clue.weights = record.numbers(-kHeaviest, kHeaviest);
        if (clue.values.empty() || hasRepeats(clue.cells) || hasRepeats(clue.values) ||
            (hasWeights && clue.weights.size() != clue.cells.size()))
            refuseOwnText("a clue makes no sense");
        return clue;
    }

    void readClue(OwnRecord& record, std::string_view kind) {
        PuzzleClue clue;
        if (kind == "number") {
            clue.shownBy = record.number(0, lastCell());
            if (std::ranges::count(puzzle_.clues, clue.shownBy, &PuzzleClue::shownBy) > 0)
                refuseOwnText("a cell has two numbers");
        } else if (kind == "line") {
            clue = {.kind = ClueKind::Line, .label = {record.point(), record.point()}};
        } else if (kind == "colour" || kind == "total") {
            clue.kind = kind == "total" ? ClueKind::Total : ClueKind::Colour;
        } else {
            refuseOwnText(engine::inQuotes(kind) + " is out of place");
        }
        clue.number = record.number(0, kLargestSum);
        clue.clue = clue.kind == ClueKind::Total ? Clue{.values = {clue.number}} : clueIn(record);
        if (clue.clue.cells.empty() && (clue.kind == ClueKind::Line || clue.kind == ClueKind::Colour))
            refuseOwnText("a clue makes no sense");
        puzzle_.clues.push_back(std::move(clue));
    }

    Puzzle puzzle_;
    std::vector<Polygon> shapes_;
};

}  // namespace

std::string ownTextOf(const Puzzle& puzzle) {
    std::string text = engine::concat(kOwnSignature, ' ', kOwnVersion);
    if (puzzle.recipe) text += ";code " + codeOf(*puzzle.recipe);
    if (!puzzle.rules.empty()) text += ";rules";
    for (const Rule rule : puzzle.rules) text += engine::concat(' ', nameOf(kRuleNames, rule));
    if (puzzle.period) text += engine::concat(";period ", puzzle.period->w, ' ', puzzle.period->h);
    text += recordsOfCells(puzzle.cells);
    for (const PuzzleClue& clue : puzzle.clues) text += recordOf(clue);
    for (const Law& law : puzzle.laws) text += engine::concat(";law ", nameOf(kRuleNames, law.rule), wordsOf(law.clue));
    return text + ";end";
}

std::optional<Puzzle> readOwnPuzzle(std::string_view text) {
    constexpr std::size_t kLongestText = std::size_t{256} << 10;
    text = engine::trimmed(text);
    if (!text.starts_with(engine::concat(kOwnSignature, ' '))) return std::nullopt;
    if (text.size() > kLongestText) throw std::invalid_argument("the puzzle is longer than 256 KiB");
    const std::vector<std::string_view> records = engine::split(text, ';');
    const auto version = engine::parseInteger<int>(records[0].substr(kOwnSignature.size() + 1));
    if (version > kOwnVersion) throw std::invalid_argument("the puzzle is from a newer version");
    if (version != kOwnVersion) refuseOwnText("it has no version");
    if (records.back() != "end") refuseOwnText("its end is missing");

    OwnTextReader reader;
    for (std::size_t index = 1; index + 1 < records.size(); ++index) {
        OwnRecord record(records[index]);
        reader.read(record);
    }
    Puzzle puzzle = std::move(reader).finish();
    puzzle.source = text;
    return puzzle;
}

}  // namespace mines::puzzles
