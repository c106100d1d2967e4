#pragma once

#include "game/minesweeper/solver/proof/clues.hpp"

namespace mines {

/// Looks for an arrangement of mines that fits some clues, by changing a guess in few cells.
///
/// A cell that the search hasn't decided counts as it was guessed, so there is a whole arrangement at every moment, and
/// the search ends as soon as that breaks no required clue. Otherwise one of a broken clue's cells has to change, and
/// it tries one, first changed and then kept. So it never visits the parts of the board that are in order. After each
/// choice, every clue with no room to spare decides its cells. Each decided cell remembers the choices that it follows
/// from, and a choice that had no part in a dead end isn't tried the other way.
///
/// Cells with the same weights in all the required clues are twins. If any arrangement fits, so does one that changes
/// no two twins in opposite ways, and it doesn't matter which of like twins it changes. So changing a cell keeps its
/// unlike twins, and keeping it keeps its like ones. That is what makes long lines and the total cheap.
class ClueSearch {
public:
    enum class Heed : std::uint8_t { Ignored, Preferred, Required };
    enum class Outcome { Found, Impossible, TooHard };

    /// `guess` has a mine or a safe cell for each cell. The clues must outlive it. All are ignored at first.
    ClueSearch(std::span<const Clue* const> clues, std::span<const Known> guess);

    void heed(int clue, Heed heed);
    Heed heedOf(int clue) const { return tallies_[clue].heed; }
    /// A fixed cell stays as it was guessed.
    void setFixed(int cell, bool isFixed);
    bool isFixed(int cell) const { return states_[cell] != State::Free; }

    /// Whatever the required clues prove of one such cell, they prove of the other.
    bool areLikeTwins(int a, int b) const { return keys_[a] == keys_[b] && guess_[a] == guess_[b]; }

    /// The cells that aren't fixed, but that this clue's bounds alone hold to the guess. The guess must fit it.
    std::vector<int> heldBy(int clue) const;

    /// `changed`, if there is one, has to differ from the guess. It must not be fixed.
    Outcome find(std::optional<int> changed, int mostDeadEnds);
    /// The cells in which what was last found differs from the guess.
    const std::vector<int>& changes() const { return changes_; }
    /// The clues of those cells that it doesn't fit, even ignored ones.
    const std::vector<int>& broken() const { return broken_; }

    /// Makes what was last found the guess.
    void adoptChanges();
    const std::vector<Known>& guess() const { return guess_; }

    /// Grows with the time that it has taken, but is the same on every processor.
    std::int64_t work() const { return work_; }

private:
    enum class State : std::uint8_t { Free, Kept, Changed };
    /// A bit for each choice on the way here. The last bit stands for all the deeper ones too.
    using Choices = std::uint64_t;

    /// A cell in a clue, seen from either.
    struct Link {
        int to = 0;
        int change = 0;  ///< to the clue's sum, if the cell changes
    };

    struct Tally {
        const Clue* clue = nullptr;
        int sum = 0;
        int least = 0;  ///< that the sum can still become
        int most = 0;
        int lowest = 0;  ///< of the values
        int highest = 0;
        int heaviest = 0;
        int freeCells = 0;
        int deadEnds = 0;
        Heed heed = Heed::Ignored;
        bool hasGaps = false;  ///< between its values
        bool hasRun = false;
        bool isQueued = false;

        int distanceFrom(int value) const;
        /// How far the sum can rise above `least`, and fall below `most`. Either is negative if no value is left.
        std::pair<int, int> room() const;
    };

    std::span<const Link> cellsOf(int clue) const;
    std::span<const Link> cluesOf(int cell) const;
    std::vector<Known> cellsInOrder(int clue, bool guessesFreeCells) const;
    bool isBroken(int clue) const;
    Choices causesIn(int clue) const;

    void count(int cell, State state, int sign);
    void decide(int cell, State state, Choices causes);
    void keepTwins(int cell, int clue, bool like, Choices causes);
    void undoTo(std::size_t decided, std::size_t suspects);
    bool narrowRun(int clue);
    bool narrow(int clue);
    std::optional<Choices> propagate();

    std::optional<int> clueToMend();
    std::optional<int> cellToChange(int clue);
    std::optional<Choices> deadEndAt(int depth);
    void noteWhatWasFound();

    std::vector<Known> guess_;
    std::vector<Tally> tallies_;
    std::vector<Link> cellLinks_;
    std::vector<int> firstCellLink_;  ///< of each clue
    std::vector<Link> clueLinks_;
    std::vector<int> firstClueLink_;   ///< of each cell
    std::vector<std::uint64_t> keys_;  ///< a hash of each cell's weights in the required clues
    std::vector<int> brokenByGuess_;

    std::vector<State> states_;
    std::vector<Choices> causes_;
    std::vector<int> decided_;
    std::vector<int> suspects_;  ///< every required clue that is broken is among them
    std::vector<int> queue_;
    std::vector<int> blamed_;  ///< the clues with dead ends
    int deadEndsLeft_ = 0;
    std::int64_t work_ = 0;

    std::vector<int> changes_;
    std::vector<int> broken_;
};

}  // namespace mines
