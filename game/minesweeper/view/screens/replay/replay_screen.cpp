#include "game/minesweeper/view/screens/replay/replay_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/text/verdict_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/details_page.hpp"
#include "game/minesweeper/view/pages/export_page.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {
namespace {

/// Empty for the standard game.
std::string modeTextOf(const Replay& replay) {
    const Rules& rules = replay.setup().rules;
    const bool plainStart = rules.start == StartRule::Luck || rules.start == StartRule::Safe;
    std::string text = plainStart ? "" : titleOf(rules);
    if (plainStart && rules.guessing != Guessing::Luck) text = titleOf(rules.guessing);
    return common::facts({text, replay.boardKind == BoardKind::Density ? tr("Density mode") : "",
                          replay.boardKind == BoardKind::Efficiency ? tr("Efficiency board") : ""});
}

std::string headingOf(const Replay& replay) {
    const common::Placeholder time{"time", clockText(replay.duration)};
    std::string outcome = tr("unfinished after {time}", {time});
    const Phase phase = summarise(replay).phase;
    if (phase == Phase::Won) outcome = tr("won in {time}", {time});
    if (phase == Phase::Lost) outcome = tr("lost after {time}", {time});
    return common::facts({replay.player, titleOf(replay.setup().board), modeTextOf(replay), outcome,
                          replay.practice ? tr("practice") : ""});
}

}  // namespace

ReplayScreen::ReplayScreen(OpenedReplay opened, Profile& profile, const Settings& settings, common::Shell& shell,
                           Navigation& navigation, const Theme& theme, const engine::Callback<void()>& wake)
    : opened_(std::move(opened)),
      title_(headingOf(opened_.replay)),
      profile_(profile),
      settings_(settings),
      shell_(shell),
      navigation_(navigation),
      theme_(theme),
      finalFigures_(figuresOf(opened_.replay)),
      ending_(summarise(opened_.replay).phase),
      view_(
          theme, [this](Cell cell) { return tileFor(board(), cell); }, shell.log()),
      coach_(wake),
      searcher_(wake) {
    if (const auto id = opened_.kept) {
        finding_ = profile.library().ask([id](Database& database) { return findGame(database, *id); });
        profile.library().waitBriefly();
    }
    searching_ =
        searcher_.ask([this](const std::stop_token& stop) { return parOf(finalFieldOf(opened_.replay), stop); });
    if (opened_.original) return;  // it knows the mines, so the coach would see only guesses
    reviewing_ = coach_.ask([this](const std::stop_token& stop) { return review(opened_.replay, stop); });
}

void ReplayScreen::onShown(engine::Instant now) {
    shell_.log()("replay: opened");
    player_.play(now);
}

std::string ReplayScreen::playerToExport() const {
    if (listed_) return listed_->playerOr(settings_.player);
    return opened_.replay.player;
}

void ReplayScreen::takeAnswers() {
    searching_.takeInto(par_);
    if (reviewing_.takeInto(review_)) shell_.log()(engine::concat("replay: reviewed, marks=", findings().size()));
}

void ReplayScreen::finishReview() {
    searcher_.drain();
    coach_.drain();
    takeAnswers();
}

void ReplayScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        view_.fit(board().size(), {layout().board}, *resize);
        followed_.reset();
    } else if (const Click click = proof_.handle(event); click.isTaken) {
        if (click.command) run(*click.command);
    } else if (!shell_.menu().isOpen()) {
        handleTimeline(event);
        view_.handle(event);
        const auto clicked = buttons_.handle(event, [this](engine::Point at) { return layout().buttons.at(at); });
        const auto isFree = [this](Command each) { return !walksProof(each) || proof_.hasSteps(); };
        if (const auto command = clicked ? clicked : viewerKeys().commandFor(event, isFree)) run(*command);
    }
    followBoard();
}

void ReplayScreen::handleTimeline(const engine::Event& event) {
    const ReplayLayout places = layout();
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    if (button != nullptr || common::callsPressOff(event)) letGo();
    if (button != nullptr && button->edge == engine::Edge::Press && button->button == engine::MouseButton::Left &&
        places.timeline.inset(-places.scale(12), 0).contains(button->at))
        grabTimeline(button->at.x);
    if (motion != nullptr && dragging_ && motion->at != engine::MotionEvent::kOutside)
        player_.seek(places.timeAt(motion->at.x, player_.length()));
}

void ReplayScreen::update(engine::Instant now) {
    finding_.takeInto(listed_);
    takeAnswers();
    if (!dragging_) player_.run(now);
    followBoard();
}

