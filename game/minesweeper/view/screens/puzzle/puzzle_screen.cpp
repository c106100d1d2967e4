#include "game/minesweeper/view/screens/puzzle/puzzle_screen.hpp"

#include "engine/core/lists.hpp"
#include "game/common/ui/confetti.hpp"
#include "game/minesweeper/puzzle/code.hpp"
#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/tool_button.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"
#include "game/minesweeper/view/screens/game/sounds.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_words.hpp"
#include "game/minesweeper/view/speech/audible_puzzle.hpp"

namespace mines {

PuzzleScreen::PuzzleScreen(OpenedPuzzle opened, PuzzleBook& book, PuzzleMaker& maker, Preferences& preferences,
                           common::Shell& shell, Navigation& navigation, const Theme& theme, engine::Speaker& speaker,
                           engine::Callback<void()> wake, engine::Log output)
    : book_(book),
      maker_(maker),
      preferences_(preferences),
      shell_(shell),
      navigation_(navigation),
      theme_(theme),
      speaker_(speaker),
      output_(std::move(output)),
      attempt_(book.attemptAt(std::move(opened))),
      inks_(theme),
      board_(puzzle(), attempt_.settled(), preferences.get(), theme, shell.log()),
      worker_(std::move(wake)) {
    shell_.log()(engine::concat("puzzle: opened, cells=", puzzle().cells.size()));
    if (puzzle().recipe) {
        maker_.prepare(*puzzle().recipe);
    } else if (!attempt_.opened().place) {
        checking_ = worker_.ask(
            [puzzle = attempt_.opened().puzzle](const std::stop_token& stop) { return isSolvable(*puzzle, stop); });
    }
}

std::optional<Command> PuzzleScreen::mainCommand() const {
    if (attempt_.isSolved()) return Command::Next;
    return slip_ ? std::optional(Command::Resume) : std::nullopt;
}

PuzzleLayout PuzzleScreen::layout() const {
    const bool tools =
        shell_.style().scale.isForFingers() || preferences_.get().toolSwitch || board_.tool() == Tool::Flag;
    return {shell_.window(), puzzle(), {tools && !proof_.isShown(), mainCommand(), shell_.showsUnsavedSign()}};
}

std::optional<PuzzleScreen::Spot> PuzzleScreen::spotAt(engine::Point point) const {
    const PuzzleLayout places = layout();
    if (const auto command = places.buttons.at(point)) return *command;
    for (const auto& [clue, area] : places.counters) {
        if (area.contains(point)) return clue;
    }
    return std::nullopt;
}

void PuzzleScreen::handle(const engine::Event& event, engine::Instant now) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        board_.fit(layout().board, *resize);
        tray_.hide();
        if (proof_.isShown()) proof_.show(attempt_, *hint_, layout().panel);
        return;
    }
    if (shell_.menu().isOpen()) return;
    Click click = tray_.handle(event);
    if (!click.isTaken) click = proof_.handle(event);
    if (click.isTaken) {
        board_.cancel();
        if (click.command) run(*click.command);
        return;
    }
    const auto spot = pointer_.handle(event, [this](engine::Point at) {
        const auto under = spotAt(at);
        const int* clue = under ? std::get_if<int>(&*under) : nullptr;
        pointedCounter_ = clue != nullptr ? std::optional(*clue) : std::nullopt;
        return under;
    });
    if (const int* clue = spot ? std::get_if<int>(&*spot) : nullptr)
        return play(PuzzleClaim{{PuzzleTarget::Kind::OnClue, *clue}});
    const auto command =
        spot ? std::get<Command>(*spot) : puzzleKeys().commandFor(event, [this](Command each) { return canRun(each); });
    if (command && !isForBoard(*command)) return run(*command);
    if (!tray_.isShown()) play(board_.handle(event, command, now));
}

common::Meaning PuzzleScreen::meaningAt(engine::Point point) const {
    if (tray_.isShown()) return {.subject = "tray"};
    return proof_.meaningAt(point).value_or(
        common::Meaning{.control = static_cast<int>(mainCommand().value_or(Command::Open))});
}

/// The key that makes the last move, or a slip, would go on the second time.
common::Meaning PuzzleScreen::meaningOf(const common::Trigger& trigger) const {
    return {.subject = mainCommand() && puzzleKeys().binds(trigger, *mainCommand()) ? "main" : ""};
}

