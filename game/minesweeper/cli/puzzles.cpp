#include "game/common/json.hpp"
#include "game/common/progress_line.hpp"
#include "game/minesweeper/cli/failures.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/puzzle/generator.hpp"
#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

common::Json numbersJson(const std::vector<int>& numbers) {
    return common::Json::array({numbers.begin(), numbers.end()});
}

std::vector<std::pair<std::string_view, common::Json>> membersOf(const Clue& clue) {
    std::vector<int> weights = clue.weights;
    weights.resize(clue.cells.size(), 1);
    std::vector<std::pair<std::string_view, common::Json>> members{
        {"cells", numbersJson(clue.cells)}, {"weights", numbersJson(weights)}, {"values", numbersJson(clue.values)}};
    if (clue.run != Run::Any) {
        std::vector<common::Json> joins;
        joins.reserve(clue.joinsNext.size());
        for (const bool joinsNext : clue.joinsNext) joins.emplace_back(joinsNext);
        members.emplace_back("run", clue.run == Run::Together ? "together" : "apart");
        members.emplace_back("joins_next", common::Json::array(joins));
    }
    return members;
}

struct PuzzleReport {
    explicit PuzzleReport(const puzzles::Puzzle& described) : puzzle(described), rating(ratingOf(described)) {
        for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
            if (puzzle.cells[cell].isMine) mines.push_back(cell);
            if (puzzle.cells[cell].showsAtStart) open.push_back(cell);
        }
    }

    common::Json json() const {
        using common::Json;
        std::vector<Json> clues;
        for (const puzzles::PuzzleClue& clue : puzzle.clues) {
            auto members = membersOf(clue.clue);
            members.emplace_back("shown_by", clue.shownBy);
            clues.push_back(Json::object(members));
        }
        std::vector<Json> laws;
        laws.reserve(puzzle.laws.size());
        for (const puzzles::Law& law : puzzle.laws) laws.push_back(Json::object(membersOf(law.clue)));
        const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
        return Json::object({{"code", orNull(code())},
                             {"title", orNull(puzzle.title)},
                             {"author", orNull(puzzle.author)},
                             {"cells", puzzle.cells.size()},
                             {"mines", numbersJson(mines)},
                             {"open", numbersJson(open)},
                             {"clues", Json::array(clues)},
                             {"rules", Json::array(laws)},
                             {"solvable", rating.isSolvable},
                             {"depth", rating.depth},
                             {"work", rating.depth ? Json(rating.work) : Json()}});
    }

    std::string verdict() const {
        if (rating.depth) {
            return engine::concat(nameOf(kGradeNames, puzzles::gradeOfDepth(*rating.depth)), ": depth ", *rating.depth,
                                  ", work ", rating.work);
        }
        if (!rating.isSolvable) return "too hard to tell whether it needs a guess";
        return *rating.isSolvable ? "needs no guess, but is too deep to grade" : "needs a guess";
    }

    std::string code() const { return puzzle.recipe ? codeOf(*puzzle.recipe) : ""; }

    std::string text() const {
        using engine::counted;
        std::string name = puzzle.title.empty() ? code() : engine::inQuotes(puzzle.title);
        if (name.empty()) name = "untitled";
        if (!puzzle.author.empty()) name += " by " + engine::inQuotes(puzzle.author);
        return engine::concat(name, "\n  ", counted(std::ssize(puzzle.cells), "cell"), ", ",
                              counted(std::ssize(mines), "mine"), ", ", open.size(), " open, ",
                              counted(std::ssize(puzzle.clues), "clue"), "\n  ", verdict(), '\n');
    }

    const puzzles::Puzzle& puzzle;
    puzzles::Rating rating;
    std::vector<int> mines;
    std::vector<int> open;
};

puzzles::Puzzle generatedFrom(const puzzles::Recipe& recipe) {
    auto puzzle = generate(recipe);
    if (puzzle) return std::move(*puzzle);
    throw std::runtime_error(engine::concat("found no ", nameOf(kGradeNames, recipe.grade), " puzzle of size ",
                                            recipe.size, " with this grid and these rules for seed ", recipe.seed,
                                            "; try another size or grade"));
}

std::vector<puzzles::Puzzle> loadPuzzles(const std::string& name) {
    Input input = loadInput(name);
    if (input.recipe) return {generatedFrom(*input.recipe)};
    if (input.puzzles.empty())
        throw std::runtime_error(engine::inQuotes(name) + ": it belongs to the classic game, and is no puzzle");
    return std::move(input.puzzles);
}

