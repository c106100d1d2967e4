#include "game/minesweeper/view/replay/replay_screen.hpp"

#include "game/minesweeper/replay/commentary.hpp"
#include "game/minesweeper/solver/explanations.hpp"
#include "game/minesweeper/view/board/solver_overlay.hpp"
#include "game/minesweeper/view/menus/help_page.hpp"
#include "game/minesweeper/view/menus/replay_pages.hpp"
#include "game/minesweeper/view/wording.hpp"

namespace mines {
namespace {

std::string headingOf(const Replay& replay) {
    const ReplaySummary summary = summarise(replay);
    return engine::concat(replay.player, replay.player.empty() ? "" : " · ", titleOf(replay.setup.board), " · ",
                          summary.outcome(), summary.phase == Phase::Won ? " in " : " after ",
                          clockText(replay.duration, Precision::Hundredths), replay.practice ? " · practice" : "");
}

}  // namespace

ReplayScreen::ReplayScreen(OpenedReplay opened, Theme theme, ViewerContext context, engine::Instant now)
    : opened_(std::move(opened)),
      title_(headingOf(opened_.replay)),
      renderer_(std::move(theme)),
      context_(std::move(context)),
      placeLog_(context_.log),
      starred_(opened_.record && context_.profile.replays().isStarred(opened_.record->id)),
      coach_(context_.wake) {
    context_.log("replay: opened");
    player_.play(now);
    coach_.post([this] {
        coach_.reply([this, found = review(opened_.replay, leaving_.get_token())] {
            review_ = found;
            context_.log(engine::concat("replay: reviewed, marks=", found.findings.size()));
        });
    });
}

void ReplayScreen::finishReview() {
    coach_.drain();
    coach_.deliver();
}

void ReplayScreen::handle(const engine::Event& event, engine::Instant now) {
    now_ = now;
    if (echoes_.swallows(event, now)) return;
    if (!menu_.isOpen() || !menu_.handle(event)) {
        std::visit([this](const auto& specific) { on(specific); }, event);
    } else if (!menu_.isOpen()) {
        echoes_.expectEchoOf(event, now);
    }
    followBoard();
}

void ReplayScreen::update(engine::Instant now) {
    coach_.deliver();
    if (!dragging_) player_.run(now);
    followBoard();
}

void ReplayScreen::followBoard() {
    const int played = player_.playback().played();
    if (std::exchange(followed_, played) != played) {
        threeBv_ = threeBvOf(board());
        minimap_ = Minimap(viewport_, [this](Cell cell) { return board().isOpen(cell); });
        const auto moves = player_.playback().game().moves();
        if (!moves.empty() && shownFinding() == nullptr && !navigator_.isPanning())
            viewport_.reveal(moves.back().move.cell);
    }
    placeLog_.update(viewport_, screen_.pixelsPerPoint);
}

void ReplayScreen::on(const engine::ButtonEvent& event) {
    const ReplayLayout places = layout();
    letGo();
    navigator_.button(event, places.minimap);
    if (const auto clicked = buttons_.button(event, places.buttons.at(event.at))) return run(*clicked);
    if (event.edge != engine::Edge::Press || event.button != engine::MouseButton::Left) return;
    if (places.message.contains(event.at)) context_.profile.dismissNotice();
    if (places.timeline.inset(-places.scale(12), 0).contains(event.at)) grabTimeline(event.at.x);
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
    if (!std::exchange(dragging_, false) || !player_.isPlaying()) return;
    player_.time() < player_.length() ? player_.play(now_) : player_.pause();
}

void ReplayScreen::on(const engine::MotionEvent& event) {
    const ReplayLayout places = layout();
    navigator_.motion(event.at);
    buttons_.move(places.buttons.at(event.at));
    if (dragging_ && event.at != engine::MotionEvent::kOutside)
        player_.seek(places.timeAt(event.at.x, player_.length()));
}

void ReplayScreen::on(const engine::PinchEvent& event) {
    letGo();
    buttons_ = {};
    navigator_.pinch(event);
}

void ReplayScreen::on(const engine::KeyEvent& event) {
    const auto general = commandFor(event);
    if (general == Command::Quit) return context_.window.close();
    if (general == Command::Fullscreen) return context_.window.toggleFullscreen();
    if (menu_.isOpen()) return;
    const auto direction = directionOf(event.key);
    if (direction && event.modifier == engine::Modifier::Shift) return navigator_.pan(*direction);
    if (const auto command = kViewerKeys.commandFor(event)) return run(*command);
    if (general == Command::Help) {
        player_.pause();
        helpTopic_ = static_cast<int>(std::ranges::find(helpTopics(), "Replays", &common::HelpTopic::name) -
                                      helpTopics().begin());
        return menu_.open([this] { return helpPage(helpTopics(), helpTopic_); });
    }
    if (general) navigator_.zoom(*general);
}

void ReplayScreen::on(const engine::FocusEvent& /*event*/) {
    letGo();
    buttons_ = {};
    navigator_.cancel();
}

void ReplayScreen::on(const engine::ResizeEvent& event) {
    screen_ = event;
    menu_.resize(event.pixels);
    viewport_ = Viewport(board().size(), layout().board, layout().scale);
    followed_.reset();
}

std::span<const Finding> ReplayScreen::findings() const {
    return review_ ? review_->findings : std::span<const Finding>{};
}

const Finding* ReplayScreen::shownFinding() const {
    const auto found = std::find_if(findings().begin(), findings().end(),
                                    [&](const Finding& f) { return f.step == player_.playback().played(); });
    return found == findings().end() || player_.isPlaying() ? nullptr : &*found;
}

bool ReplayScreen::canRun(ViewerCommand command) const {
    switch (command) {
        case ViewerCommand::Star: return opened_.record.has_value();
        case ViewerCommand::StepBack: return player_.playback().played() > 0;
        case ViewerCommand::StepForward: return !player_.playback().atEnd();
        case ViewerCommand::Slower: return player_.speed() > ReplayPlayer::kSpeeds.front();
        case ViewerCommand::Faster: return player_.speed() < ReplayPlayer::kSpeeds.back();
        case ViewerCommand::PreviousFinding:
        case ViewerCommand::NextFinding: return !findings().empty();
        default: return true;
    }
}

void ReplayScreen::run(ViewerCommand command) {
    if (!canRun(command)) return;
    context_.profile.dismissNotice();
    const int played = player_.playback().played();
    switch (command) {
        case ViewerCommand::Back: return context_.leave();
        case ViewerCommand::Star: starred_ = !starred_; return context_.profile.setStar(*opened_.record, starred_);
        case ViewerCommand::Export:
            player_.pause();
            buttons_ = {};
            return menu_.open(ExportPage(opened_, context_.profile.folders().data / "exports"));
        case ViewerCommand::TakeOver: return context_.takeOver(opened_.replay, played);
        case ViewerCommand::StepBack: return player_.stopAfter(played - 1);
        case ViewerCommand::PlayPause: return player_.isPlaying() ? player_.pause() : player_.play(now_);
        case ViewerCommand::StepForward: return player_.stopAfter(played + 1);
        case ViewerCommand::ToStart: return player_.stopAfter(0);
        case ViewerCommand::ToEnd: return player_.seek(player_.length());
        case ViewerCommand::Slower: return player_.changeSpeed(-1);
        case ViewerCommand::Faster: return player_.changeSpeed(+1);
        case ViewerCommand::PreviousFinding: return showPreviousFinding();
        case ViewerCommand::NextFinding: return showNextFinding();
        case ViewerCommand::ZoomIn: return navigator_.zoom(Command::ZoomIn);
        case ViewerCommand::ZoomOut: return navigator_.zoom(Command::ZoomOut);
    }
}

void ReplayScreen::show(const Finding& finding) {
    player_.stopBefore(finding.step);
    viewport_.revealBoth(finding.cell, finding.hint ? finding.hint->advice.cell : finding.cell);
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
    return {screen_.pixels, {opened_.record.has_value(), viewport_.overflows()}};
}

Status ReplayScreen::status() const {
    if (const auto notice = statusOf(context_.profile.notices())) return *notice;
    const Finding* finding = shownFinding();
    if (finding == nullptr) return {title_, review_ ? commentOn(*review_) : "The coach is looking at this game…"};
    const auto toShown = [this](Cell cell) { return viewport_.toShown(cell); };
    return {commentOn(*finding), finding->hint ? explanationOf(*finding->hint, positionOf(board()), toShown) : "",
            toneOf(finding->judgement)};
}

void ReplayScreen::draw(engine::Canvas& canvas) const {
    const ReplayLayout places = layout();
    const common::Style style{renderer_.theme().palette(), places.scale};
    canvas.setBackground(style.palette.background);
    if (menu_.isOpen()) return menu_.draw(canvas, style);

    canvas.clip(viewport_.window());
    renderer_.draw(canvas, viewport_, board(), {}, {});
    if (const Finding* finding = shownFinding()) {
        canvas.fillRounded(viewport_.tileOf(finding->cell), viewport_.cellSide() / 8, engine::kWhite.faded(0.45F));
        if (const auto& hint = finding->hint)
            drawHint(canvas, renderer_, viewport_, *hint, board().cover(hint->advice.cell));
    }
    drawPointer(canvas, style, viewport_, opened_.replay.tape, player_.time());
    canvas.unclip();
    if (viewport_.overflows()) minimap_.draw(canvas, style, places.minimap, viewport_);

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
            case ViewerCommand::ZoomIn: face.icon = Icon::Plus; break;
            case ViewerCommand::ZoomOut: face.icon = Icon::Minus; break;
            default: break;
        }
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
}

}  // namespace mines
