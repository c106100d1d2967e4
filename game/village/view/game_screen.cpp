#include "game/village/view/game_screen.hpp"

#include "game/common/ui/confetti.hpp"
#include "game/common/ui/keys_page.hpp"
#include "game/village/view/battle_renderer.hpp"
#include "game/village/view/chart.hpp"
#include "game/village/view/front_page.hpp"
#include "game/village/view/help.hpp"
#include "game/village/view/hud.hpp"
#include "game/village/view/map_renderer.hpp"
#include "game/village/view/panel_renderer.hpp"
#include "game/village/view/setup_page.hpp"

namespace village {

GameScreen::GameScreen(const Launch& launch, Profile& profile, common::Shell& shell, engine::Speaker& speaker)
    : profile_(profile), shell_(shell), session_(firstGame(launch), profile), sounds_(speaker, profile.settings()) {
    common::takeUpKeys(shell, keyPlan, profile.settings().keys);
    beginGame();
    if (wantsSetup_) shell.menu().open<SetupPage>(SetupPage::Role::Title, *this, profile, shell);
}

Game GameScreen::firstGame(const Launch& launch) {
    if (launch.roster) return {launch.roster->players(), launch.seed, launch.map};
    auto saved = profile_.restore();
    if (saved && !isFinished(*saved)) return Game(std::move(*saved));
    wantsSetup_ = true;
    return {(saved ? Roster(*saved) : Roster(1, 2, Mind::Easy)).players(), launch.seed, profile_.settings().map};
}

Moment GameScreen::moment() const {
    if (show_.isOn()) return Moment::Show;
    if (session_.isOver()) return handingOver_ ? Moment::Handover : Moment::Ending;
    if (handingOver_) return Moment::Handover;
    return profile_.settings().prompts && !prompts().isDone() ? Moment::OrdersWithPrompt : Moment::Orders;
}

void GameScreen::handle(const engine::Event& event, engine::Instant now) {
    if (std::holds_alternative<engine::KeyEvent>(event) || std::holds_alternative<engine::ButtonEvent>(event))
        sounds_.onInput(now);
    std::visit([this](const auto& specific) { on(specific); }, event);
    retirePromptsIfDone();
}

void GameScreen::retirePromptsIfDone() {
    for (Seat seat = 0; seat < world().seats(); ++seat) {
        const Village& village = world().villages[seat];
        if (village.owner.mind == Mind::Human && village.stands() && !prompts_[seat].isDone()) return;
    }
    if (session_.isOver()) return;
    std::ranges::fill(prompts_, Prompts(world().map));
    profile_.set(&Settings::prompts, false);
}

void GameScreen::step() {
    confettiSteps_ = std::max(0, confettiSteps_ - 1);
    if (!show_.isOn()) return;
    show_.step();
    sounds_.onShow(show_);
    if (!show_.isOn()) endShow();
}

void GameScreen::endShow() {
    show_ = {};
    pointer_ = {};
    sounds_.onTurn(session_.isOver() ? session_.finale() : world());
    if (session_.isOver() && hasHumanWinner(session_.finale()) && profile_.settings().animations)
        confettiSteps_ = common::kConfettiSteps;
}

engine::Schedule GameScreen::schedule() const {
    return {.stepping = show_.isOn() || confettiSteps_ > 0, .wakeAt = sounds_.nextBeat()};
}

void GameScreen::update(engine::Instant now) {
    if (shell_.menu().isOpen() || session_.isOver()) sounds_.stopMusic();
    sounds_.update(now);
    retirePromptsIfDone();
    shell_.logState(session_.isOver()
                        ? endingOf(session_.finale()).english
                        : engine::concat("round=", world().round, " seat=", world().current + 1,
                                         " troops=", world().mine().garrison.total(), handingOver_ ? " handover" : ""));
}

common::Meaning GameScreen::meaningAt(engine::Point point) const {
    const auto spot = layout().spots.at(point);
    const bool onArmy = spot && spot->part == Part::Army;  // when one is recalled, the next may move up into its row
    return {.control = static_cast<int>(moment()),
            .subject = engine::concat(world().turn, ' ', static_cast<int>(draft_.tab), ' ',
                                      onArmy ? world().armies.size() : 0)};
}

common::Meaning GameScreen::meaningOf(const common::Trigger& trigger) const {
    if (!keyMap().binds(trigger, Command::EndTurn)) return {};
    return {.control = static_cast<int>(moment()), .subject = engine::concat(world().turn)};
}

void GameScreen::chooseRow(int row) {
    const std::vector<Spot> rows = layout().rows();
    if (row >= std::ssize(rows)) return;
    if (rows[row].part != Part::Slider) return click(rows[row]);
    const Troop troop = kTroops[row];
    draft_.setParty(world(), troop, draft_.party(world())[troop] > 0 ? 0 : world().mine().garrison[troop]);
}

void GameScreen::on(const engine::ButtonEvent& event) {
    if (show_.isOn() && !layout().spots.at(event.at)) {
        if (event.edge == engine::Edge::Press) endShow();
        return;
    }
    if (const auto clicked = pointer_.button(event, layout().spots.at(event.at))) return click(*clicked);
    slide(event.at);
}

void GameScreen::on(const engine::MotionEvent& event) {
    pointer_.move(layout().spots.at(event.at));
    if (event.at != engine::MotionEvent::kOutside) slide(event.at);
}

void GameScreen::on(const engine::Event& event) {
    if (common::callsPressOff(event)) pointer_ = {};
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (key != nullptr && !key->repeat && show_.isOn() && !keyMap().binds(key->key, Command::Skip)) endShow();
    const auto command = keyMap().commandFor(event, [this](Command each) { return canRun(each); });
    if (!command) return;
    shell_.menu().close();
    run(*command);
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
        case Part::Landmark:
            draft_.tab = spot.index == world().current ? Tab::Plots : Tab::Attack;
            if (draft_.tab == Tab::Attack) draft_.target = spot.index;
            break;
        case Part::NextPrompt: return prompts_[world().current].turn(1);
        case Part::PreviousPrompt: return prompts_[world().current].turn(-1);
        case Part::Handover: handingOver_ = false; break;
        default: break;
    }
}

