#include "game/minesweeper/view/screens/analysis/maker_screen.hpp"

#include "game/minesweeper/play/edits.hpp"
#include "game/minesweeper/rules/difficulty.hpp"
#include "game/minesweeper/solver/dealing/grade.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"
#include "game/minesweeper/view/pages/size_page.hpp"

namespace mines {

MakerScreen::MakerScreen(Draft<HandBoard>& draft, const Settings& settings, common::Shell& shell,
                         Navigation& navigation, const Theme& theme, engine::Callback<void()> wake)
    : EditorScreen({.bar = {Command::Share, Command::TryBoard, Command::Resize, Command::Undo},
                    .more = {Command::Share, Command::TryBoard, Command::Help},
                    .brushes = {1, 2}},
                   settings, shell, navigation, theme),
      draft_(draft),
      worker_(std::move(wake)) {}

Tile MakerScreen::tileAt(Cell cell) const {
    if (!boardSize().contains(cell)) return Tile::Blank;
    return field().isMine(cell) ? Tile::Mine : numberTile(field().number(cell));
}

std::vector<EditorScreen::BrushFace> MakerScreen::brushFaces() const {
    return {{Tile::Mine, tr("Lay mines")}, {Tile::Covered, tr("Choose the start")}};
}

std::string MakerScreen::title() const {
    return trn("{n} mine", "{n} mines", field().spec().mines);
}

bool MakerScreen::canRun(Command command) const {
    if (command == Command::Share || command == Command::TryBoard) return shared_.has_value();
    return command != Command::Undo || draft_.canUndo();
}

void MakerScreen::run(Command command) {
    const auto resize = [this](const BoardSpec& board, std::optional<Sight> everywhere) {
        draft_.edit(everywhere ? HandBoard{Minefield(board.size(), {})} : resized(draft_.get(), board.size()));
        draft_.endStep();
    };
    if (command == Command::Undo) draft_.undo();
    if (command == Command::Resize)
        shell().menu().open<SizePage>(SizePage::Purpose::HandBoard, field().spec(), shell().menu(), resize);
    if (!shared_) return;
    if (command == Command::Share || command == Command::CopyPosition) navigation().share(*shared_, {});
    if (command == Command::TryBoard || command == Command::TakeOver) navigation().playShared(*shared_);
}

void MakerScreen::paint(Dab dab) {
    const HandBoard& board = draft_.get();
    if (!dab.byRightButton && brushDrags()) {
        if (dab.isFirst) laysMines_ = !field().isMine(dab.cell);
        draft_.edit(withMine(board, dab.cell, laysMines_));
    } else if (!field().isMine(dab.cell)) {
        draft_.edit({board.field, dab.cell});
    }
}

void MakerScreen::endStep() {
    draft_.endStep();
}

void MakerScreen::callStepOff() {
    draft_.callStepOff();
}

bool MakerScreen::followWork() {
    ratingTask_.takeInto(rating_);
    if (std::exchange(rated_, draft_.revision()) == draft_.revision()) return false;
    shared_ = sharedBoardOf(draft_.get());
    rating_.reset();
    ratingTask_ = {};
    if (shared_) {
        ratingTask_ = worker_.ask([board = *shared_] {
            return Rating{threeBvOf(Board(board.setup, board.field)).total, gradeOf(board.field, *board.start)};
        });
    }
    return true;
}

Status MakerScreen::status() const {
    const std::string howTo =
        tr("Click or drag to lay mines, and to take them away. Your friend begins at the ringed cell.");
    if (!shared_) return {tr("A board needs at least one mine, and one safe cell."), howTo};
    if (!rating_) return {"", howTo};
    if (!rating_->grade) return {tr("From the ringed cell, this board needs a guess."), howTo, Tone::Warning};
    return {tr("From the ringed cell, logic alone clears this board."), howTo, Tone::Good};
}

void MakerScreen::addOverlays(Overlays& overlays) const {
    if (shared_) overlays.rings.push_back({*shared_->start, theme().palette().good});
}

void MakerScreen::drawExtras(engine::Canvas& canvas, const EditorLayout& places) const {
    const common::Style style = shell().style();
    std::array<Figure, 2> figures{
        {{tr("3BV"), rating_ ? std::to_string(rating_->threeBv) : "–"}, {tr("Difficulty"), "–"}}};
    if (rating_) figures[1].value = rating_->grade ? shortTitleOf(*rating_->grade) : tr("Needs a guess");
    drawFigureWells(canvas, style, engine::Rect(places.side).cutTop(style.scale(126)), figures, 1);
}

}  // namespace mines
