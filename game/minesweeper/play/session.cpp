#include "game/minesweeper/play/session.hpp"

#include "game/common/program.hpp"
#include "game/minesweeper/play/take_over.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {
namespace {

/// What becomes of the game under way.
enum class Fate {
    Waits,     ///< on the disk, until it is asked for again
    Replaced,  ///< it is given up with the first move of the next game
};
enum class Next { New, WaitingOrNew };
enum class WayBack { Undo, None };

struct Consequences {
    Session::Change change;
    Fate game;
    Fate dailyGame;
    Next next;
    WayBack wayBack;  ///< from a new game
};

// clang-format off
constexpr auto kConsequences = std::to_array<Consequences>({
    // change                      the game        a daily game    the next game       the way back
    {Session::Change::Restart,     Fate::Replaced, Fate::Waits,    Next::New,          WayBack::Undo},
    {Session::Change::Retry,       Fate::Replaced, Fate::Replaced, Next::New,          WayBack::Undo},
    {Session::Change::Level,       Fate::Waits,    Fate::Waits,    Next::WaitingOrNew, WayBack::Undo},
    {Session::Change::SharedBoard, Fate::Waits,    Fate::Waits,    Next::New,          WayBack::Undo},
    {Session::Change::DailyBoard,  Fate::Waits,    Fate::Waits,    Next::WaitingOrNew, WayBack::Undo},
    {Session::Change::TakeOver,    Fate::Waits,    Fate::Waits,    Next::New,          WayBack::None},
});
// clang-format on

}  // namespace

Session::Session(const Launch& launch, Preferences& preferences, Profile& profile, engine::Log log)
    : preferences_(preferences),
      log_(std::move(log)),
      autosaver_(profile),
      scorekeeper_(profile.library()),
      seedMayRecur_(launch.seed.has_value()),
      seed_(launch.seed ? *launch.seed : common::freshSeed()),
      games_{deal(seed_)} {
    const auto saved = launch.resume ? autosaver_.restore() : std::nullopt;
    begin({saved.value_or(attempt())});
    if (!saved) return;
    seedMayRecur_ = true;
    log_("game: restored");
}

Session::Entry* Session::replaced() {
    return std::get_if<Entry>(&games_.before);
}

Session::Entry Session::deal(Seed seed) const {
    const Settings& settings = preferences_.get();
    return {{common::freshSeed(), Game(GameLog{{settings.board, settings.rules, seed}})}};
}

/// `wanted` is the kind of game to take up, if one waits.
void Session::change(Change change, const engine::Callback<Entry()>& makeNew, engine::Instant now,
                     const GameKind& wanted) {
    const Consequences& rule = *std::ranges::find(kConsequences, change, &Consequences::change);
    pause(now);
    const Attempt* underWay = gameUnderWay();
    const auto kind = underWay != nullptr ? std::optional(GameKind::of(underWay->game.board().setup())) : std::nullopt;
    const bool waits = kind && (kind->day ? rule.dailyGame : rule.game) == Fate::Waits;
    if (waits) {
        scorekeeper_.takeUpAgain(*underWay);
        autosaver_.park(*underWay, now);
        games_.before = *kind;
    }
    if (rule.next == Next::WaitingOrNew && takeUp(wanted, now)) return;

    Entry next = makeNew();
    // A game without a move isn't worth going back to: pressing R twice must not lose the one before.
    // Nor does a board from elsewhere that has ended hide the game that waits for it.
    if (!waits && !game().moves().empty() && origin() != Origin::Replay && !restartGoesBack())
        games_.before = std::move(games_.inPlay);
    if (rule.wayBack == WayBack::None) games_.before = {};
    begin(std::move(next));
    autosaver_.noteChange();
}

void Session::begin(Entry entry) {
    games_.inPlay = std::move(entry);
    games_.inPlay.choice = Category::of({preferences_.get().board, preferences_.get().rules});
    pointer_ = {};
    ++revision_;
    scorekeeper_.show(attempt());
    const auto& [spec, rules, seed] = board().setup();
    std::string line =
        engine::concat("setup: board=", notationOf(spec), " start=", nameOf(kStartNames, rules.start), " seed=", seed);
    if (rules.grade) line += engine::concat(" grade=", nameOf(kGradeNames, *rules.grade));
    if (rules.guessing != Guessing::Luck) line += engine::concat(" guessing=", nameOf(kGuessingNames, rules.guessing));
    log_(line);
}

