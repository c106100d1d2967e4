#include "game/minesweeper/view/screens/analysis/analysis_screen.hpp"

#include <functional>

#include "game/common/program.hpp"
#include "game/minesweeper/play/edits.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/tiles.hpp"
#include "game/minesweeper/view/pages/size_page.hpp"
#include "game/minesweeper/view/screens/analysis/analysis_words.hpp"

namespace mines {
namespace {

/// The first only asks about a cell.
constexpr auto kBrushSights =
    std::to_array<std::optional<Sight>>({std::nullopt, Sight::Covered, Sight::Flagged, Sight{0}, Sight{1}, Sight{2},
                                         Sight{3}, Sight{4}, Sight{5}, Sight{6}, Sight{7}, Sight{8}});

std::optional<Sight> numberTypedIn(const engine::Event& event) {
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (key == nullptr || key->modifier == engine::Modifier::Control || key->modifier == engine::Modifier::Alt)
        return std::nullopt;
    if (key->key >= SDLK_0 && key->key <= SDLK_8) return static_cast<Sight>(key->key - SDLK_0);
    if (key->key >= SDLK_KP_1 && key->key <= SDLK_KP_8) return static_cast<Sight>(key->key - SDLK_KP_1 + 1);
    return key->key == SDLK_KP_0 ? std::optional(Sight{0}) : std::nullopt;
}

}  // namespace

AnalysisScreen::AnalysisScreen(Draft<Study>& draft, const Settings& settings, common::Shell& shell,
                               Navigation& navigation, const Theme& theme, const engine::Callback<void()>& wake,
                               engine::Log output)
    : EditorScreen({.bar = {Command::TakeOver, Command::More, Command::Hint, Command::Resize, Command::Undo},
                    .more = {Command::CopyPosition, Command::SavePosition, Command::Paste, Command::Odds,
                             Command::TakeOver, Command::Help},
                    .brushes = {4, 3}},
                   settings, shell, navigation, theme),
      draft_(draft),
      settings_(settings),
      output_(std::move(output)),
      analyst_(wake) {}

void AnalysisScreen::onShown(engine::Instant /*now*/) {
    shell().log()("analysis: opened");
    if (draft_.get().lacksTotal) askForSize();
}

Tile AnalysisScreen::tileAt(Cell cell) const {
    return boardSize().contains(cell) ? tileFor(position().cells[cell]) : Tile::Covered;
}

std::vector<EditorScreen::BrushFace> AnalysisScreen::brushFaces() const {
    std::vector<BrushFace> faces;
    faces.reserve(kBrushSights.size());
    for (const auto sight : kBrushSights)
        faces.push_back(sight ? BrushFace{tileFor(*sight)} : BrushFace{.label = tr("Ask")});
    return faces;
}

std::string AnalysisScreen::title() const {
    return trn("{n} mine", "{n} mines", position().mines);
}

bool AnalysisScreen::canRun(Command command) const {
    const auto& appraisal = analyst_.appraisal();
    const auto covered = [this] { return std::ranges::count_if(position().cells.values(), std::not_fn(isNumber)); };
    switch (command) {
        case Command::Undo: return draft_.canUndo();
        case Command::Hint: return !(appraisal && appraisal->clash) && covered() > position().mines;
        case Command::TakeOver:
            return appraisal && appraisal->odds.status == CountStatus::Exact && position().mines > 0 &&
                   covered() > position().mines;
        default: return true;
    }
}

void AnalysisScreen::run(Command command) {
    switch (command) {
        case Command::Undo: return draft_.undo();
        case Command::Resize: return askForSize();
        case Command::Odds: showsOdds_ = !showsOdds_; return;
        case Command::Hint:
            if (analyst_.hint()) return analyst_.dismissHint();
            return analyst_.askBestMove(cursor().cell().value_or(engine::Rect::of({}, boardSize()).centre()));
        case Command::Why:
            if (const auto cell = cursor().cellForKey()) analyst_.askWhy(*cell);
            return;
        case Command::TakeOver: return playFromHere();
        case Command::SavePosition: return save();
        case Command::CopyPosition: {
            const std::string text = writeMine(position(), draft_.get().note);
            output_(engine::trimmed(text));
            return shell().interrupt(common::wordsFor(shell().copyText(text)));
        }
        default: return;
    }
}

void AnalysisScreen::askForSize() {
    const SizePage::Purpose purpose =
        draft_.get().lacksTotal ? SizePage::Purpose::MissingTotal : SizePage::Purpose::Position;
    shell().menu().open<SizePage>(
        purpose, spec(), shell().menu(), [this](const BoardSpec& board, std::optional<Sight> everywhere) {
            if (draft_.get().lacksTotal) return draft_.amend(resized(draft_.get(), board));
            draft_.edit(everywhere ? blankStudy(board, *everywhere) : resized(draft_.get(), board));
            draft_.endStep();
        });
}

void AnalysisScreen::playFromHere() {
    if (const auto log = gameFrom(draft_.get(), settings_.rules, common::freshSeed()))
        navigation().playFrom({.log = *log}, 0);
}

void AnalysisScreen::save() {
    navigation().chooseFolder([this](const common::Path& folder) {
        try {
            const common::Path file =
                common::createUnderFreeName(folder / "position.mine", writeMine(position(), draft_.get().note));
            shell().interrupt(tr("Saved as {file}", {{"file", file.string()}}));
        } catch (const std::exception& error) {
            shell().interrupt(tr("Nothing was saved: {cause}", {{"cause", error.what()}}));
        }
    });
}

bool AnalysisScreen::takes(const engine::Event& event) {
    if (const Click click = proof_.handle(event); click.isTaken) {
        if (click.command) analyst_.dismissHint();
        return true;
    }
    const auto* wheel = std::get_if<engine::WheelEvent>(&event);
    return wheel != nullptr ? takesWheel(*wheel) : takesKey(event);
}

bool AnalysisScreen::takesKey(const engine::Event& event) {
    const auto command =
        editorKeys().commandFor(event, [this](Command each) { return !walksProof(each) || proof_.hasSteps(); });
    if (command && proof_.run(*command)) return true;
    if (analyst_.hint() && (command == Command::Back || command == Command::Erase)) {
        analyst_.dismissHint();
        return true;
    }
    if (!std::holds_alternative<engine::KeyEvent>(event)) return false;

    auto sight = numberTypedIn(event);
    if (command == Command::Open) sight = Sight::Covered;
    if (command == Command::Mark) sight = Sight::Flagged;
    if (!sight && command != Command::NextRow && command != Command::Erase) return false;

    shell().dismissNotice();
    type(sight, command == Command::NextRow);
    return true;
}

/// As in a text: without `sight` it goes to the next row, or else takes back the cell before.
void AnalysisScreen::type(std::optional<Sight> sight, bool endsRow) {
    if (!cursor().cell()) cursor().showAt(viewport().toCell({}));
    const Cell here = viewport().toShown(*cursor().cell());
    if (!typing_ || typing_->board != boardSize() ||
        here != Cell{std::min(typing_->next.x, viewport().shown().w - 1), typing_->next.y})
        typing_ = {boardSize(), here.x, here};
    Cell& next = typing_->next;
    if (!sight && !endsRow) next.x = std::max(0, next.x - 1);
    if (endsRow || (sight && next.x == viewport().shown().w))
        next = {typing_->firstColumn, std::min(next.y + 1, viewport().shown().h - 1)};
    if (!endsRow) set(viewport().toCell(next), sight.value_or(Sight::Covered));
    if (sight) ++next.x;
    draft_.endStep();
    cursor().showAt(viewport().toCell({std::min(next.x, viewport().shown().w - 1), next.y}));
}

/// It zooms a board that doesn't fit, and on any other turns a cell from covered through the numbers.
bool AnalysisScreen::takesWheel(const engine::WheelEvent& wheel) {
    const auto cell = viewport().cellAt(wheel.at);
    if (!cell || viewport().isTooLarge() || viewport().overflows()) return false;
    wheelNotches_ += wheel.up;
    const int notches = static_cast<int>(wheelNotches_);
    wheelNotches_ -= static_cast<float>(notches);
    if (notches == 0) return true;
    const Sight sight = position().cells[*cell];
    const int number = std::min(8, (isNumber(sight) ? static_cast<int>(sight) : -1) + notches);
    set(*cell, number < 0 ? Sight::Covered : static_cast<Sight>(number));
    draft_.endStep();
    return true;
}

void AnalysisScreen::paint(Dab dab) {
    const auto sight = kBrushSights[brush()];
    if (!sight && !dab.byRightButton) return analyst_.askWhy(dab.cell);
    const Sight toggled = position().cells[dab.cell] == Sight::Flagged ? Sight::Covered : Sight::Flagged;
    if (dab.isFirst) ink_ = dab.byRightButton ? toggled : *sight;
    set(dab.cell, ink_);
}

void AnalysisScreen::set(Cell cell, Sight sight) {
    Study study = draft_.get();
    study.position.cells[cell] = sight;
    draft_.edit(std::move(study));
}

void AnalysisScreen::endStep() {
    draft_.endStep();
}

void AnalysisScreen::callStepOff() {
    draft_.callStepOff();
}

bool AnalysisScreen::followWork() {
    const bool hasChanged = std::exchange(studied_, draft_.revision()) != draft_.revision();
    if (hasChanged) analyst_.study(position());
    analyst_.lookAt(cursor().cell());
    analyst_.update();

    const auto& hint = analyst_.hint();
    const auto cell = hint ? std::optional(hint->advice.cell) : std::nullopt;
    if (std::exchange(pointedOut_, cell) != cell && cell) {
        view().viewport().reveal(*cell);
        cursor().followPress(cell);
        analyst_.lookAt(cell);
    }
    if (hint) {
        proof_.show(*hint, position(), "", {layout().board, layout().message});
    } else {
        proof_.hide();
    }
    return hasChanged;
}

Status AnalysisScreen::status() const {
    if (proof_.isShown()) return {};
    const Analyst::Appraisal* appraisal = analyst_.currentAppraisal();
    if (draft_.get().lacksTotal)
        return {tr("The number of mines is only a guess, since the text didn't say."), tr("Set it under Size."),
                Tone::Warning};
    if (auto trouble = appraisal != nullptr ? troubleWith(position(), *appraisal) : std::nullopt) return *trouble;
    const Study& study = draft_.get();
    const std::string howTo = shell().style().scale.isForFingers()
                                  ? tr("Tap a cell to ask about it, or choose a tile to paint with.")
                                  : tr("Paint with a tile, or type: digits, {flag} for a flag, {cover} for a covered "
                                       "cell, {row} for the next row.",
                                       {{"flag", editorKeys().keyFor(Command::Mark)},
                                        {"cover", editorKeys().keyFor(Command::Open)},
                                        {"row", editorKeys().keyFor(Command::NextRow)}});
    const std::string detail = study.note.empty() ? howTo : common::facts({study.name, study.note});
    return {appraisal != nullptr && showsOdds_ ? oddsLegend(interiorChanceOf(appraisal->odds)) : "", detail};
}

void AnalysisScreen::addOverlays(Overlays& overlays) const {
    overlays.hint = analyst_.hint() ? &*analyst_.hint() : nullptr;
    overlays.proofStep = proof_.step();
    const Analyst::Appraisal* appraisal = analyst_.currentAppraisal();
    if (appraisal == nullptr) return;
    if (showsOdds_ && (overlays.hint == nullptr || overlays.hint->isGuess())) overlays.odds = &appraisal->odds;
    if (!appraisal->clash) return;
    for (const Cell number : appraisal->clash->numbers) overlays.rings.push_back({number, theme().palette().bad});
}

void AnalysisScreen::drawExtras(engine::Canvas& canvas, const EditorLayout& places) const {
    const common::Style style = shell().style();
    const Analyst::Appraisal* appraisal = analyst_.currentAppraisal();
    if (appraisal != nullptr && appraisal->clash && appraisal->clash->numbers.empty())
        canvas.outline(places.title.inset(-style.scale(5), 0), style.scale(8), style.scale(2.5), style.palette.bad);
    drawForecast(canvas, style, theme(), places.side, analyst_.forecast());
    proof_.draw(canvas);
}

}  // namespace mines
