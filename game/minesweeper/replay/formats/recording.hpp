#pragma once

#include "game/minesweeper/replay/formats/mode.hpp"
#include "game/minesweeper/replay/replay.hpp"

// What all outside formats come down to. Their readers throw std::invalid_argument with the cause.
namespace mines {

/// The first seven have these values in RMV and EVF.
enum class MouseKind {
    Move = 1,
    LeftPress,
    LeftRelease,
    RightPress,
    RightRelease,
    MiddlePress,
    MiddleRelease,
    EarlyFlag,    ///< placed before the game began
    SecondPress,  ///< the second of left and right went down
    ShiftLeftPress,
    SwitchMarks,  ///< question marks on or off
};

struct MouseEvent {
    MouseKind kind = MouseKind::Move;
    engine::Millis at{};
    engine::Point place;  ///< pixels from the board's top left corner
};

/// A game under the classic rules, in which flags protect their cells.
struct Recording {
    engine::Size size;
    std::vector<Cell> mines;
    int cellSize = 16;
    QuestionMarks questionMarks = QuestionMarks::Off;
    std::vector<MouseEvent> events;
    Mode mode;
    bool leftClickChords = false;  ///< on an open number
    std::string player;
    bool declaresUtf8 = false;                     ///< or else the name is in an unknown encoding
    std::optional<std::chrono::sys_seconds> date;  ///< of its end, if the file says when that was
    std::optional<std::chrono::local_seconds>
        localDate;                          ///< or else what the player's clock showed, in an unknown zone
    std::optional<std::uint64_t> original;  ///< as in Credits
};

/// Checks the board, and plays the events through the classic button logic.
Replay interpret(const Recording& recording, ReplayFormat format);

/// The events that make the same game under the classic rules without question marks, within the limits that outside
/// readers set. Where a flag didn't protect its cell, extra clicks take it off first. Undone moves become clicks
/// that miss the board. Throws if the game never began, or began half open.
Recording transcribe(const Replay& replay);

Recording readAvf(std::string_view file);
Recording readRmv(std::string_view file);
Recording readEvf(std::string_view file);
Recording readMvf(std::string_view file);
Recording readRawvf(std::string_view file);
Recording readMbf(std::string_view file);

/// As our exports name their program. Their text is always UTF-8.
inline constexpr std::string_view kOurProgram = "minesweeper (SDL2)";

/// What a written file says of its origin.
struct Credits {
    std::string program;
    std::string version;
    std::uint64_t original = 0;  ///< the fingerprint of the game, whose clicks an export may have to change
};

/// These two throw std::invalid_argument for a game that never began.
std::string writeEvf(const Replay& replay, const Credits& credits);
std::string writeRawvf(const Replay& replay, const Credits& credits);
std::string writeMbf(const Replay& replay);

/// Year, month, day, hour, minute and second. Nothing unless a game can have been played then.
std::optional<std::chrono::local_seconds> localDateOf(const std::array<int, 6>& fields);
/// The same from the first six numbers in a text, which begin with the year or with the day.
std::optional<std::chrono::local_seconds> localDateIn(std::string_view text);

}  // namespace mines