bool PuzzleScreen::canRun(Command command) const {
    switch (command) {
        case Command::PreviousStep:
        case Command::NextStep: return proof_.hasSteps();
        case Command::OpenHinted: return proof_.isShown();
        case Command::Next:
        case Command::Resume: return mainCommand() == command;
        case Command::Dismiss: return slip_ || hint_;
        case Command::Undo: return attempt_.canUndo();
        case Command::Pen:
        case Command::Hint: return !attempt_.isSolved();
        case Command::CountDown: return !preferences_.get().countDown;
        case Command::Share: return puzzle().recipe.has_value();
        default: return true;
    }
}

void PuzzleScreen::run(Command command) {
    const bool hadTray = tray_.isShown();
    tray_.hide();
    if (!canRun(command) || proof_.run(command)) return;
    shell_.dismissNotice();
    const puzzles::Settled before = attempt_.settled();
    switch (command) {
        case Command::More: return hadTray ? void() : showMore();
        case Command::Pen: usesPen_ = !usesPen_; return;
        case Command::Hint: return askForHint();
        case Command::Resume:
        case Command::Dismiss: return dismiss();
        case Command::CountDown:
        case Command::CountWhole: return preferences_.set(&Settings::countDown, command == Command::CountDown);
        case Command::Next: return goOn();
        case Command::Share: return share();
        case Command::Paste: return navigation_.paste();
        case Command::Help: return openHelp(shell_.menu(), HelpTab::Puzzles, theme_);
        case Command::Back: return navigation_.leaveTopScreen();
        case Command::OpenHinted: attempt_.giveAway(hint_->cell); break;
        case Command::Undo: attempt_.undo(); break;
        case Command::Retry: attempt_.startAgain(); break;
        default: return;
    }
    noteChange(before);
}

void PuzzleScreen::showMore() {
    const engine::Rect bar = layout().bar;
    Tray::Contents contents{.commands = {preferences_.get().countDown ? Command::CountWhole : Command::CountDown,
                                         Command::Retry, Command::Help},
                            .corner = {bar.right(), bar.bottom() + shell_.style().scale(6)}};
    if (puzzle().recipe) contents.commands.insert(contents.commands.end() - 1, Command::Share);
    tray_.show(contents);
}

void PuzzleScreen::play(std::optional<PuzzleClaim> claim) {
    if (!claim || attempt_.isSolved()) return;
    if (slip_) return dismiss();
    shell_.dismissNotice();
    const auto [kind, index] = claim->target;
    if (kind == PuzzleTarget::Kind::OnCell) lastCell_ = index;
    const puzzles::Settled before = attempt_.settled();
    if (kind == PuzzleTarget::Kind::OnClue || before[index] != Known::Nothing) {
        const auto clue = kind == PuzzleTarget::Kind::OnClue ? index : pointedClue();
        if (clue && !usesPen_) attempt_.chord(*clue);
        if (attempt_.settled() != before) noteChange(before);
    } else if (usesPen_) {
        attempt_.note(index, claim->claimed);
        book_.keep(attempt_);
    } else if (auto counterexample = attempt_.claim(index, claim->claimed)) {
        noteChange(before);
        slip_ = {index, claim->claimed, std::move(*counterexample)};
        shell_.log()("puzzle: slip");
    } else {
        noteChange(before);
    }
}

void PuzzleScreen::noteChange(const puzzles::Settled& before) {
    dismiss();
    book_.keep(attempt_);
    board_.view().noteAllChanged();
    confettiAge_ = attempt_.isSolved() && preferences_.get().animations ? std::optional(0) : std::nullopt;
    if (attempt_.isSolved()) shell_.log()("puzzle: solved");
    if (preferences_.get().sound) speaker_.play(soundOfPuzzle(before, attempt_.settled()));
}

void PuzzleScreen::dismiss() {
    slip_.reset();
    hint_.reset();
    hinting_ = {};
    proof_.hide();
}

void PuzzleScreen::askForHint() {
    slip_.reset();
    if (hint_) {
        board_.reveal({PuzzleTarget::Kind::OnCell, hint_->cell});
        return proof_.show(attempt_, *hint_, layout().panel);
    }
    const auto pointed = board_.pointedAt();
    const int near = pointed && pointed->kind == PuzzleTarget::Kind::OnCell ? pointed->index : lastCell_;
    hinting_ = worker_.ask([puzzle = attempt_.opened().puzzle, settled = attempt_.settled(), near] {
        return hintFor(*puzzle, settled, near);
    });
}