bool GameScreen::canRun(Command command) const {
    const bool givesOrders = !session_.isOver() && !handingOver_ && !show_.isOn() && !shell_.menu().isOpen();
    switch (command) {
        case Command::Build:
        case Command::Train:
        case Command::Attack:
        case Command::Armies:
        case Command::Trade:
        case Command::ClearPlot:
        case Command::MoreArmies:
        case Command::NextTarget:
        case Command::PreviousTarget:
        case Command::EndTurn: return givesOrders;
        case Command::Send: return givesOrders && draft_.tab == Tab::Attack;
        case Command::Skip: return show_.isOn();
        case Command::Begin: return handingOver_ && !shell_.menu().isOpen();
        case Command::LeaveList: return givesOrders && (draft_.tab == Tab::Blueprints || draft_.tab == Tab::Clearing);
        case Command::Report: return !session_.isOver();
        case Command::Undo: return session_.canUndo();
        case Command::GoBack: return profile_.replaced().has_value();
        default: return command < Command::FirstRow || givesOrders;
    }
}

void GameScreen::run(Command command) {
    if (!canRun(command)) return;
    if (show_.isOn()) endShow();
    if (const auto order = draft_.orderAt(Spot::of(command), world())) return give(*order);
    if (command >= Command::FirstRow) return chooseRow(static_cast<int>(command) - static_cast<int>(Command::FirstRow));
    switch (command) {
        case Command::Skip: return;
        case Command::Begin: return click({Part::Handover});
        case Command::LeaveList:
        case Command::Build: draft_.tab = Tab::Plots; return;
        case Command::Train: draft_.tab = Tab::Train; return;
        case Command::Attack: draft_.tab = Tab::Attack; return;
        case Command::Armies: draft_.tab = Tab::Armies; return;
        case Command::Trade: draft_.tab = Tab::Trade; return;
        case Command::ClearPlot: draft_.tab = draft_.tab == Tab::Clearing ? Tab::Plots : Tab::Clearing; return;
        case Command::MoreArmies: ++draft_.armyPage; return;
        case Command::NextTarget:
        case Command::PreviousTarget:
            draft_.tab = Tab::Attack;
            return draft_.turnTarget(world(), command == Command::NextTarget ? 1 : -1);
        case Command::Undo: session_.undo(); return clearDraft();
        case Command::GoBack: session_.goBack(); return beginGame();
        case Command::Restart: return startGame(Roster(world()), world().map);
        default: return openPage(command);
    }
}

