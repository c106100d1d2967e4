#pragma once

#include "game/minesweeper/solver/counting/knowledge.hpp"

namespace mines {

/// The unknown cells that touch a set of clues, arranged for counting.
class Frontier {
public:
    /// Cells that touch the same clues, and so are interchangeable.
    struct Box {
        std::array<Square, 8> cells;
        std::array<int, 8> clues;  ///< indices into the set of clues
        int cellCount = 0;
        int clueCount = 0;

        std::span<const Square> squares() const { return std::span(cells).first(cellCount); }
        std::span<const int> touched() const { return std::span(clues).first(clueCount); }
    };

    /// Boxes that are connected through clues: order()[first] up to order()[end].
    struct Stretch {
        int first = 0;
        int end = 0;
    };

    void build(const Knowledge& knowledge, std::span<const Square> clues);

    std::span<const Box> boxes() const { return boxes_; }
    /// Indices of boxes, in an order that leaves few clues half finished at any point.
    std::span<const int> order() const { return order_; }
    std::span<const Stretch> stretches() const { return stretches_; }
    int cellCount() const { return cellCount_; }
    /// Nothing for a cell that isn't on the frontier.
    std::optional<int> boxOf(Square square) const {
        return boxOf_[square] < 0 ? std::nullopt : std::optional(boxOf_[square]);
    }

private:
    struct ClueBoxes {
        std::array<int, 8> boxes;
        int count = 0;
        int waiting = 0;  ///< those not yet in the order
    };

    void makeBoxes(const Knowledge& knowledge, std::span<const Square> clues);
    void orderStretch(int clue, const Knowledge& knowledge, std::span<const Square> clues);
    template <class Rank>
    double orderFrom(int clue, Rank rank);
    void unorder(int first);

    std::vector<Box> boxes_;
    std::vector<int> boxOf_;
    std::vector<ClueBoxes> clues_;
    std::vector<int> order_;
    std::vector<Stretch> stretches_;
    int cellCount_ = 0;
    std::vector<int> unfinished_;
    std::vector<std::uint8_t> placed_;
};

}  // namespace mines
