#include "game/minesweeper/puzzle/code.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines::puzzles {
namespace {

/// It must rise whenever a recipe comes to give another puzzle.
constexpr int kGeneratorVersion = 0;

constexpr int kSymbolBits = 5;
constexpr int kRecipeSymbols = 5;
constexpr int kShortSeedSymbols = 5;
constexpr int kLongSeedSymbols = 13;
constexpr int kCheckSymbols = 3;
static_assert(kShortPuzzleCode == kPuzzlePrefix.size() + kRecipeSymbols + kShortSeedSymbols + kCheckSymbols);
static_assert(kLongPuzzleCode == kShortPuzzleCode - kShortSeedSymbols + kLongSeedSymbols);

std::string symbolsOf(std::uint64_t number, int count) {
    std::string symbols;
    while (count-- > 0) symbols += kCodeSymbols[(number >> (kSymbolBits * count)) % kCodeSymbols.size()];
    return symbols;
}

std::uint64_t numberIn(std::string_view symbols) {
    std::uint64_t number = 0;
    for (const char symbol : symbols) number = number << kSymbolBits | kCodeSymbols.find(symbol);
    return number;
}

/// What the symbols leave, as one number, when divided by a prime. Any one wrong symbol, or two swapped, changes it.
std::string checkOf(std::string_view symbols) {
    constexpr std::uint64_t kPrime = 32749;
    std::uint64_t rest = 0;
    for (const char symbol : symbols) rest = (rest << kSymbolBits | kCodeSymbols.find(symbol)) % kPrime;
    return symbolsOf((rest << (kSymbolBits * kCheckSymbols)) % kPrime, kCheckSymbols);
}

std::uint64_t packed(const Recipe& recipe) {
    std::uint64_t rules = 0;
    for (const Rule rule : recipe.rules) rules |= std::uint64_t{1} << static_cast<int>(rule);
    std::uint64_t bits = kGeneratorVersion;
    bits = bits << 4 | static_cast<unsigned>(recipe.grid);
    bits = bits << 10 | rules >> 1;
    bits = bits << 5 | static_cast<unsigned>(recipe.size);
    bits = bits << 2 | static_cast<unsigned>(recipe.grade);
    return bits << 1 | static_cast<unsigned>(recipe.style);
}

Recipe unpacked(std::uint64_t bits) {
    const auto take = [&](int count) {
        const auto value = static_cast<int>(bits % (1U << count));
        bits >>= count;
        return value;
    };
    Recipe recipe;
    recipe.style = static_cast<Style>(take(1));
    recipe.grade = static_cast<Grade>(take(2));
    recipe.size = take(5);
    for (int rule = 1; rule <= 10; ++rule) {
        if (take(1) == 1) recipe.rules.insert(static_cast<Rule>(rule));
    }
    const int grid = take(4);
    if (bits != kGeneratorVersion || grid >= std::ssize(kGridNames))
        throw std::invalid_argument("the puzzle code is from a newer version");
    recipe.grid = static_cast<GridKind>(grid);
    if (recipe.size < Recipe::kSmallest || recipe.size > recipe.largestSize() || mismatchIn(recipe.grid, recipe.rules))
        throw std::invalid_argument("the puzzle code gives no puzzle");
    return recipe;
}

/// A letter as the symbol that it looks like; 0 for anything but a letter or a digit.
char symbolFor(char letter) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter == 'I' || letter == 'L') return '1';
    if (letter == 'O') return '0';
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ? letter : '\0';
}

/// The symbols of each run of letters, digits and hyphens, and last those of the whole message.
std::vector<std::string> symbolRunsIn(std::string_view message) {
    std::vector<std::string> runs(1);
    std::string all;
    for (const char letter : message) {
        if (const char symbol = symbolFor(letter); symbol != '\0') {
            runs.back() += symbol;
            all += symbol;
        } else if (letter != '-' && !runs.back().empty()) {
            runs.emplace_back();
        }
    }
    runs.push_back(all);
    return runs;
}

}  // namespace

std::string codeOf(const Recipe& recipe) {
    const std::string code =
        engine::concat(kPuzzlePrefix, symbolsOf(packed(recipe), kRecipeSymbols),
                       symbolsOf(recipe.seed, recipe.seed < kShortSeeds ? kShortSeedSymbols : kLongSeedSymbols));
    return inGroups(code + checkOf(code), kPuzzleGroupLength);
}

std::optional<std::string> problemWithPuzzleCode(std::string_view typed) {
    const std::string symbols = symbolRunsIn(typed).back();
    if (symbols.size() != kShortPuzzleCode && symbols.size() != kLongPuzzleCode) {
        return engine::concat("the puzzle code has ", symbols.size(), " letters and digits, but should have ",
                              kShortPuzzleCode, " or ", kLongPuzzleCode);
    }
    const std::string body = symbols.substr(0, symbols.size() - kCheckSymbols);
    if (symbols.find_first_not_of(kCodeSymbols) != std::string::npos || !symbols.ends_with(checkOf(body)))
        return "the puzzle code has a typing slip";
    return std::nullopt;
}

std::optional<Recipe> findPuzzleCode(std::string_view message) {
    constexpr std::size_t kSlack = 4;
    std::optional<std::string> complaint;
    for (const std::string& run : symbolRunsIn(message)) {
        const std::string_view symbols = run;
        if (!symbols.starts_with(kPuzzlePrefix) || symbols.size() + kSlack < kShortPuzzleCode ||
            symbols.size() > kLongPuzzleCode + kSlack)
            continue;
        if (auto problem = problemWithPuzzleCode(symbols)) {
            if (!complaint) complaint = std::move(problem);
            continue;
        }
        const std::string_view body = symbols.substr(0, symbols.size() - kCheckSymbols).substr(kPuzzlePrefix.size());
        Recipe recipe = unpacked(numberIn(body.substr(0, kRecipeSymbols)));
        recipe.seed = numberIn(body.substr(kRecipeSymbols));
        return recipe;
    }
    if (complaint) throw std::invalid_argument(*complaint);
    return std::nullopt;
}

}  // namespace mines::puzzles
