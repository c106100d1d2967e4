// Times the puzzles' generator, hints and rulings, in CPU time.
//
// puzzle_bench sparse|field SIZE SEEDS [GRID-OR-RULE]...   each grid and each rule, at each grade
// puzzle_bench chapters                                    every hint and ruling on the way through them
// puzzle_bench FILE...                                     the same for these levels

#include <cstdio>
#include <ctime>
#include <fstream>
#include <sstream>

#include "game/minesweeper/puzzle/chapters.hpp"
#include "game/minesweeper/puzzle/formats/levels.hpp"
#include "game/minesweeper/puzzle/generator.hpp"
#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "tests/bench/timing.hpp"

namespace {

using namespace mines;
using namespace mines::puzzles;
using engine::concat;
using engine::fixed;

double cpuMillis() {
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::string medianAndWorst(const std::vector<double>& values, int decimals) {
    if (values.empty()) return "-";
    return concat(fixed(bench::median(values), decimals), '/', fixed(std::ranges::max(values), decimals));
}

/// Follows the hints. Before each, it asks for a ruling on the hinted cell and on one other.
void timePlay(std::string_view name, const std::vector<Puzzle>& puzzles) {
    std::vector<double> hints;
    std::vector<double> rulings;
    std::vector<double> lengths;
    int searched = 0;
    int undecided = 0;
    for (const Puzzle& puzzle : puzzles) {
        Settled settled = settledAtStart(puzzle);
        for (int near = 0; std::ranges::count(settled, Known::Nothing) > 0;) {
            double start = cpuMillis();
            const auto hint = hintFor(puzzle, settled, near);
            hints.push_back(cpuMillis() - start);
            undecided += hint ? 0 : 1;
            if (!hint) break;
            if (hint->proof.size() > 1) lengths.push_back(static_cast<double>(hint->proof.size()));
            searched += hint->proof.back().kind == StepKind::Searched ? 1 : 0;
            std::size_t other = hints.size() * 37 % settled.size();
            while (settled[other] != Known::Nothing) other = (other + 1) % settled.size();
            for (const int cell : {hint->cell, static_cast<int>(other)}) {
                start = cpuMillis();
                const Known truth = puzzle.cells[cell].isMine ? Known::Mine : Known::Safe;
                undecided += rulingOn(puzzle, settled, cell, truth).kind == Ruling::Kind::TooHard ? 1 : 0;
                rulings.push_back(cpuMillis() - start);
            }
            near = hint->cell;
            settled[near] = hint->truth;
        }
    }
    std::puts(concat(name, ": ", hints.size(), " hints ", medianAndWorst(hints, 2), " ms, rulings ",
                     medianAndWorst(rulings, 2), " ms; ", lengths.size(), " proofs of several steps ",
                     medianAndWorst(lengths, 0), ", searched ", searched, ", undecided ", undecided)
                  .c_str());
}

void timeRating(const Puzzle& puzzle) {
    const double start = cpuMillis();
    const Rating rating = ratingOf(puzzle);
    std::puts(concat("    rated in ", fixed(cpuMillis() - start, 1), " ms: ", rating.isSolvable == true ? "" : "not ",
                     "solved, depth ", rating.depth ? concat(*rating.depth) : "unknown", ", work ", rating.work)
                  .c_str());
}

void timeGenerator(Recipe recipe, std::string_view name, int seeds) {
    std::vector<Puzzle> firsts;
    std::string line(name);
    line.resize(18, ' ');
    for (const auto& [grade, gradeName] : kGradeNames) {
        recipe.grade = grade;
        std::vector<double> times;
        int failed = 0;
        double work = 0;
        double open = 0;
        for (recipe.seed = 1; recipe.seed <= static_cast<Seed>(seeds); ++recipe.seed) {
            const double start = cpuMillis();
            const auto puzzle = generate(recipe);
            times.push_back(cpuMillis() - start);
            const Rating rating = puzzle ? ratingOf(*puzzle) : Rating{};
            if (!rating.depth || gradeOfDepth(*rating.depth) != grade) ++failed;
            work += rating.work;
            if (puzzle && recipe.seed <= 3) firsts.push_back(*puzzle);
            if (puzzle) open += static_cast<double>(std::ranges::count(puzzle->cells, true, &PuzzleCell::showsAtStart));
        }
        line += concat(" | ", gradeName, ' ', medianAndWorst(times, 0), " ms, work ", fixed(work / seeds, 1), ", open ",
                       fixed(open / seeds, 1), failed > 0 ? concat(", FAILED ", failed) : "");
    }
    std::puts(line.c_str());
    timePlay("    playing three of each", firsts);
}

void timeGenerators(Style style, int size, int seeds, std::span<const std::string> only) {
    const auto isWanted = [&](std::string_view name) { return only.empty() || std::ranges::count(only, name) > 0; };
    for (const auto& [grid, name] : kGridNames) {
        if (isWanted(name)) timeGenerator({.grid = grid, .size = size, .style = style}, name, seeds);
    }
    for (const auto& [rule, name] : kRuleNames) {
        if (rule != Rule::Plain && isWanted(name))
            timeGenerator({.rules = {rule}, .size = size, .style = style}, name, seeds);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() >= 3 && (words[0] == "sparse" || words[0] == "field")) {
        timeGenerators(words[0] == "sparse" ? Style::Sparse : Style::OpenField, std::stoi(words[1]),
                       std::stoi(words[2]), std::span(words).subspan(3));
    } else if (words == std::vector<std::string>{"chapters"}) {
        for (const auto& [chapter, name] : kChapterNames) {
            std::vector<Puzzle> puzzles(kPuzzlesInAChapter);
            for (int number = 0; number < kPuzzlesInAChapter; ++number) puzzles[number] = puzzleAt({chapter, number});
            timePlay(name, puzzles);
        }
    } else {
        for (const std::string& file : words) {
            std::stringstream text;
            text << std::ifstream(file).rdbuf();
            const std::vector<Puzzle> levels = readPuzzles(text.str());
            timePlay(file, levels);
            for (const Puzzle& level : levels) timeRating(level);
        }
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
