#include "game/minesweeper/view/screens/replay/replay_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/text/verdict_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/export_page.hpp"
#include "game/minesweeper/view/pages/help_page.hpp"
#include "game/minesweeper/view/pages/share_page.hpp"

namespace mines {
namespace {

std::string headingOf(const Replay& replay) {
    const common::Placeholder time{"time", clockText(replay.duration)};
    std::string outcome = tr("unfinished after {time}", {time});
    const Phase phase = summarise(replay).phase;
    if (phase == Phase::Won) outcome = tr("won in {time}", {time});
    if (phase == Phase::Lost) outcome = tr("lost after {time}", {time});
    return common::facts(
        {replay.player, titleOf(replay.setup().board), outcome, replay.practice ? tr("practice") : ""});
}

bool isStarred(const OpenedReplay& opened, const Profile& profile) {
    return opened.imported ? opened.imported->starred : opened.record && profile.replays().isStarred(opened.record->id);
}

}  // namespace

ReplayScreen::ReplayScreen(OpenedReplay opened, const ScreenContext& context)
    : opened_(std::move(opened)),
      title_(headingOf(opened_.replay)),
      context_(context),
      starred_(isStarred(opened_, context.profile)),
      finalFigures_(figuresOf(opened_.replay)),
      ending_(summarise(opened_.replay).phase),
      parFinder_(context.wake),
      view_(
          context.theme, [this](Cell cell) { return tileFor(board(), cell); }, context.log),
      coach_(context.wake) {}

void ReplayScreen::onShown(engine::Instant now) {
    context_.log("replay: opened");
    player_.play(now);
    parFinder_.follow(finalFieldOf(opened_.replay));
    if (opened_.original) return;  // it knows the mines, so the coach would see only guesses
    coach_.post([this] {
        coach_.reply([this, found = review(opened_.replay, leaving_.get_token())] {
            review_ = found;
            context_.log(engine::concat("replay: reviewed, marks=", found.findings.size()));
        });
    });
}

void ReplayScreen::finishReview() {
    parFinder_.finishThinking();
    parFinder_.update();
    coach_.drain();
    coach_.deliver();
}

void ReplayScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        view_.fit(board().size(), {layout().board}, *resize);
        followed_.reset();
    } else if (!menu().isOpen()) {
        handleTimeline(event);
        handleControls(event);
    }
    followBoard();
}

void ReplayScreen::onPad(const engine::PadEvent& event, engine::Instant /*now*/) {
    using Pad = engine::PadButton;
    using enum ViewerCommand;
    constexpr auto kButtons = std::to_array<common::PadBinding<ViewerCommand>>({{Pad::A, PlayPause},
                                                                                {Pad::B, Back},
                                                                                {Pad::X, Star},
                                                                                {Pad::Y, TakeOver},
                                                                                {Pad::Left, StepBack},
                                                                                {Pad::Right, StepForward},
                                                                                {Pad::Up, Faster},
                                                                                {Pad::Down, Slower},
                                                                                {Pad::LeftShoulder, PreviousFinding},
                                                                                {Pad::RightShoulder, NextFinding},
                                                                                {Pad::Start, Details}});
    if (const auto command = common::commandFor(event, kButtons); command && !menu().isOpen()) run(*command);
    followBoard();
}

