#include "game/common/ui/keys_page.hpp"

namespace common {
namespace {

KeyPlan withShellKeys(KeyPlan plan) {
    Shell::addKeysTo(plan);
    return plan;
}

/// What both pages work on.
class KeyEditor {
public:
    explicit KeyEditor(KeySettings settings) : settings_(std::move(settings)), plan_(withShellKeys(settings_.plan())) {}

    const KeyPlan& plan() const { return plan_; }
    KeyChoices choices() const { return settings_.get(); }
    std::vector<Trigger> keysFor(const KeyAction& action) const { return keysInUse().keysFor(action.name, plan_); }

    void choose(const KeyChoices& choices) const {
        settings_.set(choices);
        useKeys({plan_, choices});
    }

    /// Without `text`, it gets its usual keys back.
    void choose(std::string_view action, std::optional<std::string> text) const {
        KeyChoices all = choices();
        all.erase(std::string(action));
        if (text) all.emplace(action, std::move(*text));
        choose(all);
    }

    /// All of them, or those of one action.
    std::string clashes(std::string_view action = {}) const {
        constexpr std::size_t kMostNamed = 3;
        std::vector<KeyLayout::Clash> concerned = keysInUse().clashes();
        std::erase_if(concerned, [&](const KeyLayout::Clash& clash) {
            return !action.empty() && clash.chosenFor != action && clash.other != action;
        });
        std::vector<std::string> explanations = explanationsOf(std::move(concerned), plan_);
        explanations.resize(std::min(explanations.size(), kMostNamed));
        std::string text;
        for (const std::string& explanation : explanations) text = sentences({text, explanation});
        return text;
    }

private:
    KeySettings settings_;
    KeyPlan plan_;
};

class ActionKeysPage final : public Page {
public:
    ActionKeysPage(const KeyEditor& editor, KeyAction action) : editor_(editor), action_(std::move(action)) {}

    bool waitsForAKey() const override { return wish_.has_value(); }

    bool takeKey(const engine::KeyEvent& event) override {
        if (!wish_) return false;
        const bool isModifier =
            (event.key >= SDLK_LCTRL && event.key <= SDLK_RGUI) || event.key == SDLK_MODE || event.key == SDLK_CAPSLOCK;
        if (isModifier || event.repeat || *SDL_GetKeyName(event.key) == '\0') return true;
        const Trigger key(event.key, event.modifier);
        if (event.key != SDLK_ESCAPE)
            editor_.choose(action_.name,
                           wish_ == Wish::Add ? keysInUse().choiceAdding(key, action_.name) : notationOf({key}));
        wish_.reset();
        return true;
    }

    void layOut(PageLayout& page) override {
        const Scale& u = page.u;
        engine::Rect room = page.begin(trLater("A key"));
        page.heading = action_.title;
        const auto ask = [this](Wish wish) { return [this, wish] { wish_ = wish; }; };
        page.addGrid(room.cutBottom(u(u.upright() ? 98 : 46)), u.upright() ? engine::Size{2, 2} : engine::Size{4, 1},
                     u(6),
                     {mainItem(tr("Change the key"), ask(Wish::Replace)), buttonItem(tr("Add a key"), ask(Wish::Add)),
                      buttonItem(tr("No key"), [this] { editor_.choose(action_.name, notationOf({})); }),
                      buttonItem(
                          tr("The usual key"), [this] { editor_.choose(action_.name, std::nullopt); },
                          editor_.choices().contains(action_.name))});
        room.cutBottom(u(8));
        page.panel(room);
        room = room.inset(u(16)).centred({room.w - u(32), u(200)});
        const std::string keys = namesOf(editor_.keysFor(action_));
        const std::string shown = keys.empty() ? tr("No key") : keys;
        page.paragraph(
            room.cutTop(u(110)), wish_ ? tr("Press the key, or Esc to leave it as it is.") : shown,
            {u(30), wish_ ? page.palette.accent : page.palette.text, engine::Weight::Bold, engine::Align::Centre});
        page.paragraph(room, editor_.clashes(action_.name),
                       {u(16), page.palette.warning, engine::Weight::Regular, engine::Align::Centre});
    }

private:
    enum class Wish { Replace, Add };

