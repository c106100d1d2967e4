#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"
#include "game/minesweeper/text/sharing_text.hpp"

namespace mines {

/// Copies a line with the board's code, and shows it. Whatever is copied goes to `output` too.
class SharePage final : public common::Page {
public:
    SharePage(const SharedBoard& board, const Duel& duel, common::Shell& shell, engine::Log output);
    /// For a game that has begun: what shows of it, without its hidden mines.
    void offer(const Position& position) { position_ = writeMine(position); }

    void copyPosition() { copy(position_); }

    void layOut(common::PageLayout& page) override;

private:
    void copy(const std::string& text);

    common::Shell& shell_;
    engine::Log output_;
    std::string code_;
    std::string ptt_;
    std::string position_;
    std::string line_;
    std::string copied_;
    engine::ClipboardReach reach_ = engine::ClipboardReach::Desktop;
};

}  // namespace mines
