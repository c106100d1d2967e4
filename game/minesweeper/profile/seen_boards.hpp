#pragma once

#include <vector>

#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {

/// Which games have seen which boards. It is a flat hash table, because with std::unordered_map this alone took
/// nearly half the time of reading a long history.
class SeenBoards {
public:
    /// Notes that `game` has seen the board, and says whether any other game has.
    bool sharedWithAnother(const Setup& setup, GameId game);
    bool contains(const Setup& setup);

private:
    enum class Viewers : std::uint8_t { None, One, Several };
    struct Entry {
        std::uint64_t board = 0;  ///< a hash of its size, mines and seed
        GameId first = 0;
        Viewers viewers = Viewers::None;
    };

    Entry& entryFor(std::uint64_t board);
    void grow();

    std::vector<Entry> table_;  ///< its size is a power of two, and a quarter stays empty
    std::size_t boards_ = 0;
};

}  // namespace mines
