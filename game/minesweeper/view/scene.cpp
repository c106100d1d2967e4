#include "game/minesweeper/view/scene.hpp"

#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/view/menus.hpp"
#include "game/minesweeper/view/wording.hpp"

namespace mines {

using engine::concat;

MinesweeperScene::MinesweeperScene(const Setup& setup, engine::WindowControl& window, engine::Log log)
    : window_(window), log_(std::move(log)), game_(Board(setup)) {
    begin(game_);
}

void MinesweeperScene::handle(const engine::Event& event, engine::Instant now) {
    now_ = now;
    if (menu_.isOpen() && menu_.handle(event)) return;
    std::visit([this](const auto& specific) { on(specific); }, event);
}

void MinesweeperScene::on(const engine::ButtonEvent& event) {
    const bool wasOnButton = buttons_.pressed().has_value();
    if (const auto clicked = buttons_.button(event, layout().buttonAt(event.at))) return run(clicked->command);
    if (wasOnButton || buttons_.pressed()) return mouse_.cancel();
    play(mouse_.button(event, viewport_.cellAt(event.at), game_.board()));
}

void MinesweeperScene::on(const engine::MotionEvent& event) {
    buttons_.move(layout().buttonAt(event.at));
    mouse_.move(viewport_.cellAt(event.at));
}

void MinesweeperScene::on(const engine::KeyEvent& event) {
    if (const auto command = commandFor(event)) run(*command);
}

void MinesweeperScene::on(const engine::FocusEvent& event) {
    if (event.focus == engine::Focus::Gained) return;
    mouse_.cancel();
    buttons_ = {};
}

void MinesweeperScene::on(const engine::ResizeEvent& event) {
    screen_ = event;
    menu_.resize(event.pixels);
    fitBoard();
}

void MinesweeperScene::run(Command command) {
    const Setup& setup = game_.board().setup();
    switch (command) {
        case Command::Restart: return startNext(setup);
        case Command::Retry: return begin(game_.retried());
        case Command::Beginner: return startNext({kBeginner, setup.rules, setup.seed});
        case Command::Intermediate: return startNext({kIntermediate, setup.rules, setup.seed});
        case Command::Expert: return startNext({kExpert, setup.rules, setup.seed});
        case Command::ChooseGame:
            mouse_.cancel();
            buttons_ = {};
            if (menu_.isOpen()) return menu_.close();
            return menu_.open(
                [this] { return gamePage(game_.board().setup(), [this](const Setup& next) { startNext(next); }); });
        case Command::Fullscreen: return window_.toggleFullscreen();
        case Command::Quit: return window_.close();
    }
}

void MinesweeperScene::play(const Gesture& gesture) {
    const Board& board = game_.board();
    const Phase before = board.phase();
    if (game_.play(gesture, now_).empty()) return;
    effects_.onMove(board, *gesture.move);
    if (before == Phase::Ready && board.phase() != Phase::Ready) log_("game: started");
    if (board.isOver()) log_(board.phase() == Phase::Won ? "game: won" : "game: lost");
}

void MinesweeperScene::startNext(Setup setup) {
    ++setup.seed;
    begin(Game(Board(setup)));
}

void MinesweeperScene::begin(Game game) {
    game_ = std::move(game);
    effects_ = {};
    mouse_.cancel();
    menu_.close();
    const Setup& setup = game_.board().setup();
    log_(concat("setup: board=", notationOf(setup.board), " start=", nameOf(kStartNames, setup.rules.start),
                " seed=", setup.seed));
    if (screen_.pixels.area() > 0) fitBoard();
}

void MinesweeperScene::fitBoard() {
    const Viewport fitted(game_.board().size(), layout().board);
    if (std::exchange(viewport_, fitted) == fitted) return;
    const auto points = [&](int pixels) { return std::lround(static_cast<float>(pixels) / screen_.pixelsPerPoint); };
    const engine::Rect area = fitted.boardArea();
    log_(concat("board: x=", points(area.x), " y=", points(area.y), " cell=", points(fitted.cellSide()),
                fitted.isTurned() ? " turned" : ""));
}

Layout MinesweeperScene::layout() const {
    return {screen_.pixels, game_.board().isOver() ? Footer::Message : Footer::Buttons};
}

Hud MinesweeperScene::hud() const {
    const Board& board = game_.board();
    Face face = mouse_.pointing(board).pressing == Pressing::Nothing ? Face::Smiling : Face::Tense;
    if (board.isOver()) face = board.phase() == Phase::Won ? Face::Cool : Face::Dead;
    return {titleOf(board.setup().board, board.setup().rules.start), board.minesLeft(),
            clockText(game_.clock().elapsed(now_), board.isOver() ? Precision::Hundredths : Precision::Seconds), face,
            resultOf(game_)};
}

Tile MinesweeperScene::tileAt(Cell cell) const {
    return tileFor(game_.board(), cell, mouse_.pointing(game_.board()), effects_);
}

void MinesweeperScene::draw(engine::Canvas& canvas) const {
    const common::Palette& palette = renderer_.theme().palette();
    const Layout places = layout();
    canvas.setBackground(palette.background);
    if (menu_.isOpen()) return menu_.draw(canvas, {palette, places.scale});
    effects_.drawConfetti(canvas, palette, places);
    renderer_.draw(canvas, viewport_, game_.board(), mouse_.pointing(game_.board()), effects_);
    drawHud(canvas, palette, places, hud(), buttons_);
}

engine::Schedule MinesweeperScene::schedule() const {
    return {effects_.isRunning(), game_.clock().nextSecond(now_)};
}

}  // namespace mines
