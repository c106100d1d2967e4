#pragma once

#include <map>

#include "game/minesweeper/play/puzzle_attempt.hpp"
#include "game/minesweeper/profile/librarian.hpp"
#include "game/minesweeper/profile/library/puzzles.hpp"

namespace mines {

/// The puzzles that the player has begun, as the library has them.
class PuzzleBook {
public:
    explicit PuzzleBook(Librarian& library);

    /// For when a backup may have been imported.
    void reload();

    /// Where the player left it, or afresh if that attempt was finished.
    PuzzleAttempt attemptAt(OpenedPuzzle opened) const;
    void keep(const PuzzleAttempt& attempt);

    /// Nothing if it was never begun.
    std::optional<PuzzleStanding> standingOf(const OpenedPuzzle& opened) const { return standingBy(keyOf(opened)); }
    std::optional<PuzzleStanding> standingAt(puzzles::Place place) const { return standingBy(keyOf(place)); }
    static int solvedInChapters(const std::vector<KeptPuzzle>& kept);
    /// The latest first.
    std::vector<OpenedPuzzle> unfinished() const;
    /// That of the latest endless puzzle.
    std::optional<puzzles::Recipe> lastRecipe() const;
    /// The first that isn't solved, from the chapter of the latest that was played. Nothing once all are.
    std::optional<puzzles::Place> nextPlace() const;

private:
    static std::string keyOf(puzzles::Place place);
    static std::string keyOf(const OpenedPuzzle& opened);
    static std::optional<puzzles::Place> placeBy(std::string_view key);
    static std::optional<OpenedPuzzle> reopen(const KeptPuzzle& kept);
    std::optional<PuzzleStanding> standingBy(const std::string& key) const;

    Librarian& library_;
    std::vector<KeptPuzzle> kept_;  ///< the latest first
    std::vector<std::string>
        playedKeys_;  ///< since the start. For these we know better than a library that can't be written
};

OpenedPuzzle openedAt(puzzles::Place place);
std::vector<puzzles::Place> allPlaces();

}  // namespace mines