    const KeyEditor& editor_;
    KeyAction action_;
    std::optional<Wish> wish_;
};

class KeysPage final : public Page {
public:
    KeysPage(KeySettings settings, Menu& menu) : editor_(std::move(settings)), menu_(menu) {}

    void layOut(PageLayout& page) override {
        const Scale& u = page.u;
        const std::vector<KeyAction>& actions = editor_.plan().actions;
        engine::Rect room = page.begin(trLater("Keys"), tr("Menus always keep the arrows, Enter and Esc."));
        std::vector<MenuItem> top{buttonItem(
            tr("Bring back the usual keys"), [this] { editor_.choose({}); }, !editor_.choices().empty())};
        if (std::ranges::count(actions, "left", &KeyAction::name) > 0) top.insert(top.begin(), setItem());
        page.addGrid(room.cutTop(u(u.upright() ? 96 : 44)), u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, u(6),
                     top);
        if (const std::string clashes = editor_.clashes(); !clashes.empty())
            page.paragraph(room.cutTop(u(u.upright() ? 88 : 44)), clashes, {u(14), page.palette.warning});
        room.cutTop(u(6));
        const engine::Rect foot = room.cutBottom(u(48)).cutBottom(u(42));
        const int columns = u.upright() ? 1 : 3;
        list_.fit(actions.size(), columns * std::max(1, room.h / u(46)));
        const auto itemAt = [&](int index) {
            const std::string keys = namesOf(editor_.keysFor(actions[index]));
            const auto open = [this, action = actions[index]] { menu_.open<ActionKeysPage>(editor_, action); };
            return MenuItem{actions[index].title, keys.empty() ? tr("No key") : keys, ActionControl{open}};
        };
        page.addList(list_, room, u(4), itemAt, columns);
        page.add(foot, list_.pageItem());
    }

private:
    MenuItem setItem() {
        const auto titleOf = [](const KeySet& set) {
            std::vector<Trigger> keys = keysOf(set);
            if (set == KeySet::Hjkl) keys = {keys[1], keys[2], keys[0], keys[3]};
            std::string letters;
            for (const Trigger& key : keys) letters += nameOf(key);
            return letters.empty() ? tr("Arrows") : letters;
        };
        const auto choose = [this](const KeySet& set) {
            editor_.choose(kKeySetChoice, set == KeySet::Arrows
                                              ? std::nullopt
                                              : std::optional(std::string(engine::nameOf(kKeySetNames, set))));
        };
        return {tr("Move with"), "",
                choiceAmong<KeySet>({KeySet::Arrows, KeySet::Wasd, KeySet::Hjkl}, keysInUse().set(), titleOf, choose)};
    }

    KeyEditor editor_;
    Menu& menu_;
    ListWindow list_;
};

}  // namespace

void takeUpKeys(Shell& shell, const engine::Callback<KeyPlan()>& plan, const KeyChoices& choices) {
    if (choices.empty()) return useKeys({});
    const KeyPlan whole = withShellKeys(plan());
    useKeys({whole, choices});
    for (const std::string& problem : keysInUse().problems())
        shell.notify(trMessage("settings.ini, {cause}", {{"cause", problem}}));
    std::vector<KeyLayout::Clash> serious = keysInUse().clashes();
    std::erase_if(serious, [&](const KeyLayout::Clash& clash) {
        return !clash.otherKeepsIt && !keysInUse().keysFor(clash.other, whole).empty();
    });
    for (const std::string& explanation : explanationsOf(std::move(serious), whole)) shell.notify(explanation);
}

MenuItem keysItem(Shell& shell, KeySettings settings) {
    const auto open = [&shell, settings = std::move(settings)] { shell.menu().open<KeysPage>(settings, shell.menu()); };
    return {tr("Keys"), tr("Choose your own."), ActionControl{open}};
}

}  // namespace common
