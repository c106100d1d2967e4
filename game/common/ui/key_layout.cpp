#include "game/common/ui/key_layout.hpp"

#include <algorithm>
#include <set>

#include "engine/core/lists.hpp"
#include "engine/core/strings.hpp"
#include "engine/input/input_dispatcher.hpp"

namespace common {
namespace {

KeyLayout& layoutInUse() {
    static KeyLayout layout;
    return layout;
}

bool isKey(const Trigger& trigger) {
    return std::holds_alternative<SDL_Keycode>(trigger.source);
}

bool holds(const std::vector<Trigger>& triggers, const Trigger& trigger) {
    return std::ranges::count(triggers, trigger) > 0;
}

std::vector<KeyTable> tablesOf(const KeyPlan& plan) {
    std::vector<KeyTable> tables = plan.screens;
    for (KeyTable& table : tables) engine::append(table, plan.everywhere);
    return tables;
}

/// Each in quotation marks, in the order of the page of keys.
std::string titlesOf(const std::set<std::string>& names, const KeyPlan& plan) {
    std::vector<std::string> titles;
    for (const KeyAction& action : plan.actions) {
        if (names.contains(action.name)) titles.push_back(tr("“{quotation}”", {{"quotation", action.title}}));
    }
    return listOf(titles);
}

}  // namespace

const KeyLayout& keysInUse() {
    return layoutInUse();
}

void useKeys(KeyLayout layout) {
    layoutInUse() = std::move(layout);
}

std::vector<Trigger> keysOf(KeySet set) {
    using engine::keyAt;
    if (set == KeySet::Wasd)
        return {keyAt(SDL_SCANCODE_W), keyAt(SDL_SCANCODE_A), keyAt(SDL_SCANCODE_S), keyAt(SDL_SCANCODE_D)};
    if (set == KeySet::Hjkl)
        return {keyAt(SDL_SCANCODE_K), keyAt(SDL_SCANCODE_H), keyAt(SDL_SCANCODE_J), keyAt(SDL_SCANCODE_L)};
    return {};
}

KeyLayout::KeyLayout(const KeyPlan& plan, const KeyChoices& choices) {
    for (const auto& [action, text] : choices) {
        try {
            read(plan, action, text);
        } catch (const std::invalid_argument& error) {
            problems_.push_back(engine::concat(engine::inQuotes("key-" + action), ": ", error.what()));
        }
    }
    addSet(plan);
    for (const KeyAction& action : plan.actions) {
        for (const Trigger& key : changes_[action.name].own()) {
            for (const std::string& rival : rivalsFor(key, action.name, plan)) {
                const bool wasChosenToo = holds(changes_[rival].own(), key);
                if (!wasChosenToo) changes_[rival].lost.push_back(key);
                if (!wasChosenToo || action.name < rival) clashes_.push_back({key, action.name, rival, wasChosenToo});
            }
        }
    }
    keepEscape(plan);
}

/// An Esc that would do nothing still leads to the menu, where the keys can be put right.
void KeyLayout::keepEscape(const KeyPlan& plan) {
    for (const char* action : {"menu", "back"}) {
        std::optional<std::vector<Trigger>>& chosen = changes_[action].chosen;
        if (chosen && !holds(*chosen, SDLK_ESCAPE) && rivalsFor(SDLK_ESCAPE, action, plan).empty())
            chosen->emplace_back(SDLK_ESCAPE);
    }
}

void KeyLayout::read(const KeyPlan& plan, const std::string& action, const std::string& text) {
    if (action == kKeySetChoice) {
        set_ = parseName(kKeySetNames, text);
    } else if (std::ranges::count(plan.actions, action, &KeyAction::name) > 0) {
        const std::size_t comma = text.find(',');
        if (comma != std::string::npos && engine::lowerCase(engine::trimmed(text.substr(0, comma))) == kUsualKeys) {
            changes_[action].extra = parseKeys(text.substr(comma + 1));
        } else {
            changes_[action].chosen = parseKeys(text);
        }
    } else {
        throw std::invalid_argument("there is no such action");
    }
}

/// The actions that have the key on a screen of that one. Those that usually share a key with it are never there at
/// the same moment, and so are none.
std::vector<std::string> KeyLayout::rivalsFor(const Trigger& key, const std::string& action,
                                              const KeyPlan& plan) const {
    std::vector<std::string> rivals;
    for (const KeyTable& table : tablesOf(plan)) {
        const auto own = std::ranges::find(table, action, &KeyRow::action);
        if (own == table.end()) continue;
        for (const KeyRow& row : table) {
            const bool usuallyShares = holds(own->triggers, key) && holds(row.triggers, key);
            const bool isRival = row.action != action && !row.action.empty() && !usuallyShares &&
                                 holds(triggersOf(row.action, row.triggers), key);
            if (isRival && std::ranges::count(rivals, row.action) == 0) rivals.push_back(row.action);
        }
    }
    return rivals;
}

void KeyLayout::addSet(const KeyPlan& plan) {
    constexpr std::array kDirections{"up", "left", "down", "right"};
    const std::vector<Trigger> keys = keysOf(set_);
    for (std::size_t way = 0; way < keys.size(); ++way) {
        if (changes_[kDirections[way]].chosen) continue;
        for (const std::string& rival : rivalsFor(keys[way], kDirections[way], plan)) {
            changes_[rival].lost.push_back(keys[way]);
            changes_[rival].added.emplace_back(std::get<SDL_Keycode>(keys[way].source), engine::Modifier::Shift);
        }
        changes_[kDirections[way]].added.push_back(keys[way]);
    }
}

std::vector<Trigger> KeyLayout::triggersOf(std::string_view action, std::vector<Trigger> usual) const {
    const auto found = changes_.find(action);
    if (found == changes_.end()) return usual;
    const Change& change = found->second;
    std::vector<Trigger> triggers = change.chosen.value_or(change.added);
    std::ranges::copy_if(usual, std::back_inserter(triggers), [&](const Trigger& each) {
        return !(change.chosen && isKey(each)) && !holds(change.added, each);
    });
    if (!change.chosen) std::erase_if(triggers, [&](const Trigger& each) { return holds(change.lost, each); });
    for (const Trigger& key : change.extra) {
        if (!holds(triggers, key)) triggers.push_back(key);
    }
    return triggers;
}

std::string KeyLayout::choiceAdding(const Trigger& key, std::string_view action) const {
    const auto found = changes_.find(action);
    const Change change = found == changes_.end() ? Change{} : found->second;
    std::vector<Trigger> keys = change.own();
    if (!holds(keys, key)) keys.push_back(key);
    return change.chosen ? notationOf(keys) : engine::concat(kUsualKeys, ", ", notationOf(keys));
}

std::vector<Trigger> KeyLayout::keysFor(std::string_view action, const KeyPlan& plan) const {
    std::vector<Trigger> keys;
    for (const KeyTable& table : tablesOf(plan)) {
        for (const KeyRow& row : table) {
            if (row.action != action) continue;
            for (const Trigger& trigger : triggersOf(action, row.triggers)) {
                if (isKey(trigger) && !holds(keys, trigger)) keys.push_back(trigger);
            }
        }
    }
    return keys;
}

std::vector<std::string> explanationsOf(std::vector<KeyLayout::Clash> clashes, const KeyPlan& plan) {
    std::vector<std::string> all;
    while (!clashes.empty()) {
        const KeyLayout::Clash first = clashes.front();
        const auto isAlike = [&](const KeyLayout::Clash& clash) {
            return clash.key == first.key && clash.otherKeepsIt == first.otherKeepsIt;
        };
        std::set<std::string> having;
        std::set<std::string> losing;
        for (const KeyLayout::Clash& clash : clashes) {
            if (!isAlike(clash)) continue;
            having.insert(clash.chosenFor);
            (clash.otherKeepsIt ? having : losing).insert(clash.other);
        }
        std::erase_if(clashes, isAlike);
        const Placeholder key{"key", nameOf(first.key)};
        const Placeholder actions{"actions", titlesOf(having, plan)};
        all.push_back(
            first.otherKeepsIt
                ? tr("{key} was chosen for several actions, and only one of them gets it: {actions}.", {key, actions})
                : tr("{key} is now the key for {actions}, and no longer for {others}.",
                     {key, actions, {"others", titlesOf(losing, plan)}}));
    }
    return all;
}

std::vector<Trigger> KeyLayout::Change::own() const {
    return chosen.value_or(extra);
}

}  // namespace common