void PuzzleScreen::takeHint(std::optional<puzzles::PuzzleHint> hint) {
    if (hint) {
        hint_ = std::move(hint);
        attempt_.countHint();
        book_.keep(attempt_);
        board_.reveal({PuzzleTarget::Kind::OnCell, hint_->cell});
        return shell_.log()(
            engine::concat("puzzle: hint, clues=", hint_->clues.size(), " steps=", hint_->proof.size()));
    }
    const puzzles::Settled before = attempt_.settled();
    board_.reveal({PuzzleTarget::Kind::OnCell, attempt_.guessRight()});
    noteChange(before);
    shell_.interrupt(tr("No proof was found for any cell, so one was opened for you."));
}

void PuzzleScreen::goOn() {
    if (puzzle().recipe) return navigation_.askForPuzzleLike(*puzzle().recipe);
    const auto place = attempt_.opened().place;
    if (!place || place->number + 1 == puzzles::kPuzzlesInAChapter) return navigation_.leaveTopScreen();
    navigation_.playPuzzle(openedAt({place->chapter, place->number + 1}));
}

void PuzzleScreen::share() {
    const std::string code = codeOf(*puzzle().recipe);
    const std::string line =
        tr("Try this Minesweeper puzzle ({game}): {code}", {{"game", titleOf(*puzzle().recipe)}, {"code", code}});
    output_(line);
    shell_.interrupt(
        common::sentences({tr("The code is {code}.", {{"code", code}}), common::wordsFor(shell_.copyText(line))}));
}

void PuzzleScreen::update(engine::Instant now) {
    play(board_.poll(now));
    if (const auto solvable = checking_.take()) needsGuess_ = *solvable == false;
    if (auto hint = hinting_.take()) takeHint(std::move(*hint));
    if (shell_.front() == this) board_.view().logPlace();
}

engine::Schedule PuzzleScreen::schedule() const {
    return {.stepping = confettiAge_ && *confettiAge_ < common::kConfettiSteps, .wakeAt = board_.deadline()};
}

void PuzzleScreen::onMenu(common::MenuState /*state*/) {
    board_.cancel();
    pointer_ = {};
    tray_.hide();
}

Status PuzzleScreen::words() const {
    if (attempt_.isSolved()) return wordsForSolved(attempt_);
    if (slip_) return wordsForSlip(slip_->claimed, !slip_->counterexample.empty());
    if (hint_) return wordsForHint(puzzle(), *hint_);
    if (usesPen_)
        return {
            tr("The pen"),
            tr("It only makes notes, and is never a slip. Open a cell to note it as safe, or flag it to note a mine.")};
    return wordsForRules(attempt_.opened(), needsGuess_, counting());
}

/// A hint names the numbers as they are written.
Counting PuzzleScreen::counting() const {
    return preferences_.get().countDown && !hint_ ? Counting::Down : Counting::Whole;
}

std::optional<int> PuzzleScreen::pointedClue() const {
    const auto target = board_.pointedAt();
    return target ? clueShownAt(puzzle(), attempt_.settled(), *target) : pointedCounter_;
}

/// By a hint, or else by pointing.
std::vector<int> PuzzleScreen::litClues() const {
    if (!hint_) return pointedClue() ? std::vector{*pointedClue()} : std::vector<int>{};
    if (!proof_.isShown()) {
        std::vector<int> clues = lawsUsedBy(*hint_, puzzle());
        engine::append(clues, hint_->clues);
        return clues;
    }
    std::vector<int> clues = hint_->proof[proof_.step()].clues;
    if (hint_->proof[proof_.step()].usesTotal) clues.push_back(layout().counters[0].clue);
    return clues;
}

std::unique_ptr<AudibleBoard> PuzzleScreen::audibleBoard() {
    return std::make_unique<AudiblePuzzle>(attempt_, board_, counting(),
                                           [this](PuzzleTarget target) { board_.showCursorAt(target); });
}

void PuzzleScreen::transcribeBoard(engine::Transcript& transcript) const {
    AudiblePuzzle::Marks marks{.proved = proof_.isShown() ? &*hint_ : nullptr, .step = proof_.step()};
    if (hint_) marks.litClues = litClues();
    if (slip_) {
        marks.slip = slip_->cell;
        marks.counterexample = slip_->counterexample;
    }
    AudiblePuzzle(attempt_, board_, counting()).transcribe(transcript, marks);
}

