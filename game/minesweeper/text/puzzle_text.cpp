#include "game/minesweeper/text/puzzle_text.hpp"

#include <algorithm>

#include "game/minesweeper/text/wording.hpp"

namespace mines {

using puzzles::Rule;

namespace {

std::string explanationOf(Rule rule) {
    switch (rule) {
        case Rule::Plain: return tr("A number counts the mines in the cells that touch it, even by a corner.");
        case Rule::Cross: return tr("A number counts the mines up to two cells away: up, down, left and right.");
        case Rule::Knight:
            return tr("A number counts the mines a knight's move away: two cells one way, and one to the side.");
        case Rule::Liar: return tr("But every number in a cell lies: it is one too high, or one too low.");
        case Rule::Double: return tr("A mine on a dark cell counts twice, except in “Mines left”.");
        case Rule::Difference:
            return tr("But it shows only the difference between its mines on dark cells and on light ones.");
        case Rule::Blocks: return tr("Every block of 2×2 cells has at least one mine.");
        case Rule::NoThree: return tr("Three mines never lie side by side in a line: across, down or diagonally.");
        case Rule::Balance: return tr("All rows and columns hold equally many mines.");
        case Rule::Lines: return tr("A number outside the board counts the mines in its line.");
        case Rule::Colours: return tr("The coloured counters show the mines left in the cells of each colour.");
    }
    return {};
}

}  // namespace

std::string titleOf(puzzles::Chapter chapter) {
    constexpr std::array kTitles{trLater("Squares"),   trLater("Honeycomb"),  trLater("Lines"),   trLater("Colours"),
                                 trLater("Triangles"), trLater("No edges"),   trLater("Knights"), trLater("Liars"),
                                 trLater("Crosses"),   trLater("Chessboard"), trLater("Laws"),    trLater("Mosaics")};
    return tr(kTitles[static_cast<std::size_t>(chapter)]);
}

std::string titleOf(puzzles::Place place) {
    return engine::concat(titleOf(place.chapter), ' ', place.number + 1);
}

std::string titleOf(puzzles::GridKind grid) {
    constexpr std::array kTitles{trLater("Squares"),
                                 trLater("Hexagons"),
                                 trLater("Triangles"),
                                 trLater("Squares, no edges"),
                                 trLater("Hexagons, no edges"),
                                 trLater("Triangles, no edges"),
                                 trLater("Cairo"),
                                 trLater("Snub"),
                                 trLater("Octagons"),
                                 trLater("Kagome"),
                                 trLater("Florets"),
                                 trLater("Penrose")};
    return tr(kTitles[static_cast<std::size_t>(grid)]);
}

std::string titleOf(Rule rule) {
    constexpr std::array kTitles{trLater("Plain"),   trLater("Crosses"),    trLater("Knights"), trLater("Liars"),
                                 trLater("Double"),  trLater("Difference"), trLater("Blocks"),  trLater("No three"),
                                 trLater("Balance"), trLater("Lines"),      trLater("Colours")};
    return tr(kTitles[static_cast<std::size_t>(rule)]);
}

std::string titleOf(const puzzles::RuleSet& rules) {
    if (rules.size() > 1) return trn("{n} rule", "{n} rules", std::ssize(rules));
    return rules.empty() ? "" : titleOf(*rules.begin());
}

std::string titleOf(const puzzles::Recipe& recipe) {
    return common::facts({titleOf(recipe.grid), titleOf(recipe.rules), shortTitleOf(recipe.grade)});
}

std::string titleOf(puzzles::Colour colour, puzzles::Shade shade) {
    constexpr std::array kTitles{trLater("In plain cells"),  trLater("In red cells"),    trLater("In orange cells"),
                                 trLater("In yellow cells"), trLater("In green cells"),  trLater("In blue cells"),
                                 trLater("In indigo cells"), trLater("In violet cells"), trLater("In pink cells"),
                                 trLater("In grey cells")};
    const std::string title = tr(kTitles[static_cast<std::size_t>(colour)]);
    return shade == puzzles::Shade::Dark ? tr("{cells} (dark)", {{"cells", title}}) : title;
}

std::string explanationOf(const puzzles::RuleSet& rules) {
    std::string text = rules.contains(Rule::Cross) || rules.contains(Rule::Knight) ? "" : explanationOf(Rule::Plain);
    for (const Rule rule : rules) text = common::sentences({text, explanationOf(rule)});
    return text;
}

std::string explanationOf(const puzzles::Puzzle& puzzle) {
    using puzzles::PuzzleClue;
    const auto hasRun = [](const PuzzleClue& each) { return each.clue.run != Run::Any; };
    const auto isOnMine = [&](const PuzzleClue& each) { return each.shownBy && puzzle.cells[*each.shownBy].isMine; };
    const auto numbers =
        std::ranges::count_if(puzzle.clues, [&](const PuzzleClue& each) { return each.shownBy && !isOnMine(each); });
    const bool hasSecrets = numbers < std::ranges::count(puzzle.cells, false, &puzzles::PuzzleCell::isMine);
    const bool isOfTriangles =
        std::ranges::all_of(puzzle.cells, [](const puzzles::PuzzleCell& cell) { return cell.shape.size() == 3; });
    return common::sentences(
        {explanationOf(puzzle.rules),
         isOfTriangles && puzzle.author.empty() ? tr("A triangle touches up to twelve others.") : "",
         puzzle.period ? tr("The board goes on at the opposite edge: drag it round.") : "",
         std::ranges::any_of(puzzle.clues, isOnMine) ? tr("A number on a mine counts the mines up to two cells away.")
                                                     : "",
         std::ranges::any_of(puzzle.clues, hasRun)
             ? tr("In curly brackets, a number's mines lie side by side; between dashes, they don't.")
             : "",
         hasSecrets ? tr("A question mark is a safe cell with no number.") : ""});
}

std::string explanationOf(const puzzles::Mismatch& mismatch, puzzles::GridKind grid) {
    const std::string other = mismatch.other ? titleOf(*mismatch.other) : titleOf(grid);
    return tr("“{rule}” doesn't go with “{other}”.", {{"rule", titleOf(mismatch.rule)}, {"other", other}});
}

}  // namespace mines
