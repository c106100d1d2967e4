#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/training/daily.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/home.hpp"

// Which game is in play, which waits, and that none under way is ever lost.
namespace mines {
namespace {

constexpr Day kMonday{std::chrono::year{2024} / 1 / 1};
constexpr Rules kOpening{StartRule::Opening};

/// A game without a window, which can be quit and started again.
struct Sitter : GameInPlay::Listener {
    Sitter() { start(); }
    void onNewBoard() override {}
    void onAnalysis(const Position& /*position*/) override {}
    void onMove(Move /*move*/, std::span<const Cell> /*changed*/) override {}

    void start() {
        game.reset();
        profile.emplace(
            home.folders(), [](std::string_view) {}, [] {});
        preferences.emplace(Settings{kBeginner, kOpening}, *profile);
        game.emplace(
            Launch{.seed = seed += 1000, .resume = true}, *preferences, *profile, *this, [this] { return now; },
            [](std::string_view) {}, [] {});
        game->setWatched(true);
        game->setPaused(false);
    }
    const Session& session() const { return game->session(); }
    GameId id() const { return session().gameId(); }
    bool isUnderWay() const {
        return !game->board().isOver() && !game->board().isUntouched() && session().origin() != Origin::Replay;
    }
    void think() {
        now += 1s;
        game->assistant().finishThinking();
        game->update();
        game->autosave();
    }
    void insistOn(Help help) {
        game->askFor(help);
        if (game->warning()) game->askFor(help);
    }

    /// Opens the first cell that is safe, or the first that isn't.
    void dig(bool mine = false) {
        const Board& board = game->board();
        if (board.isOver()) return;
        Cell cell = session().game().knownStart().value_or(Cell{4, 4});
        if (board.phase() == Phase::Playing)
            cell = cellsWhere(board.size(), [&](Cell c) {
                       return !board.isOpen(c) && board.field()->isMine(c) == mine;
                   }).at(0);
        game->play(digAt(cell, board));
        think();
    }
    static SharedBoard friendsBoard(Seed number) {
        const Setup setup{kBeginner, kOpening, number};
        Game dealt(GameLog{setup});
        dealt.play(digAt({4, 4}, dealt.board()), {});
        return sharedBoardOf(dealt);
    }
    static Replay someReplay() { return replayOf(decodeGame(fixture("v1.save"), GameFileKind::Save).attempt, {}); }

    /// The games that a start after a kill would find.
    std::set<GameId> onDisk() {
        think();
        profile->flush();
        std::set<GameId> ids;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(home.folders().data / "games", ignored)) {
            if (entry.path().extension() == ".save")
                ids.insert(decodeGame(contentsOf(entry.path()), GameFileKind::Save).attempt.id);
        }
        return ids;
    }

    TestHome home;
    engine::Instant now;
    Seed seed = 0;
    std::optional<Profile> profile;
    std::optional<Preferences> preferences;
    std::optional<GameInPlay> game;
};

void make(Session::Change change, Sitter& player, int variety = 0) {
    switch (change) {
        case Session::Change::Restart: return player.game->restart();
        case Session::Change::Retry: return player.game->retry();
        case Session::Change::Level:
            return player.game->choose(Category::of({variety % 2 == 0 ? kIntermediate : kBeginner, kOpening}));
        case Session::Change::SharedBoard: return player.game->open(Sitter::friendsBoard(77 + variety));
        case Session::Change::DailyBoard:
            return player.game->open(dailyBoardOf({kMonday, kDailyLevels[1 - variety % 2]}));
        case Session::Change::TakeOver: return player.game->takeOver(Sitter::someReplay(), 2);
    }
}

}  // namespace

TEST_CASE("changes of game: the table") {
    using enum Session::Change;
    struct Row {
        Session::Change change;
        bool gameWaits;  ///< even after a move in the next
        bool dailyWaits;
        bool undoLeadsBack;
    };
    for (const Row row :
         {Row{Restart, false, true, true}, Row{Retry, false, false, true}, Row{Level, true, true, true},
          Row{SharedBoard, true, true, true}, Row{DailyBoard, true, true, true}, Row{TakeOver, true, true, false}}) {
        for (const bool daily : {false, true}) {
            INFO("change ", static_cast<int>(row.change), ", from a daily board: ", daily);
            Sitter player;
            if (daily) player.game->open(dailyBoardOf({kMonday, kBeginner}));
            player.dig();
            const GameId first = player.id();
            make(row.change, player);
            REQUIRE(player.id() != first);
            CHECK(player.onDisk().contains(first));
            player.insistOn(Help::Undo);
            CHECK(row.undoLeadsBack == (player.id() == first));
            make(row.change, player);
            player.dig();
            CHECK(player.onDisk().contains(first) == (daily ? row.dailyWaits : row.gameWaits));
        }
    }
}