void GameScreen::openPage(Command command) {
    pointer_ = {};
    common::Menu& menu = shell_.menu();
    switch (command) {
        case Command::NewGame: return menu.open<SetupPage>(SetupPage::Role::Page, *this, profile_, shell_);
        case Command::Report: return menu.open<ReportPage>(*this);
        case Command::Help: return menu.open<common::HelpPage>(helpTopics);
        default: return menu.open<FrontPage>(*this, profile_, shell_, sounds_);
    }
}

void GameScreen::give(const Order& order) {
    const int turn = world().turn;
    const Seat seat = world().current;
    const Place aimedAt = draft_.target;
    if (!session_.give(order)) return;
    if (profile_.settings().prompts) prompts_[seat].notice(order);
    sounds_.onOrder(order);
    clearDraft();
    if (world().turn == turn && !session_.isOver()) return;
    handingOver_ = session_.isOver() || world().current != seat;
    if (handingOver_) {
        draft_.tab = Tab::Plots;
        targets_[seat] = aimedAt;
        draft_.target = targets_[world().current];
        if (!world().isTarget(draft_.target)) draft_.turnTarget(world(), 1);
    }
    if (profile_.settings().animations) show_ = Show(session_.chronicle(), seat);
    if (!show_.isOn()) endShow();
}

void GameScreen::startGame(const Roster& roster, MapKind map) {
    session_.restart(roster.players(), map);
    beginGame();
}

void GameScreen::beginGame() {
    Prompts first(world().map);
    for (int round = 1; round < world().round && !first.isDone(); ++round) first.turn(1);
    prompts_.assign(kMostPlayers, first);
    targets_ = {};
    draft_ = {};
    clearDraft();
}

/// The world has changed, so what was being prepared may no longer make sense.
void GameScreen::clearDraft() {
    shell_.menu().close();
    show_ = {};
    confettiSteps_ = 0;
    handingOver_ = false;
    draft_.staying = {};
    if (commandOf(draft_.tab) == Command::Build) draft_.tab = Tab::Plots;
    if (!world().isTarget(draft_.target)) draft_.turnTarget(world(), 1);
}

void GameScreen::drawShow(engine::Canvas& canvas, const Layout& places) const {
    const common::Style style = shell_.style();
    const Act& act = show_.act();
    drawMap(canvas, style, places, show_);
    drawHud(canvas, style, places, show_.world());
    const std::array lines{
        ReportLine{act.kind == Act::Kind::March ? tr("The armies march.") : tr("A battle!"), Tone::Notable},
        ReportLine{tr("Click, or press {key}, to skip.", {{"key", keyMap().keyFor(Command::Skip)}})}};
    drawLines(canvas, style, places.report, lines);
    if (act.kind == Act::Kind::Battle) return drawBattle(canvas, style, places.panel, show_);
    const OrderDraft idle{.tab = draft_.tab == Tab::Attack ? Tab::Plots : draft_.tab};
    drawOrders(canvas, style, Layout(shell_.window(), act.stage, idle, Moment::Orders), Game(act.stage), idle, {});
    canvas.fill(places.panel, style.palette.background.faded(0.6F));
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
    if (moment() == Moment::Show) return drawShow(canvas, places);
    const World& shown = session_.isOver() ? session_.finale() : world();
    drawMap(canvas, style, places, shown,
            draft_.tab == Tab::Attack && !handingOver_ ? std::optional(draft_.target) : std::nullopt);
    if (!session_.isOver()) drawHud(canvas, style, places, shown);
    if (moment() == Moment::Handover) {
        if (session_.isOver()) {
            drawFinale(canvas, style, places, shown, common::kConfettiSteps - confettiSteps_);
        } else {
            drawHandover(canvas, style, places, shown);
        }
        return drawButton(canvas, style, places.areaOf({Part::Handover}),
                          {session_.isOver() ? tr("See the chart") : tr("Begin"), keyMap().faceOf(Command::Begin).key},
                          pointer_.state({Part::Handover}));
    }
    drawReport(canvas, style, places, shown);
    drawOrders(canvas, style, places, session_.game(), draft_, pointer_);
    if (moment() == Moment::OrdersWithPrompt) drawPrompt(canvas, style, places, prompts(), pointer_);
}

}  // namespace village
