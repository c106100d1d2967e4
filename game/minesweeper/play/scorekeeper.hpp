#pragma once

#include <optional>

#include "game/minesweeper/profile/librarian.hpp"
#include "game/minesweeper/profile/library/games.hpp"

namespace mines {

/// How the game that has just ended went.
struct Result {
    GameRecord record;
    std::optional<Standing> standing;  ///< once the library has been read
    std::optional<Recap> recap;        ///< likewise
    bool kept = false;                 ///< in the library, which only a game's first ending is
};

/// Tells the library what became of games that haven't ended, and holds the result of the one on the board.
class Scorekeeper {
public:
    explicit Scorekeeper(Librarian& library);

    const std::optional<Result>& result() const { return result_; }

    /// Takes in what the library has to say of the result.
    void update();
    /// The board has been replaced, or wound back.
    void show(const Attempt& attempt);
    /// The game has just ended.
    void finish(const Result& result);

    /// So that another game on the same board is practice.
    void noteBegun(const Attempt& attempt);
    /// The library decides that anyway when a game ends. This is so that the player is told beforehand.
    void askIfBoardIsKnown(const Attempt& attempt);
    /// The answer about the game on show, once.
    OtherGame takeOtherGame();

    /// The game has been replaced, or has had help. That counts if its result would have.
    void giveUp(const Attempt& attempt);
    /// It has been brought back.
    void takeUpAgain(const Attempt& attempt);

private:
    Librarian& library_;
    std::optional<GameId> givenUp_;
    std::optional<Result> result_;
    common::Task<std::optional<Standing>> standing_;
    common::Task<Recap> recap_;
    common::Task<OtherGame> known_;
};

}  // namespace mines
