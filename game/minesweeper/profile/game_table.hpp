#pragma once

#include <memory>

#include "game/minesweeper/profile/imports/import_archive.hpp"
#include "game/minesweeper/training/daily.hpp"

namespace mines {

/// Every finished game: our own, and the imported ones.
struct AllGames {
    struct Own {
        GameRecord record;
        bool starred = false;
    };

    std::vector<Own> own;
    std::vector<ImportedGame> imported;
};

/// It points into an AllGames.
struct GameRow {
    const GameRecord* record = nullptr;
    const ImportedGame* imported = nullptr;  ///< null for one of our own
    bool starred = false;

    std::string_view player() const { return imported != nullptr ? imported->player : std::string_view(); }
};

struct GameFilter {
    enum class Level { Any, Beginner, Intermediate, Expert, Custom };
    enum class RuleSet { Any, Luck, Safe, Opening, NoGuess, FairGuesses, Daily };
    enum class Result { Any, Won, Lost };
    enum class Flagging { Any, NoFlags, Flags };
    enum class Source { Any, Own, Imported };

    struct Period {
        Day first;
        Day last;
        friend bool operator==(const Period&, const Period&) = default;
    };

    Level level = Level::Any;
    RuleSet rules = RuleSet::Any;
    Result result = Result::Any;
    Flagging flagging = Flagging::Any;
    Source source = Source::Any;
    bool starredOnly = false;
    std::optional<Period> period;  ///< in local time

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

enum class GameColumn { Star, Result, Date, Level, Rules, Time, ThreeBv, Speed, Efficiency, Player };

struct GameOrder {
    GameColumn column = GameColumn::Date;
    bool descending = true;

    /// With the best or the latest first.
    static GameOrder by(GameColumn column);
    friend bool operator==(GameOrder, GameOrder) = default;
};

/// Of equal rows, the latest comes first.
std::vector<GameRow> tableOf(const AllGames& games, const GameFilter& filter, GameOrder order);

}  // namespace mines