void refuseFaultyRecipe(const puzzles::Recipe& recipe) {
    using engine::concat;
    if (recipe.size > recipe.largestSize()) {
        throw common::UsageError(concat("--size runs to ", puzzles::Recipe::kLargestSparse,
                                        ", or with --open-field to ", puzzles::Recipe::kLargestField));
    }
    const auto mismatch = mismatchIn(recipe.grid, recipe.rules);
    if (!mismatch) return;
    throw common::UsageError(concat("the rule ", nameOf(puzzles::kRuleNames, mismatch->rule), " doesn't go with ",
                                    mismatch->other ? concat("the rule ", nameOf(puzzles::kRuleNames, *mismatch->other))
                                                    : concat("the grid ", nameOf(puzzles::kGridNames, recipe.grid))));
}

}  // namespace

void runPuzzles(common::Arguments arguments) {
    using puzzles::Recipe;
    Recipe recipe{.seed = common::freshSeed() % puzzles::kShortSeeds};
    std::int64_t count = 1;
    bool json = false;
    bool generates = false;
    common::Options options;
    const auto addChoice = [&](const char* name, const char* placeholder, const char* help,
                               const engine::Callback<void(std::string_view)>& set) {
        options.value(name, placeholder, help, [&generates, set](std::string_view text) {
            generates = true;
            set(text);
        });
    };
    options.heading("Generating");
    addChoice("grid", "GRID", "the shape of the cells (default: squares)",
              [&](std::string_view text) { recipe.grid = parseName(puzzles::kGridNames, text); });
    addChoice("rule", "RULE", "give it again to combine rules (default: plain)",
              [&](std::string_view text) { recipe.rules.insert(parseName(puzzles::kRuleNames, text)); });
    addChoice("size", "N", "about N by N cells, from 4 to 12 (default: 8)", [&](std::string_view text) {
        recipe.size = static_cast<int>(common::parseInRange(text, Recipe::kSmallest, Recipe::kLargestField));
    });
    addChoice("grade", "GRADE", "easy, medium (the default), hard or evil",
              [&](std::string_view text) { recipe.grade = parseName(kGradeNames, text); });
    options.flag("open-field", "every number shows, from one safe start; sizes to 22", [&] {
        generates = true;
        recipe.style = puzzles::Style::OpenField;
    });
    addChoice("seed", "S", "repeatable puzzles", [&](std::string_view text) { recipe.seed = engine::parseSeed(text); });
    addChoice("count", "K", "how many, for seeds S, S+1, ... (default: 1)",
              [&](std::string_view text) { count = common::parseInRange(text, 1, 10'000); });
    options.heading("Output");
    options.flag("json", "an array, with each puzzle's mines and clues", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper puzzles [OPTION]... [FILE|CODE]...\n\n"
                   "Describes those puzzles, or generates some. FILE is a .hexcells or Tametsi's .puz.\n"
                   "GRID is squares, hexagons or triangles, each also as wrapped-squares and so on,\n"
                   "or cairo, snub, octagons, kagome, florets or penrose.\n"
                   "RULE is plain, cross, knight, liar, double, difference, blocks, no-three, balance,\n"
                   "lines or colours.\n");
    const auto names = options.parse(arguments, arguments.size());
    if (generates && !names.empty())
        throw common::UsageError("puzzles takes files and codes, or the options for generating, but not both");
    recipe.rules.erase(puzzles::Rule::Plain);
    refuseFaultyRecipe(recipe);

    std::vector<common::Json> objects;
    const auto describe = [&](const puzzles::Puzzle& puzzle) {
        const PuzzleReport report(puzzle);
        if (json) {
            objects.push_back(report.json());
        } else {
            common::print(report.text());
        }
    };
    Failures failures;
    for (const std::string& name : names) failures.attempt([&] { std::ranges::for_each(loadPuzzles(name), describe); });
    failures.attempt([&] {
        for (std::int64_t made = 0; names.empty() && made < count; ++made, ++recipe.seed) {
            common::noteProgress(made, count, "puzzles");
            describe(generatedFrom(recipe));
        }
    });
    if (json) common::print(common::Json::array(objects).text() + '\n');
    failures.throwLast();
}

}  // namespace mines
