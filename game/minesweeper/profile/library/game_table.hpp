#pragma once

#include "engine/core/names.hpp"
#include "game/minesweeper/profile/library/games.hpp"

// Which games the table lists, and in what order.
namespace mines {

struct GameFilter {
    enum class Level { Any, Beginner, Intermediate, Expert, Custom };
    enum class RuleSet { Any, Luck, Safe, Opening, NoGuess, FairGuesses, Daily };
    enum class Result { Any, Won, Lost, Unfinished };
    enum class Flagging { Any, NoFlags, Flags };
    enum class Source { Any, Own, Imported };

    /// With both ends.
    template <class T>
    struct Range {
        T first;
        T last;
        friend bool operator==(const Range&, const Range&) = default;
    };
    /// From the first, up to but without the second. It may pass midnight.
    struct Hours {
        int from = 0;
        int until = 24;
        friend bool operator==(Hours, Hours) = default;
    };
    static constexpr int kNoLimit = 1'000'000;

    Level level = Level::Any;
    RuleSet rules = RuleSet::Any;
    Result result = Result::Any;
    Flagging flagging = Flagging::Any;
    Source source = Source::Any;
    bool starredOnly = false;
    bool withFirstClickLosses = false;
    std::optional<Range<Day>> period;  ///< in local time, like the hours
    std::optional<Hours> hours;
    std::optional<std::string> player;
    std::optional<Range<int>> threeBv;
    std::optional<Range<int>> stnb;

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

enum class GameColumn { Star, Result, Date, TimeOfDay, Level, Rules, Time, ThreeBv, Speed, Efficiency, Stnb, Player };

struct GameOrder {
    GameColumn column = GameColumn::Date;
    bool descending = true;

    /// With the best or the latest first.
    static GameOrder by(GameColumn column);
    friend bool operator==(GameOrder, GameOrder) = default;
};

/// Of equal games, the latest comes first. By time, wins come first either way.
std::vector<GameId> listGames(Database& database, const GameFilter& filter, GameOrder order);
/// How many more it would list with the games that were lost on the first click.
int countHiddenGames(Database& database, const GameFilter& filter);

/// What there is to filter by.
struct FilterChoices {
    std::vector<int> years;            ///< the latest first
    std::vector<std::string> players;  ///< with the most games first
};
FilterChoices filterChoicesOf(Database& database);

}  // namespace mines