/// The rules stay in the transcript while other words hide them, so that they aren't news when they come back.
void PuzzleScreen::transcribeWords(engine::Transcript& transcript) const {
    const auto add = [&](const Status& status) {
        transcript.add(engine::Role::Text, status.headline);
        transcript.add(engine::Role::Text, status.detail);
    };
    if (attempt_.isSolved()) return add(words());
    if ((slip_ || hint_ || usesPen_) && !proof_.isShown()) add(words());
    add(wordsForRules(attempt_.opened(), needsGuess_, Counting::Whole));
    if (preferences_.get().countDown) {
        transcript.add(engine::Role::Text, tr("Count down is on: a number drops as you flag its mines."));
    } else {
        transcript.add(engine::Role::Mode, tr("Count down is off."));
    }
    if (!usesPen_) transcript.add(engine::Role::Mode, tr("The pen is off."));
}

void PuzzleScreen::drawBoard(engine::Canvas& canvas) const {
    const common::Palette palette = shell_.style().palette;
    const PuzzlePainter painter(canvas, palette, inks_, attempt_, board_.map(), board_.viewport());
    if (puzzle().period) canvas.clip(board_.viewport().boardArea().intersection(board_.viewport().window()));
    painter.board(counting());
    const auto pointed = board_.pointedAt();
    if (pointed && pointed->kind == PuzzleTarget::Kind::OnCell && attempt_.settled()[pointed->index] == Known::Nothing)
        painter.tint(pointed->index, engine::kWhite.faded(0.14F));
    if (proof_.isShown()) return painter.proof(*hint_, proof_.step());
    for (const int clue : litClues()) {
        if (!hint_ || clue != layout().counters[0].clue) painter.light(clue, palette.warning);
    }
    if (slip_ && !slip_->counterexample.empty()) painter.mines(slip_->counterexample);
    if (pointed && board_.showsCursor()) painter.cursor(*pointed);
    if (slip_) painter.ring({PuzzleTarget::Kind::OnCell, slip_->cell}, palette.bad);
}

void PuzzleScreen::drawButtons(engine::Canvas& canvas, const PuzzleLayout& places) const {
    for (const auto& [command, area] : places.buttons.all) {
        const common::ButtonState state = canRun(command) ? pointer_.state(command) : common::ButtonState::Disabled;
        if (command == Command::Dig || command == Command::Flag) {
            drawToolButton(canvas, shell_.style(), area, command == Command::Dig ? Tool::Dig : Tool::Flag,
                           board_.tool(), state);
            continue;
        }
        common::ButtonFace face =
            command == Command::ZoomIn ? common::ButtonFace{.icon = common::Icon::Plus} : puzzleKeys().faceOf(command);
        if (command == mainCommand() || (command == Command::Pen && usesPen_)) face.emphasis = common::Emphasis::Main;
        drawButton(canvas, shell_.style(), area, face, state);
    }
}

void PuzzleScreen::draw(engine::Canvas& canvas) const {
    const PuzzleLayout places = layout();
    const common::Style style = shell_.style();
    board_.view().draw(canvas, style, {.drawInstead = [&] { drawBoard(canvas); }});
    if (canvas.transcript() != nullptr) transcribeBoard(*canvas.transcript());
    if (schedule().stepping) drawConfetti(canvas, style, places.board, *confettiAge_);
    drawParagraph(canvas, titleOf(attempt_.opened()), places.title,
                  {style.scale(19), style.palette.text, engine::Weight::Bold, engine::Align::Centre});
    const std::vector<int> lit = litClues();
    for (const PuzzleLayout::Counter counter : places.counters)
        drawCounter(canvas, style, inks_, attempt_, counter,
                    std::ranges::count(lit, counter.clue) > 0 ? std::optional(style.palette.warning) : std::nullopt);
    if (canvas.transcript() != nullptr) transcribeWords(*canvas.transcript());
    if (!proof_.isShown()) drawPuzzlePanel(canvas, style, places, words(), attempt_);
    transcribeTool(canvas, board_.tool());
    drawButtons(canvas, places);
    proof_.draw(canvas);
    tray_.draw(canvas);
}

}  // namespace mines