void ReplayScreen::followBoard() {
    if (followed_ != player_.playback().played()) {
        followed_ = player_.playback().played();
        threeBv_ = threeBvOf(board());
        view_.noteAllChanged();
        const auto moves = player_.playback().game().moves();
        if (!moves.empty() && shownFinding() == nullptr && !view_.isPanning())
            view_.viewport().reveal(moves.back().move.cell);
    }
    followFinding();
    view_.logPlace();
}

/// A proof of one step is said below the board, with the verdict.
void ReplayScreen::followFinding() {
    const Finding* finding = shownFinding();
    if (finding == nullptr || !finding->hint || finding->hint->proof.size() <= 1) return proof_.hide();
    const ReplayLayout places = layout();
    engine::Rect strip = places.message;
    strip.cutTop(strip.h / 3);  // for the verdict
    proof_.show(*finding->hint, positionOf(board()), "", {.stage = places.board, .strip = strip, .closes = false},
                finding->cell);
}

void ReplayScreen::grabTimeline(int x) {
    const ReplayLayout places = layout();
    dragging_ = true;
    const auto distance = [&](const Finding& finding) {
        return std::abs(places.xOf(finding.at, player_.length()) - x);
    };
    const auto nearest =
        std::min_element(findings().begin(), findings().end(),
                         [&](const Finding& a, const Finding& b) { return distance(a) < distance(b); });
    if (nearest != findings().end() && distance(*nearest) <= places.scale(5)) return show(*nearest);
    player_.seek(places.timeAt(x, player_.length()));
}

void ReplayScreen::letGo() {
    const bool resumes = dragging_ && player_.isPlaying();
    dragging_ = false;
    if (!resumes) return;
    if (player_.time() < player_.length()) {
        player_.play(shell_.now());
    } else {
        player_.pause();
    }
}

std::span<const Finding> ReplayScreen::findings() const {
    return review_ ? review_->findings : std::span<const Finding>{};
}

const Finding* ReplayScreen::shownFinding() const {
    const auto found = std::find_if(findings().begin(), findings().end(),
                                    [&](const Finding& f) { return f.step == player_.playback().played(); });
    return found == findings().end() || player_.isPlaying() ? nullptr : &*found;
}

std::optional<Lesson> ReplayScreen::shownLesson() const {
    const Finding* finding = shownFinding();
    return finding != nullptr && finding->hint ? lessonOf(*finding->hint) : std::nullopt;
}

bool ReplayScreen::canRun(Command command) const {
    switch (command) {
        case Command::Star: return listed_.has_value();
        case Command::StepBack: return player_.playback().played() > 0;
        case Command::StepForward: return !player_.playback().atEnd();
        case Command::Slower: return player_.speed() > ReplayPlayer::kSpeeds.front();
        case Command::Faster: return player_.speed() < ReplayPlayer::kSpeeds.back();
        case Command::PreviousFinding:
        case Command::NextFinding: return !findings().empty();
        case Command::Lesson: return shownLesson().has_value();
        default: return true;
    }
}

void ReplayScreen::run(Command command) {
    if (!canRun(command) || view_.run(command) || proof_.run(command)) return;
    shell_.dismissNotice();
    const int played = player_.playback().played();
    switch (command) {
        case Command::Back: return opened_.original ? navigation_.open({*opened_.original}) : navigation_.showGame();
        case Command::Star: return toggleStar();
        case Command::Details:
            return shell_.menu().open<DetailsPage>(opened_, listed_, title_, finalFigures_, par_, profile_.library(),
                                                   shell_, navigation_, [this](Command chosen) { run(chosen); });
        case Command::Share: {
            const bool hasTime = ending_ == Phase::Won && !opened_.replay.practice;
            return navigation_.share(sharedBoardOf(Game(opened_.replay.log)),
                                     {hasTime ? std::optional(opened_.replay.duration) : std::nullopt});
        }
        case Command::Analyse:
            onMenu(common::MenuState::Open);
            return navigation_.open({Study{lastPositionOf(player_.playback().game())}});
        case Command::Paste: return navigation_.paste();
        case Command::Export:
            return shell_.menu().open<ExportPage>(opened_, playerToExport(), profile_.folders().data / "exports",
                                                  theme_);
        case Command::TakeOver: return navigation_.playFrom(opened_.replay, played);
        case Command::StepBack: return player_.stopAfter(played - 1);
        case Command::PlayPause: return player_.isPlaying() ? player_.pause() : player_.play(shell_.now());
        case Command::StepForward: return player_.stopAfter(played + 1);
        case Command::ToStart: return player_.stopAfter(0);
        case Command::ToEnd: return player_.seek(player_.length());
        case Command::Slower: return player_.changeSpeed(-1);
        case Command::Faster: return player_.changeSpeed(+1);
        case Command::PreviousFinding: return showPreviousFinding();
        case Command::NextFinding: return showNextFinding();
        case Command::Lesson: onMenu(common::MenuState::Open); return navigation_.learn(*shownLesson());
        case Command::Help: return openHelp(shell_.menu(), HelpTab::Replays, theme_);
        default: break;
    }
}

