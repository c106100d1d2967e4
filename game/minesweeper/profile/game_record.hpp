#pragma once

#include "engine/core/names.hpp"
#include "game/minesweeper/profile/attempt.hpp"
#include "game/minesweeper/rules/difficulty.hpp"

namespace mines {

enum class Outcome {
    Won,
    Lost,
    Seen,  ///< no result: a board has been looked at, or the line has a note
};

inline constexpr std::array<engine::Named<Outcome>, 3> kOutcomeNames{
    {{Outcome::Won, "won"}, {Outcome::Lost, "lost"}, {Outcome::Seen, "seen"}}};

/// What a line without a result says about the games of its category.
enum class Note {
    None,
    StreakEnded,    ///< its game was given up, or got help, while under way
    StreakResumed,  ///< that game has been brought back
    BestCleared,
    BestRestored,
};

/// One line of the history.
struct GameRecord {
    GameId id = 0;
    Outcome outcome = Outcome::Seen;
    bool practice = false;
    std::chrono::sys_seconds date;
    Setup setup;
    engine::Millis time{};
    ThreeBv threeBv;
    Clicks clicks;
    Note note = Note::None;

    /// The first click did it all.
    bool neededNoPlay() const { return threeBv.total == 1 || time.count() == 0; }

    bool usedNoFlags() const { return clicks.right == 0 && setup.rules.obviousMines == ObviousMines::Left; }
    double seconds() const { return std::chrono::duration<double>(time).count(); }
    /// Solved 3BV a second. A game that took no time has none.
    std::optional<double> speed() const {
        return time.count() > 0 ? std::optional(threeBv.solved / seconds()) : std::nullopt;
    }
    /// Solved 3BV a click.
    double efficiency() const { return clicks.total() > 0 ? static_cast<double>(threeBv.solved) / clicks.total() : 0; }

    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

/// Dated now. The outcome is Seen unless the game is over.
GameRecord recordOf(const Attempt& attempt);

/// Dated now.
GameRecord noteOn(const Setup& setup, Note note, GameId id = 0);

/// The line without its checksum. Reading throws std::invalid_argument and common::NewerFile.
std::string wordsOfRecord(const GameRecord& record);
GameRecord recordFromWords(std::string_view words);
/// With its newline.
std::string encodeRecord(const GameRecord& record);
/// Nothing if the line is damaged, or has an outcome or a rule that only a later version knows.
std::optional<GameRecord> decodeRecord(std::string_view line);

/// "2026-03-01", in local time.
std::string dayOf(const GameRecord& record);

}  // namespace mines