void ReplayScreen::handleControls(const engine::Event& event) {
    auto command = buttons_.handle(event, [this](engine::Point at) { return layout().buttons.at(at); });
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (!view_.handle(event) && key != nullptr) command = kViewerKeys.commandFor(*key);
    if (command) run(*command);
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
    coach_.deliver();
    if (parFinder_.update()) menu().refresh();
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
    view_.logPlace();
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
        player_.play(context_.shell.now());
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

bool ReplayScreen::canRun(ViewerCommand command) const {
    switch (command) {
        case ViewerCommand::Star: return opened_.record || opened_.imported;
        case ViewerCommand::StepBack: return player_.playback().played() > 0;
        case ViewerCommand::StepForward: return !player_.playback().atEnd();
        case ViewerCommand::Slower: return player_.speed() > ReplayPlayer::kSpeeds.front();
        case ViewerCommand::Faster: return player_.speed() < ReplayPlayer::kSpeeds.back();
        case ViewerCommand::PreviousFinding:
        case ViewerCommand::NextFinding: return !findings().empty();
        case ViewerCommand::Lesson: return shownLesson().has_value();
        default: return true;
    }
}

void ReplayScreen::run(ViewerCommand command) {
    if (!canRun(command)) return;
    context_.profile.dismissNotice();
    const int played = player_.playback().played();
    switch (command) {
        case ViewerCommand::Back:
            return opened_.original ? context_.navigation.watch(*opened_.original) : context_.navigation.showGame();
        case ViewerCommand::Star: return toggleStar();
        case ViewerCommand::Details: return openDetails();
        case ViewerCommand::Share: {
            const bool hasTime = ending_ == Phase::Won && !opened_.replay.practice;
            stopForMenu();
            return share(menu(), sharedBoardOf(Game(opened_.replay.log)),
                         hasTime ? std::optional(opened_.replay.duration) : std::nullopt, context_);
        }
        case ViewerCommand::Paste: return pasteBoard(context_);
        case ViewerCommand::Export:
            stopForMenu();
            return menu().open(ExportPage(opened_, context_.profile.folders().data / "exports", context_.theme));
        case ViewerCommand::TakeOver: return context_.navigation.playFrom(opened_.replay, played);
        case ViewerCommand::StepBack: return player_.stopAfter(played - 1);
        case ViewerCommand::PlayPause:
            return player_.isPlaying() ? player_.pause() : player_.play(context_.shell.now());
        case ViewerCommand::StepForward: return player_.stopAfter(played + 1);
        case ViewerCommand::ToStart: return player_.stopAfter(0);
        case ViewerCommand::ToEnd: return player_.seek(player_.length());
        case ViewerCommand::Slower: return player_.changeSpeed(-1);
        case ViewerCommand::Faster: return player_.changeSpeed(+1);
        case ViewerCommand::PreviousFinding: return showPreviousFinding();
        case ViewerCommand::NextFinding: return showNextFinding();
        case ViewerCommand::Lesson: stopForMenu(); return context_.navigation.learn(*shownLesson());
        case ViewerCommand::Help: stopForMenu(); return openHelp(menu(), HelpTopic::Replays, context_.theme);
    }
}

void ReplayScreen::toggleStar() {
    starred_ = !starred_;
    if (!opened_.imported) return context_.profile.setStar(*opened_.record, starred_);
    opened_.imported->starred = starred_;
    context_.profile.markImported({opened_.imported->record.id},
                                  starred_ ? ImportMark::Starred : ImportMark::Unstarred);
}

ReplayActions ReplayScreen::actions() {
    ReplayActions actions{.share = [this] { run(ViewerCommand::Share); },
                          .exportFile = [this] { run(ViewerCommand::Export); }};
    if (parFinder_.par() && parFinder_.par()->perfectGame && !opened_.original) {
        actions.watchPerfectGame = [this] {
            context_.navigation.watch(
                {.replay = demonstrationOf(finalFieldOf(opened_.replay), *parFinder_.par()->perfectGame),
                 .name = opened_.name + "-perfect",
                 .original = std::make_shared<OpenedReplay>(opened_)});
        };
    }
    if (!opened_.imported) return actions;
    const GameId id = opened_.imported->record.id;
    actions.setMine = [this, id](bool mine) {
        opened_.imported->mine = mine;
        context_.profile.markImported({id}, mine ? ImportMark::Mine : ImportMark::NotMine);
    };
    actions.remove = [this, id] {
        context_.profile.markImported({id}, ImportMark::Removed);
        context_.navigation.showGame();
        context_.profile.interrupt(tr("The game is removed. Importing its file again brings it back."));
    };
    return actions;
}

void ReplayScreen::openDetails() {
    stopForMenu();
    menu().open([this] {
        return detailsPage({title_, finalFigures_, parFinder_.par(), opened_.imported && opened_.imported->mine},
                           actions());
    });
}

void ReplayScreen::stopForMenu() {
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
    return {context_.shell.window(),
            {.star = canRun(ViewerCommand::Star),
             .lesson = canRun(ViewerCommand::Lesson),
             .unsavedSign = context_.shell.showsUnsavedSign()}};
}

Status ReplayScreen::status() const {
    const Finding* finding = shownFinding();
    if (opened_.original) {
        return {trn("The perfect game on this board: {n} click.", "The perfect game on this board: {n} clicks.",
                    finalFigures_.clicks.total()),
                tr("No game takes fewer. It is played with every mine known.")};
    }
    if (finding == nullptr) {
        const auto& par = parFinder_.par();
        return {
            common::facts({title_, par && ending_ == Phase::Won ? commentOn(*par, finalFigures_.clicks.total()) : ""}),
            review_ ? commentOn(*review_) : tr("The coach is looking at this game…")};
    }
    const auto toShown = [this](Cell cell) { return view_.viewport().toShown(cell); };
    return {commentOn(*finding), finding->hint ? explanationOf(*finding->hint, positionOf(board()), toShown) : "",
            toneOf(finding->verdict.judgement)};
}

void ReplayScreen::draw(engine::Canvas& canvas) const {
    const ReplayLayout places = layout();
    const common::Style style = context_.shell.style();
    Overlays overlays{
        .drawOnTop = [&] { drawPointer(canvas, style, view_.viewport(), opened_.replay.path, player_.time()); }};
    if (const Finding* finding = shownFinding()) {
        overlays.spotlight = finding->cell;
        if (finding->hint) overlays.hint = &*finding->hint;
    }
    view_.draw(canvas, style, overlays);
    drawFigures(canvas, style, places.figures, figures());
    drawCommentary(canvas, style, places.message, status());
    drawTimeline(canvas, style.palette, places, player_, findings());
    drawButtons(canvas, style, places);
}

void ReplayScreen::drawButtons(engine::Canvas& canvas, const common::Style& style, const ReplayLayout& places) const {
    using common::Icon;
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face = kViewerKeys.faceOf(command);
        switch (command) {
            case ViewerCommand::Star: face.icon = starred_ ? Icon::FullStar : Icon::Star; break;
            case ViewerCommand::StepBack: face.icon = Icon::StepBack; break;
            case ViewerCommand::PlayPause: face.icon = player_.isPlaying() ? Icon::Pause : Icon::Play; break;
            case ViewerCommand::StepForward: face.icon = Icon::StepForward; break;
            default: break;
        }
        if (command == ViewerCommand::PlayPause) face.emphasis = common::Emphasis::Main;
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
}

}  // namespace mines