/// For a game in which no cell is open yet. It gets a new id, since a save that has been begun can only grow.
void Session::replaceUnopened(Game fresh) {
    attempt().id = common::freshSeed();
    attempt().game = std::move(fresh);
    ++revision_;
    autosaver_.noteChange();
}

/// Says whether a game of that kind was waiting.
bool Session::takeUp(const GameKind& kind, engine::Instant now) {
    auto waiting = autosaver_.unpark(kind, gameId());
    if (!waiting) return false;
    games_.before = {};
    begin({std::move(*waiting)});
    attempt().game.changeRules(preferences_.get().rules.marks(), now);
    autosaver_.noteChange();  // which also makes it the newest save
    log_("game: restored");
    checkIfBoardIsKnown();
    return true;
}

/// Says whether the game before was still there.
bool Session::goBack(engine::Instant now) {
    auto before = std::exchange(games_.before, {});
    if (const auto* kind = std::get_if<GameKind>(&before)) {
        if (!kind->day) chooseInSettings(kind->category);
        return takeUp(*kind, now);
    }
    auto& entry = std::get<Entry>(before);
    chooseInSettings(entry.choice);  // if it was a change of level that replaced the game
    scorekeeper_.takeUpAgain(entry.attempt);
    begin(std::move(entry));
    return true;
}

Replay Session::replay() const {
    return replayOf(games_.inPlay.attempt, result()->record.date);
}

bool Session::restartGoesBack() const {
    return origin() != Origin::Own && board().isOver() && std::holds_alternative<GameKind>(games_.before);
}

void Session::restart(engine::Instant now) {
    if (restartGoesBack() && goBack(now)) return;
    const auto next = [this] { return deal(++seed_); };
    change(Change::Restart, next, now);
}

void Session::retry(engine::Instant now) {
    if (game().log().start && board().phase() == Phase::Ready) {  // nothing has been seen, so only the flags go
        if (!game().moves().empty()) replaceUnopened(game().retried());
        return;
    }
    const auto seen = challenge() ? std::optional(Challenge{challenge()->time, true}) : std::nullopt;
    const auto again = [&] {
        return Entry{{.id = common::freshSeed(),
                      .game = game().retried(),
                      .practice = board().field().has_value(),
                      .challenge = seen},
                     restartGoesBack() ? origin() : Origin::Own};
    };
    change(Change::Retry, again, now);
}

void Session::takeOver(const Replay& replay, int steps, engine::Instant now) {
    const auto next = [&] { return Entry{attemptFrom(replay, steps), Origin::Replay}; };
    change(Change::TakeOver, next, now);
}

void Session::choose(const Category& category, engine::Instant now) {
    chooseInSettings(category);
    const auto next = [this] { return deal(++seed_); };
    const bool isOwnUnderWay = board().phase() == Phase::Playing && !isPractice() && !isShared();
    if (GameKind{category} != GameKind::of(board().setup()) || (!isOwnUnderWay && autosaver_.hasParked({category})))
        return change(Change::Level, next, now, {category});
    if (board().isOver()) restart(now);
}

void Session::open(const SharedBoard& shared, engine::Instant now) {
    const bool isInPlay = isAtStake() && game().log().field == shared.field;
    const auto next = [&] { return Entry{attemptOn(shared, preferences_.get().rules), Origin::Shared}; };
    const GameKind kind = GameKind::of(shared.setup);
    if (!isInPlay) change(kind.day ? Change::DailyBoard : Change::SharedBoard, next, now, kind);
    if (shared.timeToBeat)
        attempt().challenge = {*shared.timeToBeat, !isInPlay && isPractice() && !game().moves().empty()};
    autosaver_.noteChange();
    checkIfBoardIsKnown();
}

void Session::checkIfBoardIsKnown() {
    scorekeeper_.askIfBoardIsKnown(attempt());
    update();
}

void Session::update() {
    scorekeeper_.update();
    const OtherGame other = scorekeeper_.takeOtherGame();
    if (other == OtherGame::None || board().isOver()) return;
    if (other == OtherGame::Since) scorekeeper_.giveUp(attempt());
    attempt().practice = true;
    if (attempt().challenge) attempt().challenge->isVoid = true;
    autosaver_.noteChange();
}

void Session::chooseInSettings(const Category& category) {
    if (category.board.problem()) return;  // an earlier release could play on from such a replay
    preferences_.edit([&](Settings& settings) {
        settings.board = category.board;
        if (nameOf(kLevelNames, category.board).empty()) settings.customBoard = category.board;
        settings.rules = category.rulesWith(settings.rules.marks());
    });
}

