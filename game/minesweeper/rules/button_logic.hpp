#pragma once

#include "game/minesweeper/rules/board.hpp"

namespace mines {

enum class ButtonInput {
    LeftPress,
    ShiftLeftPress,  ///< its release is a chord
    LeftRelease,
    RightPress,
    RightRelease,
    MiddlePress,
    MiddleRelease,
    SecondPress,  ///< the second of left and right went down; some replay formats don't say which
};

/// Clicks as competitive players count them: whether or not they achieve anything.
struct Clicks {
    int left = 0;
    int right = 0;
    int chord = 0;

    static constexpr Clicks of(Action action) {
        return {action == Action::Open ? 1 : 0, action == Action::Mark ? 1 : 0, action == Action::Chord ? 1 : 0};
    }
    constexpr int total() const { return left + right + chord; }
    constexpr Clicks& operator+=(Clicks more) {
        return *this = {left + more.left, right + more.right, chord + more.chord};
    }
    friend constexpr bool operator==(Clicks, Clicks) = default;
};

/// What some input came to.
struct Gesture {
    std::optional<Move> move;
    Clicks clicks;  ///< to add to the game's count; a right click is taken back when it turns out to begin a chord

    friend bool operator==(const Gesture&, const Gesture&) = default;
};

inline Gesture markAt(Cell cell) {
    return {Move{Action::Mark, cell}, {.right = 1}};
}

/// Off the board it is nothing, not even a click.
Gesture chordAt(std::optional<Cell> cell);

/// A plain click: opens a covered cell, and chords on an open one.
Gesture digAt(Cell cell, const Board& board);

/// Which cells look pressed.
enum class Pressing { Nothing, OneCell, Neighbourhood };

/// The classic button logic: mark on press, open on release, and chord on the first release of both buttons.
class ButtonLogic {
public:
    /// `cell` is nothing off the board.
    Gesture feed(ButtonInput input, std::optional<Cell> cell, const Board& board);
    Pressing pressing() const;
    bool isMiddleDown() const { return middleDown_; }

private:
    enum class State {
        Up,
        Left,
        LeftSpent,  ///< a chord has just been ended by releasing the right button
        Right,      ///< the press marked a cell, or a chord has just been ended by releasing the left button
        RightIdle,  ///< the press was on an open cell or off the board
        Both,
        BothIdle,  ///< reached from RightIdle
    };

    void pressLeft();
    Gesture pressRight(std::optional<Cell> cell, const Board& board);
    Gesture releaseLeft(std::optional<Cell> cell);
    Gesture releaseRight(std::optional<Cell> cell);
    Gesture endChord(std::optional<Cell> cell, State next);

    State state_ = State::Up;
    bool middleDown_ = false;
    bool shift_ = false;
};

}  // namespace mines
