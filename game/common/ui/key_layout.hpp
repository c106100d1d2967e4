// The player's own keys, over the usual ones in the screens' tables.
#pragma once

#include <functional>
#include <map>

#include "engine/core/names.hpp"
#include "game/common/storage/key_choices.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/trigger.hpp"

namespace common {

/// Something that keys can be chosen for.
struct KeyAction {
    std::string name;  ///< in settings.ini
    std::string title;
};

/// A row of a screen's table, with its usual keys.
struct KeyRow {
    std::string action;
    std::vector<Trigger> triggers;
};
using KeyTable = std::vector<KeyRow>;

/// All that a game has keys for.
struct KeyPlan {
    std::vector<KeyAction> actions;
    std::vector<KeyTable> screens;
    KeyTable everywhere;
};

/// Keys for the four directions, beside the arrows. They go by their places on the keyboard.
enum class KeySet { Arrows, Wasd, Hjkl };

inline constexpr std::string_view kKeySetChoice = "set";
inline constexpr auto kKeySetNames =
    std::to_array<engine::Named<KeySet>>({{KeySet::Arrows, "arrows"}, {KeySet::Wasd, "wasd"}, {KeySet::Hjkl, "hjkl"}});

/// Up, left, down and right.
std::vector<Trigger> keysOf(KeySet set);

/// A key that the player chose wins over a usual one. Where a set takes a key, its action moves to that key with Shift.
class KeyLayout {
public:
    /// Two actions of one screen want the same key.
    struct Clash {
        Trigger key;
        std::string chosenFor;
        std::string other;
        bool otherKeepsIt = false;  ///< since it was chosen for that too
    };

    KeyLayout() = default;
    KeyLayout(const KeyPlan& plan, const KeyChoices& choices);

    /// What takes the place of a row's usual triggers.
    std::vector<Trigger> triggersOf(std::string_view action, std::vector<Trigger> usual) const;
    /// On all screens together, and without a gamepad's buttons.
    std::vector<Trigger> keysFor(std::string_view action, const KeyPlan& plan) const;

    /// What the settings must say for the action to have that key too. Its usual keys stay on their own screens.
    std::string choiceAdding(const Trigger& key, std::string_view action) const;

    KeySet set() const { return set_; }
    const std::vector<Clash>& clashes() const { return clashes_; }
    /// With the choices that couldn't be read.
    const std::vector<std::string>& problems() const { return problems_; }

private:
    struct Change {
        std::optional<std::vector<Trigger>> chosen;  ///< in place of the usual keys
        std::vector<Trigger> extra;                  ///< chosen beside them
        std::vector<Trigger> lost;
        std::vector<Trigger> added;  ///< by the set

        std::vector<Trigger> own() const;
    };

    void read(const KeyPlan& plan, const std::string& action, const std::string& text);
    std::vector<std::string> rivalsFor(const Trigger& key, const std::string& action, const KeyPlan& plan) const;
    void addSet(const KeyPlan& plan);
    void keepEscape(const KeyPlan& plan);

    KeySet set_ = KeySet::Arrows;
    std::map<std::string, Change, std::less<>> changes_;
    std::vector<Clash> clashes_;
    std::vector<std::string> problems_;
};

/// The clashes over one key share a sentence.
std::vector<std::string> explanationsOf(std::vector<KeyLayout::Clash> clashes, const KeyPlan& plan);

/// Like the language, it is one for the whole program, and every table reads it.
const KeyLayout& keysInUse();
void useKeys(KeyLayout layout);

}  // namespace common
