#pragma once

#include "game/minesweeper/solver/proof/clue_search.hpp"

namespace mines {

/// Finds the fewest clues that prove a cell, given the cells that are settled and some laws, which are free.
///
/// It starts from any one solution. A rival is an arrangement that obeys the laws and the settled cells, but differs
/// from that solution. Clues prove a cell just if each rival that differs in that cell breaks one of them. So it asks
/// the search for a rival that fits the clues chosen so far. If there is none, they are a proof. If there is one, every
/// proof needs one of the few clues that it breaks, and it tries each in turn. Rivals are kept, since each speaks for
/// all the cells in which it differs until one of those is settled, and so most questions need no search at all. A
/// rival that breaks no clue that shows means that nothing proves its cells yet.
class StepFinder {
public:
    struct Limits {
        int deadEnds = 0;       ///< of one search
        std::int64_t work = 0;  ///< of all together
    };

    struct Step {
        std::vector<int> clues;
        std::vector<int> cells;
        int fewestPossible = 0;  ///< no step has fewer clues. It is less than this one's if a search was given up
    };

    /// The laws come last in `clues`, which must outlive it. No clue shows at first.
    StepFinder(std::span<const Clue* const> clues, int firstLaw, std::span<const Known> solution, Limits limits);

    void setSettled(int cell, bool isSettled);
    void setShowing(int clue, bool shows);
    bool isSettled(int cell) const { return search_.isFixed(cell); }
    bool shows(int clue) const { return shows_[clue] != 0; }

    /// What the bounds of one clue or law prove, which takes no search.
    std::optional<Step> obviousStep();
    /// A step of at most so many clues, with all the cells that they prove. A step of one clue counts as easiest.
    std::optional<Step> easiestStep(int mostClues);

    /// The cells that all the clues together prove, and those for which the search was given up.
    struct Candidates {
        std::vector<int> cells;
        std::vector<int> proved;
    };
    Candidates candidates();
    std::optional<std::vector<int>> cluesProving(int cell, int mostClues);
    /// Those of `cells` that these clues prove.
    std::vector<int> provedBy(std::span<const int> clues, std::span<const int> cells);

    std::int64_t work() const { return search_.work() + work_; }
    bool isOutOfWork() const { return work() > limits_.work; }
    void setLimits(Limits limits) { limits_ = limits; }

private:
    using Heed = ClueSearch::Heed;
    /// A bit for each of `met_`.
    using ClueBits = std::uint64_t;

    /// Three places in `numbers_`.
    struct Rival {
        int cells = 0;
        int brokenClues = 0;
        int end = 0;
    };

    enum class Standing : std::uint8_t { Unasked, Proved, TooHard };

    std::span<const int> brokenBy(const Rival& rival) const;
    bool stands(const Rival& rival) const;
    bool hasUnbrokenRival(int cell);
    Rival keepRival();
    void heedAll(std::span<const int> clues, Heed heed);
    std::vector<int> cluesIn(ClueBits bits) const;
    bool addNeed(const Rival& rival);
    bool findsProof(int cell, ClueBits chosen);
    std::optional<ClueBits> extend(int cell, ClueBits chosen, ClueBits barred, int cluesLeft);

    ClueSearch search_;
    Limits limits_;
    int firstLaw_;
    std::vector<std::uint8_t> shows_;
    int nextObvious_ = 0;
    std::vector<Standing> standings_;
    bool areStandingsStale_ = false;

    std::vector<int> numbers_;
    std::vector<std::vector<Rival>> rivalsOf_;  ///< each cell, the latest last

    // Of the cell that is being proved.
    std::vector<int> met_;         ///< the clues that its rivals break
    std::vector<int> placeInMet_;  ///< of each clue, or −1
    std::vector<ClueBits> needs_;  ///< a proof has a clue from each

    int doubts_ = 0;  ///< how often it has given up on some clues, so that a step may have been missed
    std::int64_t work_ = 0;
};

}  // namespace mines
