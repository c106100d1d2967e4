#include "game/minesweeper/view/commands.hpp"

#include <array>
#include "game/minesweeper/view/command_names.hpp"

#include "game/minesweeper/view/speech/speech_keys.hpp"

namespace mines {
namespace {

using common::trLater;
using Pad = engine::PadButton;
constexpr auto kShift = engine::Modifier::Shift;
constexpr auto kControl = engine::Modifier::Control;
constexpr auto kRepeats = common::Repeat::WhileHeld;

/// The rows that every screen with a board has.
Keys viewKeys() {
    return {{Command::PanLeft, "", {{SDLK_LEFT, kShift}}, kRepeats},
            {Command::PanRight, "", {{SDLK_RIGHT, kShift}}, kRepeats},
            {Command::PanUp, "", {{SDLK_UP, kShift}}, kRepeats},
            {Command::PanDown, "", {{SDLK_DOWN, kShift}}, kRepeats},
            {Command::ZoomIn, "", {SDLK_PLUS, SDLK_EQUALS, SDLK_KP_PLUS}, kRepeats},
            {Command::ZoomOut, "", {SDLK_MINUS, SDLK_KP_MINUS}, kRepeats},
            {Command::ZoomNormal, "", {SDLK_0}}};
}

/// The same, for a board that is played.
Keys playKeys() {
    return viewKeys().with({{Command::Left, "", {SDLK_LEFT, Pad::Left}, kRepeats},
                            {Command::Right, "", {SDLK_RIGHT, Pad::Right}, kRepeats},
                            {Command::Up, "", {SDLK_UP, Pad::Up}, kRepeats},
                            {Command::Down, "", {SDLK_DOWN, Pad::Down}, kRepeats},
                            {Command::FarLeft, "", {{SDLK_LEFT, kControl}}, kRepeats},
                            {Command::FarRight, "", {{SDLK_RIGHT, kControl}}, kRepeats},
                            {Command::FarUp, "", {{SDLK_UP, kControl}}, kRepeats},
                            {Command::FarDown, "", {{SDLK_DOWN, kControl}}, kRepeats},
                            {Command::Open, "", {SDLK_SPACE, SDLK_RETURN, Pad::A}},
                            {Command::Mark, "", {SDLK_f, Pad::X}},
                            {Command::Chord, "", {SDLK_c}}});
}

/// While a proof of several steps shows, these come before the keys that they share.
Keys proofKeys() {
    return {{Command::PreviousStep, trLater("Previous"), {SDLK_LEFT, Pad::Left}},
            {Command::NextStep, trLater("Next"), {SDLK_RIGHT, Pad::Right}},
            {Command::OpenHinted, trLater("Open it"), {SDLK_h, Pad::Y}}};
}

}  // namespace

const Keys& gameKeys() {
    static const Keys kKeys =
        Keys{
            {Command::BackToGame, trLater("Back to game"), {SDLK_r, SDLK_F2, Pad::Back}},
            {Command::Restart, trLater("New game"), {SDLK_r, SDLK_F2, Pad::Back}},
            {Command::NextDaily, trLater("Next daily board"), {SDLK_n, Pad::A}},
            {Command::Reply, trLater("Reply"), {{SDLK_c, kControl}}},
            {Command::ProtectFlags, trLater("Protect flags"), {SDLK_y}},
            {Command::StartSafely, trLater("Use Safe start"), {SDLK_y, Pad::X}},
            {Command::AcceptHelp, trLater("Yes, go ahead"), {}},
            {Command::CloseTray, trLater("No, keep playing"), {}},
            {Command::PlayAgain, "", {Pad::A}},
            {Command::Retry, trLater("Same board"), {{SDLK_r, kShift}}},
            {Command::Undo, trLater("Undo"), {{SDLK_z, kControl}, Pad::LeftShoulder}},
            {Command::Beginner, trLater("Beginner"), {SDLK_1}},
            {Command::Intermediate, trLater("Intermediate"), {SDLK_2}},
            {Command::Expert, trLater("Expert"), {SDLK_3}},
            {Command::Pause, trLater("Pause"), {SDLK_p, SDLK_PAUSE}},
            {Command::Resume, "", {SDLK_SPACE, SDLK_RETURN, Pad::A}},
            {Command::Hint, trLater("Hint"), {SDLK_h, Pad::Y}},
            {Command::Odds, trLater("Odds"), {SDLK_o, Pad::RightShoulder}},
            {Command::AutoPlay, trLater("Auto-play"), {SDLK_a}},
            {Command::Slower, trLater("Slower"), {SDLK_PAGEDOWN}},
            {Command::Faster, trLater("Faster"), {SDLK_PAGEUP}},
            {Command::AskGuess, trLater("Must I guess?"), {SDLK_g}},
            {Command::Why, trLater("Why?"), {SDLK_w, Pad::X}},
            {Command::Dismiss, "", {SDLK_BACKSPACE, Pad::B}},
            {Command::More, trLater("More"), {SDLK_m, Pad::B}},
            {Command::Details, trLater("Details"), {SDLK_TAB, Pad::RightShoulder}},
            {Command::SwitchTool, trLater("Dig or flag"), {SDLK_t}},
            {Command::Dig, trLater("Dig"), {}},
            {Command::Flag, trLater("Flag"), {}},
            {Command::DismissWelcome, "", {}},
            {Command::Menu, trLater("Menu"), {SDLK_ESCAPE, Pad::Start}},
            {Command::ChooseGame, trLater("Level"), {SDLK_l}},
            {Command::Statistics, trLater("Your games"), {SDLK_s}},
            {Command::Help, trLater("How to play"), {SDLK_F1}},
            {Command::Daily, trLater("Calendar"), {{SDLK_d, kControl}}},
            {Command::OpenBoard, trLater("Open"), {{SDLK_o, kControl}}},
            {Command::Share, trLater("Share"), {{SDLK_c, kControl}}},
            {Command::Paste, trLater("Paste"), {{SDLK_v, kControl}}},
            {Command::Replay, trLater("Review"), {SDLK_v, Pad::Y}},
            {Command::Analyse, trLater("Analyse"), {{SDLK_a, kControl}}},
            {Command::Lesson, trLater("Lesson"), {SDLK_k}},
            {Command::Tutorial, trLater("New to Minesweeper?"), {SDLK_n}},
        }
            .with(proofKeys())
            .with(playKeys())
            .named(kCommandNames);
    return kKeys;
}

const Keys& viewerKeys() {
    static const Keys kKeys =
        viewKeys()
            .with({
                {Command::PreviousStep, trLater("Previous"), {SDLK_UP, Pad::Up}},
                {Command::NextStep, trLater("Next"), {SDLK_DOWN, Pad::Down}},
                {Command::Back, trLater("Back"), {SDLK_ESCAPE, Pad::B}},
                {Command::Star, "", {SDLK_s, Pad::X}},
                {Command::Details, trLater("Details"), {SDLK_TAB, Pad::Start}},
                {Command::Share, trLater("Share"), {{SDLK_c, kControl}}},
                {Command::Paste, "", {{SDLK_v, kControl}}},
                {Command::Export, trLater("Export"), {SDLK_e}},
                {Command::Analyse, trLater("Analyse"), {SDLK_a, {SDLK_a, kControl}, Pad::Back}},
                {Command::TakeOver, trLater("Play from here"), {SDLK_RETURN, Pad::Y}},
                {Command::StepBack, "", {SDLK_LEFT, Pad::Left}, kRepeats},
                {Command::PlayPause, "", {SDLK_SPACE, SDLK_p, Pad::A}},
                {Command::StepForward, "", {SDLK_RIGHT, Pad::Right}, kRepeats},
                {Command::ToStart, "", {SDLK_HOME, SDLK_r}},
                {Command::ToEnd, "", {SDLK_END}},
                {Command::Slower, trLater("Slower"), {SDLK_DOWN, SDLK_PAGEDOWN, Pad::Down}},
                {Command::Faster, trLater("Faster"), {SDLK_UP, SDLK_PAGEUP, Pad::Up}},
                {Command::PreviousFinding, trLater("Previous finding"), {SDLK_b, Pad::LeftShoulder}},
                {Command::NextFinding, trLater("Next finding"), {SDLK_n, Pad::RightShoulder}},
                {Command::Lesson, trLater("Lesson"), {SDLK_k}},
                {Command::Help, "", {SDLK_F1}},
            })
            .named(kCommandNames);
    return kKeys;
}

const Keys& trainingKeys() {
    static const Keys kKeys = proofKeys()
                                  .with({
                                      {Command::Back, trLater("Back"), {SDLK_ESCAPE, Pad::B}},
                                      {Command::Hint, trLater("Hint"), {SDLK_h, Pad::Y}},
                                      {Command::Next, "", {SDLK_RETURN, SDLK_SPACE, Pad::A}},
                                      {Command::Other, "", {SDLK_k, Pad::X}},
                                  })
                                  .with(playKeys())
                                  .named(kCommandNames);
    return kKeys;
}

const Keys& editorKeys() {
    static const Keys kKeys =
        Keys{
            {Command::PreviousStep, trLater("Previous"), {SDLK_LEFT, Pad::Left}},
            {Command::NextStep, trLater("Next"), {SDLK_RIGHT, Pad::Right}},
            {Command::Back, trLater("Back"), {SDLK_ESCAPE, Pad::B}},
            {Command::NextRow, "", {SDLK_RETURN, SDLK_KP_ENTER}, kRepeats},
            {Command::Erase, "", {SDLK_BACKSPACE}, kRepeats},
            {Command::Open, "", {SDLK_SPACE, Pad::A}, kRepeats},
            {Command::SwitchTool, "", {SDLK_t, Pad::RightShoulder}},
            {Command::Undo, trLater("Undo"), {{SDLK_z, kControl}, Pad::LeftShoulder}, kRepeats},
            {Command::Resize, trLater("Size"), {SDLK_s, Pad::Back}},
            {Command::Hint, trLater("Best move"), {SDLK_h, Pad::Y}},
            {Command::Why, "", {SDLK_w}},
            {Command::Odds, trLater("Odds"), {SDLK_o}},
            {Command::More, trLater("More"), {SDLK_m, Pad::Start}},
            {Command::TakeOver, trLater("Play from here"), {SDLK_p}},
            {Command::TryBoard, trLater("Try it"), {SDLK_p}},
            {Command::CopyPosition, trLater("Copy"), {{SDLK_c, kControl}}},
            {Command::Share, trLater("Share"), {{SDLK_c, kControl}}},
            {Command::SavePosition, trLater("Save"), {{SDLK_s, kControl}}},
            {Command::Paste, trLater("Paste"), {{SDLK_v, kControl}}},
            {Command::Help, trLater("How to play"), {SDLK_F1}},
        }
            .with(playKeys())
            .named(kCommandNames);
    return kKeys;
}

const Keys& puzzleKeys() {
    static const Keys kKeys =
        Keys{
            {Command::PreviousStep, trLater("Previous"), {SDLK_LEFT, Pad::Left}},
            {Command::NextStep, trLater("Next"), {SDLK_RIGHT, Pad::Right}},
            {Command::OpenHinted, trLater("Make that move"), {SDLK_h, Pad::Y}},
            {Command::Next, trLater("Next"), {SDLK_RETURN, SDLK_SPACE, Pad::A}},
            {Command::Resume, trLater("Try again"), {SDLK_RETURN, SDLK_SPACE, Pad::A}},
            {Command::Dismiss, "", {SDLK_BACKSPACE, SDLK_ESCAPE, Pad::B}},
            {Command::Back, trLater("Back"), {SDLK_ESCAPE, Pad::B}},
            {Command::Undo, trLater("Undo"), {{SDLK_z, kControl}, Pad::LeftShoulder}, kRepeats},
            {Command::Pen, trLater("Pen"), {SDLK_p, Pad::RightShoulder}},
            {Command::Hint, trLater("Hint"), {SDLK_h, Pad::Y}},
            {Command::More, trLater("More"), {SDLK_m, Pad::Start}},
            {Command::CountDown, trLater("Count down"), {SDLK_n}},
            {Command::CountWhole, trLater("Don't count down"), {SDLK_n}},
            {Command::Retry, trLater("Start again"), {SDLK_r}},
            {Command::Share, trLater("Share"), {{SDLK_c, kControl}}},
            {Command::Paste, "", {{SDLK_v, kControl}}},
            {Command::Help, trLater("How to play"), {SDLK_F1}},
            {Command::SwitchTool, "", {SDLK_t}},
            {Command::Dig, trLater("Dig"), {}},
            {Command::Flag, trLater("Flag"), {}},
        }
            .with(playKeys())
            .named(kCommandNames);
    return kKeys;
}

std::optional<engine::Point> directionOf(Command command) {
    constexpr std::array<engine::Point, 4> kWays{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return command <= Command::PanDown ? std::optional(kWays[static_cast<int>(command) % 4]) : std::nullopt;
}

std::optional<BoardSpec> levelOf(Command command) {
    if (command == Command::Beginner) return kBeginner;
    if (command == Command::Intermediate) return kIntermediate;
    return command == Command::Expert ? std::optional(kExpert) : std::nullopt;
}

common::KeyPlan keyPlan() {
    common::KeyPlan plan{
        actionsOf(kCommandNames),
        {gameKeys().table(), viewerKeys().table(), trainingKeys().table(), editorKeys().table(), puzzleKeys().table()}};
    addSpeechKeys(plan);
    return plan;
}

}  // namespace mines
