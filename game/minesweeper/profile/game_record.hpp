#pragma once

#include "engine/core/names.hpp"
#include "game/minesweeper/profile/attempt.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/category.hpp"
#include "game/minesweeper/rules/difficulty.hpp"

namespace mines {

enum class Outcome { Won, Lost, Unfinished };

inline constexpr std::array<engine::Named<Outcome>, 3> kOutcomeNames{
    {{Outcome::Won, "won"}, {Outcome::Lost, "lost"}, {Outcome::Unfinished, "unfinished"}}};

/// What the statistics and the table know of a game.
struct GameRecord {
    GameId id = 0;
    Outcome outcome = Outcome::Unfinished;
    bool practice = false;  ///< it had help, or its board was known
    std::chrono::sys_seconds date = kUnknownDate;
    Setup setup;
    engine::Millis time{};
    ThreeBv threeBv;
    Clicks clicks;
    bool shared = false;   ///< as in Attempt
    bool cleared = false;  ///< the player has cleared the best times since

    /// The first click did it all.
    bool neededNoPlay() const { return threeBv.total == 1 || time.count() == 0; }

    std::optional<std::chrono::sys_seconds> knownDate() const;
    bool usedNoFlags() const { return clicks.right == 0 && setup.rules.obviousMines == ObviousMines::Left; }
    double seconds() const { return std::chrono::duration<double>(time).count(); }
    /// Solved 3BV a second. A game that took no time has none.
    std::optional<double> speed() const;
    /// Solved 3BV a click.
    double efficiency() const { return clicks.total() > 0 ? static_cast<double>(threeBv.solved) / clicks.total() : 0; }
    /// Nothing on a board that has none.
    std::optional<double> stnb() const;

    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

GameRecord recordOf(const Attempt& attempt, std::chrono::sys_seconds date);

/// "2026-03-01", in local time. A dash if it is unknown.
std::string dayOf(const GameRecord& record);

enum class NoteKind {
    Begun,        ///< so any other game on its board is practice
    GivenUp,      ///< by a restart, or by taking help
    StreakEnded,  ///< the same in a released version, which didn't count it in the win rate
};

/// Something about a game that isn't its result.
struct Note {
    NoteKind kind = NoteKind::Begun;
    GameRecord game;
    std::uint64_t field = 0;  ///< a hash of its mines
    /// They weren't dealt by its first click. Only such games make mines known: a small board has few ways to lie.
    bool minesWereGiven = false;
};

/// Dated now.
Note noteOn(const Attempt& attempt, NoteKind kind);

}  // namespace mines
