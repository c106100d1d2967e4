#pragma once

#include "game/common/ui/key_map.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// What a key, a gamepad, a button or a menu item can ask for.
// clang-format off
enum class Command {
    // On a board. The first twelve are three times the same four directions.
    Left, Right, Up, Down, FarLeft, FarRight, FarUp, FarDown, PanLeft, PanRight, PanUp, PanDown,
    ZoomIn, ZoomOut, ZoomNormal, Dig, Flag, SwitchTool, Open, Mark, Chord,
    // In a game.
    Restart, BackToGame, PlayAgain, Retry, Undo, Beginner, Intermediate, Expert, Pause, Resume,
    Hint, Odds, AutoPlay, Slower, Faster, OpenHinted, PreviousStep, NextStep, AskGuess, Why, Dismiss, Details, DismissWelcome,
    More, AcceptHelp, CloseTray, NextDaily, Reply, ProtectFlags, StartSafely,
    // In the viewer, and in training.
    Star, Export, TakeOver, StepBack, PlayPause, StepForward, ToStart, ToEnd, PreviousFinding, NextFinding, Next, Other,
    // In an editor.
    Resize, NextRow, Erase, CopyPosition, SavePosition, TryBoard,
    // In a puzzle.
    Pen, CountDown, CountWhole,
    // To somewhere else.
    Menu, ChooseGame, Statistics, Help, Daily, OpenBoard, Share, Paste, Replay, Analyse, Lesson, Tutorial, Back, Quit,
};
// clang-format on

/// What a part of a screen made of an event.
struct Click {
    bool isTaken = false;  ///< and so is no part of a move
    std::optional<Command> command;
};

using Keys = common::KeyMap<Command>;

// One table for each screen.
const Keys& gameKeys();
const Keys& viewerKeys();
const Keys& trainingKeys();
const Keys& editorKeys();
const Keys& puzzleKeys();
common::KeyPlan keyPlan();

constexpr bool isForBoard(Command command) {
    return command <= Command::Chord;
}
/// The zoom and the tool, which can be chosen in a pause too.
constexpr bool setsUpBoard(Command command) {
    return command >= Command::ZoomIn && command <= Command::SwitchTool;
}
constexpr bool walksProof(Command command) {
    return command == Command::PreviousStep || command == Command::NextStep;
}
/// One step that way; nothing unless it moves the cursor or pans.
std::optional<engine::Point> directionOf(Command command);
/// Nothing unless it chooses a level.
std::optional<BoardSpec> levelOf(Command command);

}  // namespace mines
