#pragma once

#include <span>
#include <stop_token>

#include "game/minesweeper/profile/attempt.hpp"
#include "game/minesweeper/profile/library/library_file.hpp"
#include "game/minesweeper/training/progress.hpp"

// Lessons, drills and the figures of reviewed games.
namespace mines {

/// An entry counts once, however often it is added.
void addTrainingEntry(Database& database, const TrainingEntry& entry);
/// The same, but without what comes of a game that no longer waits for a review.
void recordTraining(Database& database, std::span<const TrainingEntry> entries);
Progress progressOf(Database& database);

/// The latest first.
std::vector<GameId> gamesToReview(Database& database);

struct GameReviews {
    std::vector<TrainingEntry> entries;
    std::vector<std::string> problems;  ///< of the replays that couldn't be read. Those games go on waiting
};

/// It stores nothing, and holds no lock while it thinks.
GameReviews reviewGames(LibraryFile& library, std::span<const GameId> ids, const std::stop_token& stop = {});

}  // namespace mines
