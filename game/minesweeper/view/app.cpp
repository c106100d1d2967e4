#include "game/minesweeper/view/app.hpp"

#include "engine/core/overloaded.hpp"
#include "game/minesweeper/profile/position_file.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/view/replay/replay_screen.hpp"

namespace mines {

Document openDocument(const std::string& name) {
    const common::Path path = name == "-" ? "stdin" : name;
    return common::namingFile(path, [&]() -> Document {
        const std::string file = readInput(name, kLargestReplay);
        if (!isPositionFile(file, path)) return OpenedReplay{decodeReplay(file, path), path.stem()};
        auto [position, odds] = decodePosition(file);
        auto hint = findHint(position, engine::Rect::of({}, position.cells.size()).centre());
        return Study{path.filename(), std::move(position), std::move(odds), std::move(hint)};
    });
}

App::App(Launch launch, SceneContext context, std::optional<Document> document)
    : launch_(std::move(launch)), context_(std::move(context)) {
    context_.watch = [this](const OpenedReplay& opened) { change_ = [this, opened] { open(opened); }; };
    change_ = [this, first = std::move(document)] { first ? open(*first) : showGame(); };
}

void App::handle(const engine::Event& event, engine::Instant now) {
    now_ = now;
    if (echoes_.swallows(event, now)) return;
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        screen_ = *resize;
        if (game_) game_->handle(event, now);
        if (viewer_) viewer_->handle(event, now);
    } else if (const auto* dropped = std::get_if<engine::DropEvent>(&event)) {
        drop(dropped->file);
    } else {
        front().handle(event, now);
    }
    if (const auto change = std::exchange(change_, {})) {
        change();
        echoes_.expectEchoOf(event, now);
    }
}

void App::drop(const std::string& file) {
    try {
        open(openDocument(file));
    } catch (const std::runtime_error& error) {
        context_.profile.interrupt(error.what());
        if (!viewer_) game_->closeMenu();
    }
}

void App::open(Document document) {
    if (const auto* board = std::get_if<OpenedReplay>(&document);
        board != nullptr && board->replay.format == ReplayFormat::Mbf)
        return takeOver(board->replay, 0);

    if (game_) game_->handle(engine::FocusEvent{engine::Focus::Lost}, now_);
    Profile& profile = context_.profile;
    const ThemeLibrary themes(profile.folders().data / "themes", [&](std::string_view text) { profile.notify(text); });
    Theme theme = themes.load((game_ ? game_->session().settings() : launch_.settings).theme);
    ViewerContext context{
        profile,
        context_.window,
        context_.log,
        context_.wake,
        [this] { change_ = [this] { showGame(); }; },
        [this](const Replay& replay, int steps) { change_ = [=, this] { takeOver(replay, steps); }; }};
    std::visit(engine::Overloaded{
                   [&](Study& study) { viewer_ = std::make_unique<PositionScreen>(std::move(study), theme, context); },
                   [&](OpenedReplay& opened) {
                       viewer_ = std::make_unique<ReplayScreen>(std::move(opened), theme, context, now_);
                   }},
               document);
    viewer_->handle(screen_, now_);
}

void App::showGame() {
    viewer_.reset();
    if (game_) return game_->comeBack();
    game_.emplace(launch_, context_).handle(screen_, now_);
}

void App::takeOver(const Replay& replay, int steps) {
    launch_.resume = false;
    showGame();
    game_->takeOver(replay, steps, now_);
}

void App::update(engine::Instant now) {
    game_ ? game_->update(now) : context_.profile.deliver();
    if (viewer_) viewer_->update(now);
}

void App::draw(engine::Canvas& canvas) const {
    viewer_ ? viewer_->draw(canvas) : game_->draw(canvas);
}

void App::presented() {
    if (game_) game_->presented();
}

engine::Schedule App::schedule() const {
    const engine::Schedule schedule = game_ ? game_->schedule() : engine::Schedule{};
    if (!viewer_) return schedule;
    engine::Schedule covering = viewer_->schedule();
    covering.wakeAt = engine::earliest(covering.wakeAt, schedule.wakeAt);  // the game may still have to be saved
    return covering;
}

}  // namespace mines
