#include "game/minesweeper/solver/guessing/cell_forecast.hpp"

#include "game/minesweeper/solver/guessing/exact_guess.hpp"

namespace mines {
namespace {

/// The search opens only unknown cells. So the safe ones, which may have something to tell, have to stay unknown.
std::optional<double> winChanceAt(const Position& position, const Knowledge& certain, Square square) {
    constexpr EndgameLimits kLimits{.steps = 30'000'000};
    Knowledge knowledge(position);
    knowledge.forEachUnknown([&](Square each) {
        if (certain.fact(each) == Fact::Mine) knowledge.markMine(each);
    });
    Counter frontier;
    if (frontier.countLocally(knowledge, knowledge.clues()) != CountStatus::Exact) return std::nullopt;
    const auto move = searchWholeBoard(knowledge, frontier, kLimits, square);
    return move ? std::optional(move->winChance) : std::nullopt;
}

}  // namespace

std::optional<CellForecast> forecastAt(const Position& position, Cell cell) {
    constexpr double kMostSearched = 10'000;
    Counter counter;
    Knowledge certain(position);
    if (counter.count(certain) != CountStatus::Exact) return std::nullopt;
    counter.markCertain(certain);
    const BigCount all = counter.arrangements();
    const Square square = certain.squareOf(cell);
    if (certain.fact(square) == Fact::Mine) return CellForecast{.mine = 1};

    CellForecast forecast{.mine = certain.fact(square) == Fact::Unknown ? counter.chance(square) : 0};
    Position opened = position;
    for (std::size_t number = 0; number < forecast.numbers.size(); ++number) {
        opened.cells[cell] = static_cast<Sight>(number);
        Knowledge knowledge(opened);
        if (counter.count(knowledge) == CountStatus::TooHard) return std::nullopt;
        forecast.numbers[number] = counter.arrangements() / all;
    }
    if (all.toDouble() <= kMostSearched) forecast.winChance = winChanceAt(position, certain, square);
    return forecast;
}

}  // namespace mines
