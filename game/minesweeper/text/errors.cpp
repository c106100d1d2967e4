#include "game/minesweeper/text/errors.hpp"

#include "engine/core/strings.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {

using engine::concat;

std::string problemWith(const Position& position, const Odds& odds) {
    if (odds.status == CountStatus::TooHard) {
        return concat("the position is too hard to count exactly within the budget of ", ArrangementGraph::kMostWeights,
                      " partial counts");
    }
    if (!odds.culprit) {
        return concat("the position is impossible: no arrangement of ", engine::counted(position.mines, "mine"),
                      " fits the numbers");
    }
    const Cell cell = *odds.culprit;
    return concat("the position is impossible: the ", static_cast<int>(position.cells[cell]), " at cell ", cell.x, ',',
                  cell.y, " (x,y from 0) can't be right along with the cells around it");
}

std::string noGuessFailure(const Setup& setup, Cell first) {
    const auto grade = gradeNameOf(setup.rules);
    return concat("couldn't make a no-guess board of ", notationOf(setup.board), grade ? " with the grade " : "",
                  grade.value_or(""), " for seed ", setup.seed, " and a first click at ", first.x, ',', first.y,
                  grade ? "; try another grade or board" : "; try fewer mines");
}

}  // namespace mines
