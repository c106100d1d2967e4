#include "game/minesweeper/solver/guessing/exact_guess.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "tests/support/test.hpp"

namespace mines {

TEST_CASE("guesser: a better merit comes first, and only close rivals stay") {
    GuessModel model;
    model.direct[static_cast<std::size_t>(Trait::Corner)] = 2;
    const auto guessAt = [](Square square, double corner) {
        RatedGuess guess{square};
        guess.traits.add(Trait::Corner, corner);
        return guess;
    };
    std::vector shortlist{guessAt(1, 0), guessAt(2, 0.8), guessAt(3, 1)};
    keepRivals(shortlist, model);
    REQUIRE(shortlist.size() == 2);
    CHECK(shortlist[0].square == 3);
    CHECK(shortlist[1].square == 2);
}

TEST_CASE("guesser: the model overrules the look-ahead now and then, but never with a much greater risk") {
    Guesser guesser;
    Counter odds;
    int guesses = 0;
    int overruled = 0;
    for (Seed seed = 0; seed < 150; ++seed) {
        Board board({kExpert, {.start = StartRule::Opening}, seed});
        board.play({Action::Open, {3, 3}});
        Knowledge knowledge(positionOf(board));
        knowledge.deduce();
        if (odds.count(knowledge) != CountStatus::Exact) continue;
        while (!board.isOver() && (!knowledge.safeCells().empty() || odds.markCertain(knowledge))) {
            while (const auto safe = knowledge.takeSafe()) {
                board.play({Action::Open, knowledge.cellOf(*safe)});
                knowledge.reveal(*safe, board.field()->number(knowledge.cellOf(*safe)));
            }
            knowledge.deduce();
            odds.count(knowledge);
        }
        if (board.isOver()) continue;
        const Square modelled = guesser.estimate(knowledge, odds);
        const Square plain = guesser.estimate(knowledge, odds, {});
        CHECK(1 - odds.chance(modelled) > 0.85 * (1 - odds.chance(plain)));
        ++guesses;
        overruled += modelled != plain ? 1 : 0;
    }
    CHECK(overruled > guesses / 20);
    CHECK(overruled < guesses * 2 / 3);
}

}  // namespace mines
