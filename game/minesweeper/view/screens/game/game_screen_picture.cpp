#include <optional>
#include <string>

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/screens/game/counters.hpp"
#include "game/minesweeper/view/screens/game/game_screen.hpp"
#include "game/minesweeper/view/screens/game/status.hpp"

// What the game's screen shows, as it follows from its state.
namespace mines {

HudParts GameScreen::parts() const {
    const bool quiet = settings().quiet;
    HudParts parts{
        .board = board().size(),
        .fixedSide = zoomMemory_.fixedSide(window_.pixelsPerPoint),
        .rail = context_.shell.style().scale.isForFingers() || settings().toolSwitch || input_.tool() == Tool::Flag,
        .buttons = !quiet || barRevealed_,
        .resultOpened = resultOpened_,
        .notice = context_.shell.showsNotice(),
        .unsavedSign = context_.shell.showsUnsavedSign()};
    if (board().isOver() && !quiet) parts.ending = board().phase() == Phase::Won ? Ending::Won : Ending::Lost;
    return parts;
}

Layout GameScreen::layout() const {
    HudParts shown = parts();
    shown.message = status().has_value();
    const bool stripIsFree = !shown.message && !shown.notice && !board().isOver();
    if (canRun(Command::AskGuess)) shown.offers.push_back(Command::AskGuess);
    if (canRun(Command::Lesson)) {
        shown.offers.push_back(Command::Lesson);
    } else if (settings().welcome && stripIsFree) {
        shown.offers.push_back(Command::Tutorial);
    }
    return {window_.pixels, context_.shell.style().scale, shown};
}

const Hint* GameScreen::shownHint() const {
    const LossReview* loss = lossToShow(session_, assistant_);
    if (why_ && loss != nullptr && loss->proof) return &*loss->proof;
    return assistant_.hint() && !paused_ ? &*assistant_.hint() : nullptr;
}

std::optional<Lesson> GameScreen::shownLesson() const {
    return shownHint() != nullptr ? lessonOf(*shownHint()) : std::nullopt;
}

std::optional<Status> GameScreen::hintWords() const {
    const Hint* hint = shownHint();
    if (hint == nullptr) return std::nullopt;
    if (!why_) return wordsForAskedHint(*hint, board(), viewport());
    Status words = wordsFor(*hint, *why_, viewport());
    words.detail = common::sentences({tr("This is the board before your last move."), words.detail});
    return words;
}

std::optional<Callout> GameScreen::callout() const {
    const auto words = hintWords();
    if (!words) return std::nullopt;
    const common::Style style = context_.shell.style();
    const Layout places(window_.pixels, style.scale, parts());
    // It may use the room beside the board, but not the result's or the minimap's.
    engine::Rect bounds = viewport().window();
    if (!places.resultPanel.intersection(bounds).empty()) bounds = viewport().boardArea().intersection(bounds);
    const auto fatal = why_ ? std::optional(session_.game().moves().back().move.cell) : std::nullopt;
    return calloutFor(
        *shownHint(), *words, fatal, viewport(), [this](Cell cell) { return tileAt(cell); }, bounds, style);
}

std::optional<Status> GameScreen::status() const {
    if (shownHint() != nullptr && !callout()) return hintWords();
    return statusOf(session_, assistant_);
}

Hud GameScreen::hud() const {
    Face face = input_.pointing(board()).pressing == Pressing::Nothing ? Face::Smiling : Face::Tense;
    if (board().isOver()) face = board().phase() == Phase::Won ? Face::Cool : Face::Dead;
    const std::string level = titleOf(board().setup().board);
    const Rules& rules = board().setup().rules;
    const bool practice = session_.isPractice();
    const std::string guessing = rules.guessing == Guessing::Luck ? "" : shortTitleOf(rules);
    const auto day = dayOfDaily(board().setup());
    const std::string daily = day ? tr("Daily {date}", {{"date", notationOf(*day)}}) : "";
    Hud hud{.game = common::facts({daily, level, practice ? tr("Practice") : titleOf(rules), practice ? guessing : ""}),
            .shortGame = day && !practice ? daily
                                          : common::facts({day ? tr("Daily") : level,
                                                           practice ? tr("Practice") : shortTitleOf(rules),
                                                           practice ? guessing : ""}),
            .minesLeft = board().minesLeft(),
            .clock = clockText(session_.game().clock().elapsed(now()),
                               board().isOver() ? Precision::Hundredths : Precision::Seconds),
            .face = paused_ ? Face::Asleep : face,
            .status = status(),
            .callout = callout(),
            .tool = input_.tool()};
    if (session_.result()) hud.result = resultCardOf(session_, assistant_, parFinder_.par());
    if (settings().counters) hud.counters = countersOf(session_.game(), now());
    // The verdict speaks of another ring than the proof does.
    if (why_ && hud.result) hud.result->verdict = tr("The board shows the proof. Why? again goes back.");
    for (const HudButton& button : layout().buttons) {
        if (!canRun(button.command)) hud.unavailable.push_back(button.command);
    }
    return hud;
}

Tile GameScreen::tileAt(Cell cell) const {
    return why_ ? tileFor(*why_, cell) : tileFor(board(), cell, input_.pointing(board()), effects_);
}

Overlays GameScreen::overlays() const {
    const common::Palette& palette = context_.theme.palette();
    Overlays overlays{.effects = &effects_, .hint = shownHint()};
    if (settings().dimFinished && !board().isOver())
        overlays.isDimmed = [this](Cell cell) { return board().isFinished(cell); };
    const Pointing pointing = input_.pointing(board());
    if (pointing.cell && pointing.pressing == Pressing::Nothing && !board().isOpen(*pointing.cell))
        overlays.hovered = pointing.cell;
    if (const auto& outlook = assistant_.outlook(); outlook && outlook->hasSafeCell) overlays.shaded = outlook->forced;
    if (assistant_.showsOdds() && assistant_.odds()) overlays.odds = &*assistant_.odds();

    if (const LossReview* loss = lossToShow(session_, assistant_); loss != nullptr && why_) {
        overlays.spotlight = session_.game().moves().back().move.cell;
        if (loss->odds) overlays.odds = &*loss->odds;
    } else if (loss != nullptr && loss->better) {
        overlays.rings.push_back({loss->better->cell, palette.good});
    }
    if (const auto start = session_.game().knownStart()) overlays.rings.push_back({*start, palette.good});
    if (const auto cursor = input_.cursor(); cursor && !board().isOver())
        overlays.rings.push_back({*cursor, palette.text});
    return overlays;
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const Layout places = layout();
    const common::Style style = context_.shell.style();
    if (paused_) {
        drawPause(canvas, style, places.board.room);
    } else {
        if (!settings().quiet)
            effects_.drawConfetti(canvas, style, places.counter.united(places.clock), places.resultStrip);
        view_.draw(canvas, style, overlays());
    }
    drawHud(canvas, style, places, hud(), buttons_);
}

}  // namespace mines