TEST_CASE_FIXTURE(Sitter, "changes of game: a daily game waits through a restart, also after a hint or a Retry") {
    game->open(dailyBoardOf({kMonday, kBeginner}));
    dig();
    const GameId daily = id();
    SUBCASE("H") {
        insistOn(Help::Hint);
    }
    SUBCASE("Shift+R") {
        game->retry();
    }
    game->restart();
    dig();
    start();
    game->open(dailyBoardOf({kMonday, kBeginner}));
    CHECK(id() == daily);
}

TEST_CASE_FIXTURE(Sitter,
                  "changes of game: Same board before any cell is open takes off the flags, and costs nothing") {
    SharedBoard daily = dailyBoardOf({kMonday, kBeginner});
    daily.timeToBeat = 99s;
    game->open(daily);
    game->play({Move{Action::Mark, {0, 0}}});
    game->askFor(Help::SameBoard);
    CHECK(game->board().isUntouched());
    dig();
    CHECK_FALSE(session().isPractice());
    CHECK(session().hasChallengeToWin());
}

TEST_CASE_FIXTURE(Sitter, "changes of game: a challenge on a hand-laid board goes on when its message comes again") {
    SharedBoard laid = sharedBoardOf(friendsBoard(3).field);
    laid.timeToBeat = 99s;
    game->open(laid);
    dig();
    const GameId begun = id();
    game->open(laid);
    CHECK(id() == begun);
    CHECK(session().hasChallengeToWin());
    CHECK(game->wouldBeHelpedBy(positionOf(game->board())));
}

TEST_CASE_FIXTURE(Sitter, "changes of game: its level brings the waiting game back from another game of its kind") {
    dig();
    const GameId own = id();
    SUBCASE("from a replay") {
        game->takeOver(replayOf({.game = session().game()}, {}), 1);
    }
    SUBCASE("from a friend") {
        game->open(friendsBoard(3));
    }
    dig();
    const GameId other = id();
    game->startLevel(kBeginner);
    CHECK(id() == own);
    CHECK(onDisk() == std::set{own, other});
}

TEST_CASE_FIXTURE(Sitter, "changes of game: the way back outlasts one finished board from elsewhere after another") {
    dig();
    const GameId own = id();
    game->open(dailyBoardOf({kMonday, kBeginner}));
    for (const auto change : {Session::Change::DailyBoard, Session::Change::Retry, Session::Change::SharedBoard}) {
        dig();
        dig(true);
        make(change, *this);
    }
    dig();
    dig(true);
    game->restart();
    CHECK(id() == own);
}

namespace {

/// The only way to give a game up: Retry, or Restart unless it is a daily one, and then a move in the next game.
struct ReplacedGame {
    GameId id = 0;
    bool isDaily = false;
};

void act(Sitter& player, int roll, int variety, std::optional<ReplacedGame>& replaced) {
    const GameId before = player.id();
    if (roll < 8) {
        const auto change = static_cast<Session::Change>(roll < 6 ? roll : roll - 6);
        if (player.isUnderWay()) replaced = {before, dayOfDaily(player.game->board().setup()).has_value()};
        const bool replaces =
            change == Session::Change::Retry || (change == Session::Change::Restart && replaced && !replaced->isDaily);
        make(change, player, variety);
        if (!replaces && player.id() != before) replaced.reset();
    } else if (roll < 10) {
        player.insistOn(Help::Undo);
    } else if (roll < 12) {
        if (!player.game->board().isOver()) player.insistOn(Help::Hint);
    } else if (roll < 13) {
        player.start();
        replaced.reset();
    } else {
        player.dig(roll == 19);
    }
}

}  // namespace

TEST_CASE("changes of game: in any mix of them, with hints and reloads, no game under way is lost") {
    int mostWaiting = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        engine::Random random(seed);
        Sitter player;
        std::set<GameId> owed;
        std::optional<ReplacedGame> replaced;
        for (int turn = 0; turn < 150; ++turn) {
            const int roll = random.below(20);
            INFO("seed ", seed, ", turn ", turn, ", roll ", roll);
            const GameId before = player.id();
            const std::size_t movesBefore = player.session().game().moves().size();
            act(player, roll, random.below(4), replaced);
            const std::set<GameId> kept = player.onDisk();
            const bool moved = player.id() == before && player.session().game().moves().size() > movesBefore;
            if (replaced && replaced->id == player.id()) replaced.reset();
            if (moved && replaced) owed.erase(std::exchange(replaced, std::nullopt)->id);
            if (player.isUnderWay()) {
                owed.insert(player.id());
            } else {
                owed.erase(player.id());
            }
            for (const GameId id : owed) REQUIRE(kept.contains(id));
            mostWaiting = std::max(mostWaiting, static_cast<int>(owed.size()));
        }
    }
    CHECK(mostWaiting > 4);
}

}  // namespace mines
