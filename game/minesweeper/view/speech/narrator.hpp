#pragma once

#include <span>

#include "game/common/ui/shell.hpp"
#include "game/common/voice.hpp"
#include "game/minesweeper/view/speech/audible_board.hpp"
#include "game/minesweeper/view/speech/speech_keys.hpp"

namespace mines {

/// Speaks the game, and exists only while speech is on. Each frame leaves a transcript. The narrator adds the board's
/// cursor to it, compares it with the one before, and says what is new.
class Narrator {
public:
    /// `shell` must outlive it. Without the name of speech-dispatcher's `library`, it only logs.
    Narrator(common::Shell& shell, const std::string& library, engine::Callback<void()> wake);
    /// Cuts off what is being said, unless that is its goodbye.
    ~Narrator();
    Narrator(const Narrator&) = delete;
    Narrator& operator=(const Narrator&) = delete;

    /// It is told of each event, whoever takes it.
    void notePress(const engine::Event& event);
    /// Says whether the event was one of its keys.
    bool takes(const engine::Event& event);
    /// In each pass of the loop, before and after its frame.
    void update();
    void speak();
    void sayGoodbye();

private:
    using Lines = std::vector<engine::Transcript::Line>;
    /// The screen in front, and the page over it.
    using Place = std::pair<const void*, const void*>;

    std::unique_ptr<AudibleBoard> frontBoard() const;
    void run(SpeechCommand command);
    void runOnBoard(SpeechCommand command, AudibleBoard& board);
    void jump(AudibleBoard& board, std::span<const Cell> round, const engine::Callback<bool(Cell)>& isWanted,
              const std::string& otherwise);
    Lines linesOfFrame();
    std::vector<std::string> newsIn(const Lines& lines, bool hasMoved) const;
    void say(std::vector<std::string> sentences, common::Voice::Turn turn);

    common::Shell& shell_;
    std::optional<common::Voice> voice_;
    engine::Transcript transcript_;
    Place place_;
    Lines heard_;                ///< of the frame before
    std::vector<Cover> covers_;  ///< of its board
    bool hasGreeted_ = false;
    bool hasExplainedPages_ = false;

    // What the player has done since that frame.
    bool wasPressed_ = false;
    std::vector<engine::Role> asked_;
    std::optional<std::vector<std::string>> answer_;
    engine::Instant lastPress_;
};

}  // namespace mines
