#include "game/village/view/game_screen.hpp"

#include "game/village/view/chart.hpp"
#include "game/village/view/hud.hpp"
#include "game/village/view/map_renderer.hpp"
#include "game/village/view/panel_renderer.hpp"

namespace village {
namespace {

constexpr int kMarchSteps = 40;

}  // namespace

GameScreen::GameScreen(const Launch& launch, Profile& profile, common::Shell& shell)
    : profile_(profile), shell_(shell), session_(firstGame(launch), profile), menus_(menu(), *this, session_, profile) {
    clearDraft();
    if (wantsSetup_) menus_.open(Command::NewGame);
}

Game GameScreen::firstGame(const Launch& launch) {
    if (launch.roster) return {launch.roster->players(), launch.seed};
    auto saved = profile_.restore();
    if (saved && !isFinished(*saved)) return Game(std::move(*saved));
    wantsSetup_ = true;
    return {(saved ? Roster(*saved) : Roster(1, 2, Mind::Easy)).players(), launch.seed};
}

Moment GameScreen::moment() const {
    if (session_.isOver()) return handingOver_ ? Moment::Handover : Moment::Ending;
    if (handingOver_ && marchSteps_ == 0) return Moment::Handover;
    return profile_.settings().prompts && !prompts_.isDone() ? Moment::OrdersWithPrompt : Moment::Orders;
}

void GameScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    const auto before = std::tuple{world().turn, draft_.tab, moment()};
    std::visit([this](const auto& specific) { on(specific); }, event);
    if (std::tuple{world().turn, draft_.tab, moment()} != before) shell_.expectEcho();
    retirePromptsIfDone();
}

void GameScreen::retirePromptsIfDone() {
    if (!prompts_.isDone()) return;
    prompts_ = {};
    Settings settings = profile_.settings();
    settings.prompts = false;
    profile_.change(settings);
}

void GameScreen::update(engine::Instant /*now*/) {
    retirePromptsIfDone();
    shell_.logState(session_.isOver()
                        ? endingOf(session_.finale()).english
                        : engine::concat("round=", world().round, " seat=", world().current + 1,
                                         " troops=", world().mine().garrison.total(), handingOver_ ? " handover" : ""));
}

void GameScreen::askName(const std::string& name, std::function<void(std::string_view)> accept) {
    shell_.push<NameEditor>(shell_, name, std::move(accept));
}

void GameScreen::on(const engine::KeyEvent& event) {
    const bool givesOrders = !menu().isOpen() && !session_.isOver();
    if (!menu().isOpen() && handingOver_ && !event.repeat && (event.key == SDLK_RETURN || event.key == SDLK_SPACE))
        return click({Part::Handover});
    if (givesOrders && event.key == SDLK_ESCAPE && draft_.tab == Tab::Blueprints) return run(Command::Build);
    if (givesOrders && !handingOver_ && !event.repeat && event.key >= SDLK_1 && event.key <= SDLK_9)
        return pressDigit(event.key - SDLK_1);
    const auto command = keyMap().commandFor(event);
    if (!command || !canRun(*command)) return;
    menu().close();
    run(*command);
}

void GameScreen::pressDigit(int row) {
    const Layout places = layout();
    for (const Part part : {Part::Plot, Part::Blueprint, Part::TrainMost}) {
        if (!places.areaOf({part, row}).empty()) return click({part, row});
    }
    if (places.areaOf({Part::Slider, row}).empty()) return;
    const Troop troop = kTroops[row];
    draft_.setParty(world(), troop, draft_.party(world())[troop] > 0 ? 0 : world().mine().garrison[troop]);
}

void GameScreen::on(const engine::ButtonEvent& event) {
    if (handingOver_) marchSteps_ = 0;
    if (const auto clicked = pointer_.button(event, layout().spots.at(event.at))) return click(*clicked);
    slide(event.at);
}

void GameScreen::on(const engine::MotionEvent& event) {
    pointer_.move(layout().spots.at(event.at));
    if (event.at != engine::MotionEvent::kOutside) slide(event.at);
}

void GameScreen::on(const engine::Event& event) {
    if (common::callsPressOff(event)) pointer_ = {};
}

void GameScreen::slide(engine::Point at) {
    const std::optional<Spot> held = pointer_.pressed();
    if (!held || held->part != Part::Slider) return;
    const engine::Rect track = trackOf(layout().areaOf(*held));
    if (track.empty()) return;
    const Troop troop = kTroops[held->index];
    const double share = std::clamp(1.0 * (at.x - track.x) / track.w, 0.0, 1.0);
    draft_.setParty(world(), troop, static_cast<int>(std::lround(share * world().mine().garrison[troop])));
}

