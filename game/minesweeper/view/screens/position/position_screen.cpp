#include "game/minesweeper/view/screens/position/position_screen.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "engine/graphics/text.hpp"
#include "game/common/ui/notice_bar.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"

namespace mines {

StudyLayout::StudyLayout(engine::Size window, bool unsavedSign) {
    const common::Scale u(window);
    board = engine::Rect::of({}, window).inset(u(6), 0);
    const auto strip = [width = std::min(board.w, u(980))](engine::Rect row) { return row.centred({width, row.h}); };
    engine::Rect bar = strip(board.cutTop(u(44))).inset(0, u(5));
    for (const Command command : {Command::Quit, Command::Hint, Command::Odds}) {
        buttons.add(command, bar.cutRight(u(80)));
        bar.cutRight(u(6));
    }
    buttons.add(Command::Back, bar.cutLeft(u(88)));
    title = u.upright() ? board.cutTop(u(40)) : bar.inset(u(12), 0);
    message = strip(board.cutBottom(u(u.upright() ? 80 : 40))).inset(0, u(2));
    if (unsavedSign) shell.unsavedSign = message.cutRight(u(common::kUnsavedSignWidth));
    shell.notice = message;
    board = board.inset(u(kFrameWidth), u(9));
}

PositionScreen::PositionScreen(Study study, common::Shell& shell, Navigation& navigation, const Theme& theme)
    : study_(std::move(study)),
      shell_(shell),
      navigation_(navigation),
      theme_(theme),
      view_(
          theme, [this](Cell cell) { return tileFor(study_.position.cells[cell]); }, shell.log()) {}

void PositionScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        view_.fit(study_.position.cells.size(), {layout().board}, *resize);
    } else if (const Click click = proof_.handle(event); click.isTaken) {
        if (click.command) showHint_ = false;
    } else if (!shell_.menu().isOpen()) {
        view_.handle(event);
        const auto clicked = buttons_.handle(event, [this](engine::Point at) { return layout().buttons.at(at); });
        const auto canRun = [this](Command each) {
            return walksProof(each) ? proof_.hasSteps() : each != Command::OpenHinted;
        };
        const auto command = clicked ? clicked : positionKeys().commandFor(event, canRun);
        if (command && !proof_.run(*command)) run(*command);
    }
    if (showHint_) {
        proof_.show(*study_.hint, study_.position, "", {layout().board, layout().message});
    } else {
        proof_.hide();
    }
    view_.logPlace();
}

void PositionScreen::onMenu(common::MenuState /*state*/) {
    buttons_ = {};
    view_.cancel();
}

void PositionScreen::run(Command command) {
    switch (command) {
        case Command::Odds: showOdds_ = !showOdds_; break;
        case Command::Hint:
            showHint_ = !showHint_ && study_.hint;
            if (showHint_) view_.viewport().reveal(study_.hint->advice.cell);
            break;
        case Command::Help: openHelp(shell_.menu(), HelpTab::Solver, theme_); break;
        case Command::Quit: shell_.quit(); break;
        case Command::Back: navigation_.showGame(); break;
        default: view_.run(command);
    }
}

Status PositionScreen::status() const {
    const auto [width, height] = study_.position.cells.size();
    const std::string about =
        study_.note.empty() ? tr("A position from a file can be studied, but not played.") : study_.note;
    return {
        showOdds_ ? oddsLegend(interiorChanceOf(study_.odds)) : tr("Odds shows each cell's chance of being a mine."),
        common::facts({titleOf(BoardSpec{width, height, study_.position.mines}), about})};
}

void PositionScreen::draw(engine::Canvas& canvas) const {
    const StudyLayout places = layout();
    const common::Style style = shell_.style();
    view_.draw(canvas, style,
               {.odds = showOdds_ ? &study_.odds : nullptr,
                .hint = showHint_ ? &*study_.hint : nullptr,
                .proofStep = proof_.step()});
    drawText(canvas, study_.name, places.title, {style.scale(20), style.palette.text, engine::Weight::Bold});
    drawStatus(canvas, style, places.message, status());
    for (const auto& [command, area] : places.buttons.all) {
        const bool available = command != Command::Hint || study_.hint;
        drawButton(canvas, style, area, positionKeys().faceOf(command),
                   available ? buttons_.state(command) : common::ButtonState::Disabled);
    }
    proof_.draw(canvas);
}

}  // namespace mines
