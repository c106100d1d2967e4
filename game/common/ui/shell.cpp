#include "game/common/ui/shell.hpp"

#include "game/common/language.hpp"
#include "game/common/ui/notice_bar.hpp"

namespace common {
namespace {

enum class ShellCommand { Fullscreen, Quit, QuitAlways, DismissNotice };

constexpr auto kShellCommandNames = std::to_array<CommandName<ShellCommand>>(
    {{ShellCommand::Fullscreen, "fullscreen", trLater("Fullscreen")},
     {ShellCommand::Quit, "quit", trLater("Quit")},
     {ShellCommand::QuitAlways, "quit-always", trLater("Quit, even while typing")}});

const KeyMap<ShellCommand>& shellKeys() {
    static const auto kKeys =
        KeyMap<ShellCommand>{
            {ShellCommand::Fullscreen, trLater("Fullscreen"), {SDLK_F11, {SDLK_RETURN, engine::Modifier::Alt}}},
            {ShellCommand::Quit, trLater("Quit"), {SDLK_q}},
            {ShellCommand::QuitAlways, "", {{SDLK_q, engine::Modifier::Control}}},
            {ShellCommand::DismissNotice, "", {SDLK_ESCAPE, engine::PadButton::B}},
        }
            .named(kShellCommandNames);
    return kKeys;
}

}  // namespace

std::string wordsFor(engine::ClipboardReach reach) {
    return reach == engine::ClipboardReach::Desktop
               ? tr("Copied. Paste it before you quit the game.")
               : tr("Other programs can't paste this: there is no clipboard here.");
}

Shell::~Shell() = default;

Shell::Shell(Store& store, engine::WindowControl& control, engine::Log log, engine::Log warn, ShellHooks hooks)
    : store_(store), control_(control), log_(std::move(log)), warn_(std::move(warn)), hooks_(std::move(hooks)) {}

void Shell::handle(const engine::Event& event, engine::Instant now) {
    now_ = now;
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) size_ = *resize;
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button != nullptr && button->device == engine::Device::Finger)
        fingerLifted_ = button->edge == engine::Edge::Release;
    if (echoes_.swallows(event, now)) return;

    const Meaning before = meaningOf(event);
    route(event);
    applyChanges();
    if (meaningOf(event) != before) echoes_.noteChangeBy(event, now);
}

void Shell::route(const engine::Event& event) {
    if (hooks_.beforeEvent) hooks_.beforeEvent(event);
    const bool isKey = std::holds_alternative<engine::KeyEvent>(event);
    if (isKey && menu_.isOpen() && menu_.top()->waitsForAKey() && menu_.handle(event)) return;
    if (hooks_.takes && !isForPage(event) && !isTyped(event) && hooks_.takes(event)) return;
    const auto* dropped = std::get_if<engine::DropEvent>(&event);
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (dropped != nullptr && hooks_.drop) return hooks_.drop(dropped->file);
    if (button != nullptr && button->edge == engine::Edge::Press && noticeArea().contains(button->at))
        return dismissNotice();
    if (takesKey(event) || (menu_.isOpen() && menu_.handle(event))) return;
    screens_.handle(event, now_);
}

/// Whether it is a key that may be meant as a letter.
bool Shell::isTyped(const engine::Event& event) const {
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (key == nullptr || key->modifier == engine::Modifier::Alt || (key->key >= SDLK_F1 && key->key <= SDLK_F12))
        return false;
    return menu_.isOpen() ? menu_.top()->takesLetters() : front() != nullptr && front()->takesLetters();
}

bool Shell::takesKey(const engine::Event& event) {
    const auto command = shellKeys().commandFor(event, [&](ShellCommand each) {
        if (each == ShellCommand::DismissNotice) return showsNotice();
        if (isForPage(event)) return false;
        if (each == ShellCommand::QuitAlways) return true;
        return !isTyped(event) && (each != ShellCommand::Quit || front() == nullptr || front()->quitsOnPlainQ());
    });
    if (command == ShellCommand::Fullscreen) control_.toggleFullscreen();
    if (command == ShellCommand::Quit || command == ShellCommand::QuitAlways) quit();
    if (command == ShellCommand::DismissNotice) dismissNotice();
    return command.has_value();
}

Meaning Shell::meaningOf(const engine::Event& event) const {
    if (front() == nullptr) return {};
    if (const auto trigger = pressedIn(event))
        return menu_.isOpen() && Menu::chooses(*trigger) ? Meaning{&menu_} : front()->meaningOf(*trigger);
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr) return {};
    if (noticeArea().contains(button->at)) return {this, 0, std::string(notice())};
    if (menu_.isOpen()) return menu_.meaningAt(button->at);
    Meaning meaning = front()->meaningAt(button->at);
    meaning.owner = front();
    return meaning;
}

void Shell::pop() {
    menu_.uncover();
    screens_.pop();
}

void Shell::addKeysTo(KeyPlan& plan) {
    for (KeyAction& action : actionsOf(kShellCommandNames)) plan.actions.push_back(std::move(action));
    for (KeyRow& row : shellKeys().table()) plan.everywhere.push_back(std::move(row));
}

std::string Shell::quitKey() {
    return shellKeys().keyFor(ShellCommand::Quit);
}

void Shell::setLargeText(bool on) {
    if (Scale::isLarge() == on) return;
    Scale::setLarge(on);
    needsNewLayout_ = true;
}