void GameScreen::click(Spot spot) {
    if (spot.part == Part::Button) return run(static_cast<Command>(spot.index));
    if (const auto order = draft_.orderAt(spot, world())) return give(*order);
    switch (spot.part) {
        case Part::Plot: draft_.tab = Tab::Blueprints; break;
        case Part::Fewer:
        case Part::More: {
            const Troop troop = kTroops[spot.index];
            return draft_.setParty(world(), troop, draft_.party(world())[troop] + (spot.part == Part::More ? 1 : -1));
        }
        case Part::Village:
            draft_.tab = spot.index == world().current ? Tab::Plots : Tab::Attack;
            if (draft_.tab == Tab::Attack) draft_.target = spot.index;
            break;
        case Part::Prompt: return prompts_.next();
        case Part::Handover: handingOver_ = false; break;
        default: break;
    }
}

bool GameScreen::canRun(Command command) const {
    const bool givesOrders = !session_.isOver() && !handingOver_ && !menu().isOpen();
    switch (command) {
        case Command::Build:
        case Command::Train:
        case Command::Attack:
        case Command::NextTarget:
        case Command::PreviousTarget:
        case Command::EndTurn: return givesOrders;
        case Command::Send: return givesOrders && draft_.tab == Tab::Attack;
        case Command::Report: return !session_.isOver();
        case Command::Undo: return session_.canUndo();
        case Command::GoBack: return profile_.replaced().has_value();
        default: return true;
    }
}

void GameScreen::run(Command command) {
    if (!canRun(command)) return;
    if (const auto order = draft_.orderAt(Spot::of(command), world())) return give(*order);
    switch (command) {
        case Command::Build: draft_.tab = Tab::Plots; return;
        case Command::Train: draft_.tab = Tab::Train; return;
        case Command::Attack: draft_.tab = Tab::Attack; return;
        case Command::NextTarget:
        case Command::PreviousTarget:
            draft_.tab = Tab::Attack;
            return draft_.turnTarget(world(), command == Command::NextTarget ? 1 : -1);
        case Command::Undo: session_.undo(); return clearDraft();
        case Command::GoBack: session_.goBack(); return clearDraft();
        case Command::Restart: return startGame(Roster(world()));
        case Command::Fullscreen: return shell_.toggleFullscreen();
        case Command::Quit: return shell_.quit();
        default: pointer_ = {}; return menus_.open(command);
    }
}

void GameScreen::give(const Order& order) {
    const int turn = world().turn;
    if (!session_.give(order)) return;
    if (profile_.settings().prompts) prompts_.notice(order);
    clearDraft();
    if (world().turn == turn && !session_.isOver()) return;
    handingOver_ = session_.isOver() || Roster(world()).humans() > 1;
    if (handingOver_) draft_.tab = Tab::Plots;
    const auto& before = session_.beforeMarch();
    if (before && !before->armies.empty() && profile_.settings().animations && !session_.isOver())
        marchSteps_ = kMarchSteps;
}

void GameScreen::startGame(const Roster& roster) {
    session_.restart(roster.players());
    draft_ = {};
    clearDraft();
}

/// The world has changed, so what was being prepared may no longer make sense.
void GameScreen::clearDraft() {
    menu().close();
    marchSteps_ = 0;
    handingOver_ = false;
    draft_.staying = {};
    if (draft_.tab == Tab::Blueprints) draft_.tab = Tab::Plots;
    if (draft_.target >= world().seats() || draft_.target == world().current ||
        !world().villages[draft_.target].stands())
        draft_.turnTarget(world(), 1);
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const common::Style style = shell_.style();
    const Layout places = layout();
    for (const Command command : {Command::Menu, Command::Undo, Command::Restart, Command::NewGame}) {
        const Spot spot = Spot::of(command);
        if (places.areaOf(spot).empty()) continue;
        drawButton(canvas, style, places.areaOf(spot), keyMap().faceOf(command),
                   canRun(command) ? pointer_.state(spot) : common::ButtonState::Disabled);
    }
    if (moment() == Moment::Ending) {
        drawText(canvas, endingOf(session_.finale()).shown, places.status,
                 {style.scale(22), style.palette.text, engine::Weight::Bold, engine::Align::Centre});
        return drawChart(canvas, style, places.chart, world());
    }
    const World& shown = session_.isOver() ? session_.finale() : world();
    if (marchSteps_ > 0) {
        World before = *session_.beforeMarch();
        before.current = world().current;
        drawMap(canvas, style, places, before, {.marching = 1 - static_cast<float>(marchSteps_) / kMarchSteps});
    } else {
        drawMap(canvas, style, places, shown,
                {draft_.tab == Tab::Attack && !handingOver_ ? std::optional(draft_.target) : std::nullopt});
    }
    if (!session_.isOver()) drawHud(canvas, style, places, shown);
    if (moment() == Moment::Handover) {
        drawHandover(canvas, style, places, shown);
        return drawButton(canvas, style, places.areaOf({Part::Handover}),
                          {session_.isOver() ? tr("See the chart") : tr("Begin"), tr("Space")},
                          pointer_.state({Part::Handover}));
    }
    drawOrders(canvas, style, places, session_.game(), draft_, pointer_);
    if (moment() == Moment::OrdersWithPrompt) drawPrompt(canvas, style, places.areaOf({Part::Prompt}), prompts_.text());
}

}  // namespace village
