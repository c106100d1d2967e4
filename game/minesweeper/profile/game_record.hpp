#pragma once

#include "engine/core/names.hpp"
#include "game/minesweeper/profile/attempt.hpp"
#include "game/minesweeper/rules/difficulty.hpp"

namespace mines {

enum class Outcome {
    Won,
    Lost,
    Seen,  ///< no result: only a note that the board of a chosen seed has been looked at
};

inline constexpr std::array<engine::Named<Outcome>, 3> kOutcomeNames{
    {{Outcome::Won, "won"}, {Outcome::Lost, "lost"}, {Outcome::Seen, "seen"}}};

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

/// With its newline.
std::string encodeRecord(const GameRecord& record);
/// Whether its checksum is right.
bool isSoundRecord(std::string_view line);
/// Nothing if the line is damaged, or has an outcome or a rule that only a later version knows.
std::optional<GameRecord> decodeRecord(std::string_view line);

/// "2026-03-01", in local time.
std::string dayOf(const GameRecord& record);

}  // namespace mines
