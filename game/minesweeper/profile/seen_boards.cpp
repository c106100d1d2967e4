#include "game/minesweeper/profile/seen_boards.hpp"

#include <algorithm>
#include <utility>

namespace mines {
namespace {

std::uint64_t hashOfBoard(const Setup& setup) {
    const auto& [width, height, mines] = setup.board;
    const std::uint64_t shape = engine::scramble(static_cast<std::uint64_t>(mines) << 16 | width << 8 | height);
    return engine::scramble(shape ^ setup.seed);
}

}  // namespace

bool SeenBoards::contains(const Setup& setup) {
    return !table_.empty() && entryFor(hashOfBoard(setup)).viewers != Viewers::None;
}

bool SeenBoards::sharedWithAnother(const Setup& setup, GameId game) {
    if (4 * boards_ >= 3 * table_.size()) grow();
    const std::uint64_t board = hashOfBoard(setup);
    Entry& entry = entryFor(board);
    if (entry.viewers == Viewers::None) {
        entry = {board, game, Viewers::One};
        ++boards_;
    }
    if (entry.first != game) entry.viewers = Viewers::Several;
    return entry.viewers == Viewers::Several;
}

SeenBoards::Entry& SeenBoards::entryFor(std::uint64_t board) {
    for (std::uint64_t at = board;; ++at) {
        Entry& entry = table_[static_cast<std::size_t>(at) & (table_.size() - 1)];
        if (entry.viewers == Viewers::None || entry.board == board) return entry;
    }
}

void SeenBoards::grow() {
    const std::size_t size = std::max<std::size_t>(64, 2 * table_.size());
    for (const Entry& entry : std::exchange(table_, std::vector<Entry>(size))) {
        if (entry.viewers != Viewers::None) entryFor(entry.board) = entry;
    }
}

}  // namespace mines
