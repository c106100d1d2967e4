#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/names.hpp"
#include "game/minesweeper/solver/counting/counter.hpp"
#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// What a move that opens cells was, by what could be seen before it.
enum class Judgement {
    Certain,
    ForcedGuess,    ///< nothing was safe, or nothing could ever have decided it
    NeedlessGuess,  ///< something was safe, and might have
    Blunder,        ///< it was bound to hit a mine
    Uncounted,      ///< too hard to say
};

/// As JSON and logs give them.
inline constexpr std::array<engine::Named<Judgement>, 5> kJudgementNames{{{Judgement::Certain, "certain"},
                                                                          {Judgement::ForcedGuess, "forced_guess"},
                                                                          {Judgement::NeedlessGuess, "needless_guess"},
                                                                          {Judgement::Blunder, "blunder"},
                                                                          {Judgement::Uncounted, "uncounted"}}};

struct Verdict {
    Judgement judgement = Judgement::Certain;
    double risk = 0;        ///< that any cell which the move opened directly was a mine
    double lowestRisk = 0;  ///< of any covered cell; under fair or strict guessing, of any in its region
    /// Of a chord, the flags that it counted on and that weren't certain. They are the cause of its risk.
    std::vector<Cell> guessedFlags;
    Guessing guessing = Guessing::Luck;

    /// It was forced although other cells were safe.
    bool wasUndecidable() const { return judgement == Judgement::ForcedGuess && lowestRisk == 0; }
    /// Whether the outcome was left to chance.
    bool tookItsChance() const {
        if (judgement == Judgement::ForcedGuess) return guessing == Guessing::Luck;
        return judgement == Judgement::NeedlessGuess && (guessing == Guessing::Luck || guessing == Guessing::Fair);
    }
};

/// What a move stakes.
struct Targets {
    std::vector<Cell> cells;  ///< those that it opens itself, before any chain
    std::vector<Cell> flags;  ///< those that a chord counts on
};

Targets targetsOf(Move move, const Board& board);
/// Its targets, but none for a chord that would do nothing, or only set flags.
std::vector<Cell> cellsOpenedBy(Move move, const Board& board);

/// The one judge of moves, for the line after a loss and for the coach.
///
/// The risk of a move is the share of all arrangements that have a mine under any of its targets. That isn't the sum
/// or the greatest of their chances, since they depend on each other. So it counts twice: the arrangements that fit
/// the position, and those that also leave every target free.
class Judge {
public:
    /// Under fair or strict guessing, only a safe cell in its own region makes a guess needless.
    explicit Judge(const Position& position, Guessing guessing = Guessing::Luck);

    /// A cell has been opened since.
    void see(Cell cell, int number) { knowledge_.reveal(knowledge_.squareOf(cell), number); }
    Verdict judge(const Targets& targets);

    /// A measure of all the counting done so far.
    std::int64_t effort() const { return counter_.effort(); }
    /// From now on, moves that would need a count are left uncounted.
    void stopCounting() { counts_ = false; }

private:
    Fact factOf(Cell cell) const { return knowledge_.fact(knowledge_.squareOf(cell)); }
    bool areSafe(std::span<const Cell> cells) const;
    double lowestRisk(std::span<const Cell> targets) const;
    std::optional<double> riskOf(std::span<const Cell> cells);

    Knowledge knowledge_;
    Guessing guessing_;
    Counter counter_;
    bool counts_ = true;
};

struct BetterMove {
    Cell cell;
    double risk = 0;
};

/// What should have been opened instead of `played`, which had this verdict: the nearest safe cell, or a guess that
/// was clearly better. Nothing if the move was as good as any.
std::optional<BetterMove> betterMoveThan(Cell played, const Verdict& verdict, const Position& before);

}  // namespace mines