std::optional<SharedBoard> Session::share() {
    if (!board().field()) {
        GameLog log = game().log();
        const Cell middle = engine::Rect::of({}, board().size()).centre();
        log.field = dealMines(log.setup, middle);
        if (!log.field) return std::nullopt;
        if (log.setup.rules.firstClickIsSafe()) log.start = middle;
        replaceUnopened(Game(std::move(log)));
        games_.inPlay.origin = Origin::Shared;
    } else if (board().phase() == Phase::Playing) {
        scorekeeper_.noteBegun(attempt());  // its code may come back
    }
    seedMayRecur_ = true;
    return sharedBoardOf(game());
}

void Session::adoptRules(engine::Instant now) {
    const MarkRules rules = preferences_.get().rules.marks();
    if (board().isUntouched() && !board().field()) begin(deal(board().setup().seed));
    attempt().game.changeRules(rules, now);
    if (replaced() != nullptr) replaced()->attempt.game.changeRules(rules, now);
    autosaver_.noteChange();
}

std::span<const Cell> Session::play(const Gesture& gesture, engine::Instant now) {
    const auto start = board().phase() == Phase::Ready ? game().log().start : std::nullopt;
    if (start && gesture.move && gesture.move->action == Action::Open) {
        // A slip on the way to the ring mustn't cost the one attempt that counts, nor a flag on it bar the way.
        if (gesture.move->cell != start && !isPractice()) return {};
        if (gesture.move->cell == start && !board().canOpen(*start))
            attempt().game.play({Move{Action::Mark, *start}}, now);
    }

    const bool wasReady = board().phase() == Phase::Ready;
    const std::size_t stepsBefore = game().log().steps.size();
    const auto changed = attempt().game.play(gesture, now);
    if (game().log().steps.size() == stepsBefore) return changed;
    if (gesture.move) pointer_.click(attempt().path, gesture.move->cell, game().log().steps.back().at);
    autosaver_.noteChange();
    if (changed.empty()) return changed;

    ++revision_;
    if (origin() == Origin::Replay) games_.inPlay.origin = Origin::Own;
    if (replaced() != nullptr) scorekeeper_.giveUp(replaced()->attempt);  // the restart was meant
    if (wasReady && board().phase() != Phase::Ready) noteStart();
    if (board().isOver()) finish(now);
    return changed;
}

void Session::noteStart() {
    log_("game: started");
    // What a retry shows of the board is known if the earlier game is brought back.
    if (replaced() != nullptr && replaced()->attempt.game.log().field == game().log().field)
        replaced()->attempt.practice = true;
    if ((seedMayRecur_ || game().log().start) && !board().isOver()) scorekeeper_.noteBegun(attempt());
}

void Session::finish(engine::Instant now) {
    const Result result{.record = recordOf(attempt(), dateNow()), .kept = !std::exchange(attempt().recorded, true)};
    if (result.kept) autosaver_.keepFinished(attempt(), result.record.date);
    scorekeeper_.finish(result);
    saveNow(now);
    log_(board().phase() == Phase::Won ? "game: won" : "game: lost");
}

void Session::redeal(Minefield field, engine::Instant now) {
    attempt().game.redeal(std::move(field), now);
}

void Session::followPointer(engine::Point place, engine::Instant now) {
    if (game().clock().isRunning()) pointer_.move(attempt().path, {game().clock().elapsed(now), place});
}

void Session::makePractice() {
    if (attempt().challenge) attempt().challenge->isVoid = true;
    scorekeeper_.giveUp(attempt());
    autosaver_.noteChange();
    attempt().practice = true;
}

bool Session::canUndo() const {
    return !game().moves().empty() || !std::holds_alternative<std::monostate>(games_.before);
}

void Session::undo(engine::Instant now) {
    if (!canUndo()) return;
    autosaver_.noteChange();
    if (game().moves().empty()) {
        goBack(now);
        return;
    }
    makePractice();
    attempt().game.undo(now);
    ++revision_;
    scorekeeper_.show(attempt());
}

void Session::pause(engine::Instant now) {
    if (game().clock().isRunning()) autosaver_.noteChange();
    attempt().game.pause(now);
}

const Attempt* Session::gameUnderWay() const {
    if (origin() == Origin::Replay) return nullptr;
    // Until the new game has a move, the restart may have been an accident.
    const auto* before = std::get_if<Entry>(&games_.before);
    const Attempt& kept = (game().moves().empty() && before != nullptr ? *before : games_.inPlay).attempt;
    return kept.game.board().isOver() || kept.game.board().isUntouched() ? nullptr : &kept;
}

}  // namespace mines