void ReplayScreen::toggleStar() {
    listed_->starred = !listed_->starred;
    profile_.library().change(
        [game = *listed_](Database& database) { setStarred(database, game.record.id, game.starred); });
}

void ReplayScreen::onMenu(common::MenuState state) {
    if (state == common::MenuState::Closed) return;
    player_.pause();
    dragging_ = false;
    buttons_ = {};
    view_.cancel();
}

void ReplayScreen::show(const Finding& finding) {
    player_.stopBefore(finding.step);
    view_.viewport().revealBoth(finding.cell, finding.hint ? finding.hint->advice.cell : finding.cell);
}

void ReplayScreen::showNextFinding() {
    const int from = player_.playback().played() + (shownFinding() != nullptr ? 1 : 0);
    const auto next =
        std::find_if(findings().begin(), findings().end(), [&](const Finding& f) { return f.step >= from; });
    show(next == findings().end() ? findings().front() : *next);
}

void ReplayScreen::showPreviousFinding() {
    const auto previous = std::find_if(findings().rbegin(), findings().rend(),
                                       [&](const Finding& f) { return f.step < player_.playback().played(); });
    show(previous == findings().rend() ? findings().back() : *previous);
}

ReplayLayout ReplayScreen::layout() const {
    return {
        shell_.window(),
        {.star = canRun(Command::Star), .lesson = canRun(Command::Lesson), .unsavedSign = shell_.showsUnsavedSign()}};
}

Status ReplayScreen::status() const {
    const Finding* finding = shownFinding();
    if (opened_.original) {
        return {trn("The perfect game on this board: {n} click.", "The perfect game on this board: {n} clicks.",
                    finalFigures_.clicks.total()),
                tr("No game takes fewer. It is played with every mine known.")};
    }
    if (finding == nullptr) {
        return {common::facts(
                    {title_, par_ && ending_ == Phase::Won ? commentOn(*par_, finalFigures_.clicks.total()) : ""}),
                review_ ? commentOn(*review_) : tr("The coach is looking at this game…")};
    }
    return {commentOn(*finding),
            finding->hint && !proof_.isShown() ? explanationOf(*finding->hint, positionOf(board())) : "",
            toneOf(finding->verdict.judgement)};
}

/// While it plays, its moves come too fast to be read.
std::unique_ptr<AudibleBoard> ReplayScreen::audibleBoard() {
    return player_.isPlaying() ? nullptr : audibleGrid(view_.viewport(), view_.tiles(), readingCursor_);
}

void ReplayScreen::draw(engine::Canvas& canvas) const {
    const ReplayLayout places = layout();
    const common::Style style = shell_.style();
    Overlays overlays{
        .drawOnTop = [&] { drawPointer(canvas, style, view_.viewport(), opened_.replay.path, player_.time()); }};
    if (const Finding* finding = shownFinding()) {
        overlays.spotlight = finding->cell;
        if (finding->hint) overlays.hint = &*finding->hint;
        overlays.proofStep = proof_.step();
    }
    overlays.cursor = readingCursor_.cell();
    view_.draw(canvas, style, overlays);
    if (canvas.transcript() != nullptr && !player_.isPlaying())
        canvas.transcript()->add(engine::Role::Counter, spokenMinesLeft(board().minesLeft()));
    drawFigures(canvas, style, places.figures, figures());
    engine::Rect message = places.message;
    if (proof_.isShown() && proof_.layout().isStrip) message.h -= proof_.layout().box.h;
    drawCommentary(canvas, style, message, status());
    drawTimeline(canvas, style.palette, places, player_, findings());
    drawButtons(canvas, style, places);
    proof_.draw(canvas);
}

void ReplayScreen::drawButtons(engine::Canvas& canvas, const common::Style& style, const ReplayLayout& places) const {
    using common::Icon;
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face = viewerKeys().faceOf(command);
        switch (command) {
            case Command::Star: face.icon = listed_ && listed_->starred ? Icon::FullStar : Icon::Star; break;
            case Command::StepBack: face.icon = Icon::StepBack; break;
            case Command::PlayPause: face.icon = player_.isPlaying() ? Icon::Pause : Icon::Play; break;
            case Command::StepForward: face.icon = Icon::StepForward; break;
            default: break;
        }
        if (command == Command::PlayPause) face.emphasis = common::Emphasis::Main;
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
}

}  // namespace mines
