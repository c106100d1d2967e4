#pragma once

#include "engine/core/synth.hpp"
#include "game/minesweeper/play/preferences.hpp"
#include "game/minesweeper/play/puzzle_book.hpp"
#include "game/minesweeper/play/puzzle_maker.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_board.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_side.hpp"
#include "game/minesweeper/view/speech/audible_board.hpp"
#include "game/minesweeper/view/tray.hpp"

namespace mines {

/// The puzzle scene. It owns the attempt and its board, and passes input between them.
class PuzzleScreen final : public common::Screen, public Audible {
public:
    /// Whatever is copied goes to `output` too.
    PuzzleScreen(OpenedPuzzle opened, PuzzleBook& book, PuzzleMaker& maker, Preferences& preferences,
                 common::Shell& shell, Navigation& navigation, const Theme& theme, engine::Speaker& speaker,
                 engine::Callback<void()> wake, engine::Log output);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override {
        if (confettiAge_) ++*confettiAge_;
    }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override;
    void onMenu(common::MenuState state) override;
    common::Meaning meaningAt(engine::Point point) const override;
    common::Meaning meaningOf(const common::Trigger& trigger) const override;
    common::ShellPlaces shellPlaces() const override { return layout().shell; }
    std::unique_ptr<AudibleBoard> audibleBoard() override;

    const PuzzleAttempt& attempt() const { return attempt_; }
    const PuzzleBoard& board() const { return board_; }
    const StepPanel& proof() const { return proof_; }
    const Tray& tray() const { return tray_; }
    const std::optional<puzzles::PuzzleHint>& hint() const { return hint_; }
    PuzzleLayout layout() const;
    Status words() const;
    void finishThinking() { worker_.drain(); }

private:
    struct Slip {
        int cell = 0;
        Known claimed = Known::Safe;
        puzzles::Settled counterexample;
    };

    /// A button, or the counter of a clue.
    using Spot = std::variant<Command, int>;

    const puzzles::Puzzle& puzzle() const { return attempt_.puzzle(); }
    std::optional<Command> mainCommand() const;
    std::optional<Spot> spotAt(engine::Point point) const;
    bool canRun(Command command) const;
    void run(Command command);
    void play(std::optional<PuzzleClaim> claim);
    void askForHint();
    void takeHint(std::optional<puzzles::PuzzleHint> hint);
    void goOn();
    void share();
    void showMore();
    void dismiss();
    void noteChange(const puzzles::Settled& before);
    Counting counting() const;
    std::optional<int> pointedClue() const;
    std::vector<int> litClues() const;
    void transcribeWords(engine::Transcript& transcript) const;
    void transcribeBoard(engine::Transcript& transcript) const;
    void drawBoard(engine::Canvas& canvas) const;
    void drawButtons(engine::Canvas& canvas, const PuzzleLayout& places) const;

    PuzzleBook& book_;
    PuzzleMaker& maker_;
    Preferences& preferences_;
    common::Shell& shell_;
    Navigation& navigation_;
    const Theme& theme_;
    engine::Speaker& speaker_;
    engine::Log output_;

    PuzzleAttempt attempt_;
    PuzzleInks inks_;
    PuzzleBoard board_;
    PuzzleProofPanel proof_{shell_};
    Tray tray_{puzzleKeys(), shell_};
    common::ClickTracker<Spot> pointer_;
    std::optional<int> pointedCounter_;

    int lastCell_ = 0;  ///< that was played
    bool usesPen_ = false;
    std::optional<Slip> slip_;
    std::optional<puzzles::PuzzleHint> hint_;  ///< its clues are lit, until its proof is asked for
    bool needsGuess_ = false;
    std::optional<int> confettiAge_;

    common::Worker worker_;
    common::Task<std::optional<puzzles::PuzzleHint>> hinting_;
    common::Task<std::optional<bool>> checking_;
};

}  // namespace mines