MenuItem Shell::fullscreenItem() {
    return commandItem(shellKeys().faceOf(ShellCommand::Fullscreen), [this] { control_.toggleFullscreen(); });
}

MenuItem Shell::quitItem() {
    return commandItem(shellKeys().faceOf(ShellCommand::Quit), [this] { quit(); });
}

void Shell::notify(const Message& notice) {
    if (!noticesGiven_.insert(notice.english).second) return;
    warn_(notice.english);
    notices_.push_back(notice.shown);
}

void Shell::notify(std::string_view notice) {
    notify(Message{std::string(notice), std::string(notice)});
}

void Shell::interrupt(std::string_view notice) {
    warn_(notice);
    withdraw(notice);
    notices_.insert(notices_.begin(), std::string(notice));
}

std::string_view Shell::notice() const {
    return showsNotice() ? notices_.front() : std::string_view();
}

void Shell::dismissNotice() {
    if (showsNotice()) notices_.erase(notices_.begin());
}

void Shell::changeLanguage(std::string_view choice) {
    const Language& language = useLanguage(choice);
    control_.setLanguage(language.code);
    if (!language.loads()) {
        useLanguage("en");
        notify(engine::concat("The translation ", language.catalogue->file().string(),
                              " can't be loaded, so the game is in English."));
    } else if (!canDraw(language.name)) {
        useLanguage("en");
        notify(engine::concat("No installed font has the script of ", language.code, ", so the game is in English."));
    }
    control_.showTitle(std::string(translated(control_.firstTitle())));
    needsNewLayout_ = true;
}

/// Carries out what was asked for while a screen or a page was running.
void Shell::applyChanges() {
    if (std::exchange(needsNewLayout_, false)) screens_.handle(size_, now_);
    screens_.applyChanges(now_);
    const std::pair<const Screen*, MenuState> state{front(), menu_.isOpen() ? MenuState::Open : MenuState::Closed};
    if (std::exchange(told_, state) != state && front() != nullptr) front()->onMenu(state.second);
    menu_.layOut(window(), style());
}

void Shell::step() {
    screens_.step();
}

void Shell::interpolate(float fraction) {
    screens_.interpolate(fraction);
}

void Shell::update(engine::Instant now) {
    now_ = now;
    if (fingerLifted_) fingerSeen_ = true;  // no sooner: touches that were waiting were aimed at the old layout
    retryWrites();
    if (hooks_.update) hooks_.update();
    screens_.update(now);
    for (std::string& report : store_.takeReports()) notices_.push_back(std::move(report));
    applyChanges();
    if (hooks_.beforeFrame) hooks_.beforeFrame();
}

void Shell::presented() {
    screens_.presented();
    if (hooks_.afterFrame) hooks_.afterFrame();
    if (hooks_.firstFrame) std::exchange(hooks_.firstFrame, nullptr)();
}

void Shell::retryWrites() {
    constexpr std::chrono::seconds kInterval{5};
    if (!store_.hasUnsaved()) {
        nextRetry_.reset();
    } else if (!nextRetry_ || now_ >= *nextRetry_) {
        if (nextRetry_) store_.retry();
        nextRetry_ = now_ + kInterval;
    }
}

engine::Schedule Shell::schedule() const {
    engine::Schedule schedule = screens_.schedule();
    schedule.wakeAt = engine::earliest(schedule.wakeAt, nextRetry_);
    if (const auto after = menu_.page().staleAfter) schedule.wakeAt = engine::earliest(schedule.wakeAt, now_ + *after);
    return schedule;
}

void Shell::onExit(engine::Instant now) {
    now_ = now;
    screens_.onExit(now);
    store_.finishWriting();
}

Style Shell::style() const {
    Scale scale(window());
    scale.setForFingers(touchMode_ || fingerSeen_);
    return {palette_, scale};
}

ShellPlaces Shell::places() const {
    ShellPlaces chosen = front() != nullptr && !menu().isOpen() ? front()->shellPlaces() : ShellPlaces{};
    if (chosen.notice.empty()) chosen.notice = usualNoticeArea(window());
    if (chosen.unsavedSign.empty()) chosen.unsavedSign = usualSignArea(window());
    return chosen;
}

void Shell::withdraw(std::string_view notice) {
    std::erase(notices_, notice);
}

engine::Rect Shell::noticeArea() const {
    return showsNotice() ? places().notice : engine::Rect{};
}

void Shell::draw(engine::Canvas& canvas) const {
    if (transcript_ != nullptr) *transcript_ = {};
    canvas.transcribeTo(transcript_);
    canvas.setBackground(palette_.background);
    canvas.setTextGrowth(Scale::isLarge() ? 25 : 0);
    if (menu().isOpen()) {
        menu().draw(canvas, style());
    } else {
        screens_.draw(canvas);
    }
    if (showsUnsavedSign()) drawUnsavedSign(canvas, style(), places().unsavedSign);
    if (showsNotice()) drawNotice(canvas, style(), noticeArea(), notice());
}

void Shell::logState(std::string_view state) {
    std::string line = engine::concat("state: ", state, menu().isOpen() ? " menu=" : "", menu().page().title);
    if (line == logged_) return;
    log_(line);
    logged_ = std::move(line);
}

}  // namespace common
