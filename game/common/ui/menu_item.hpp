#pragma once

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/callback.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/widgets.hpp"

// What a page offers: plain data and callbacks.
namespace common {

using Painter = engine::Callback<void(engine::Canvas&, const Style&, engine::Rect)>;

/// Does something.
struct ActionControl {
    engine::Callback<void()> run;  ///< empty if the action isn't available
    std::string key;               ///< the shortcut to show
};

/// One of a group.
struct RadioControl {
    bool chosen = false;
    engine::Callback<void()> choose;
    std::string key;
};

struct ToggleControl {
    bool on = false;
    engine::Callback<void(bool)> set;
};

/// Leafs through a list, round and round.
struct ChoiceControl {
    std::vector<std::string> names;
    int chosen = 0;
    engine::Callback<void(int)> choose;
};

/// Minus and plus buttons and a slider. It also takes typed digits.
struct NumberControl {
    int value = 0;
    int least = 0;
    int most = 0;
    engine::Callback<void(int)> set;
};

/// How an action or a radio choice is drawn.
enum class ItemShape {
    Row,
    Button,
    MainButton,  ///< the page's one main action, on which the cursor begins
    Card,        ///< with its picture large
    Painted,     ///< a plate, with nothing on it but its picture
};

struct MenuItem {
    std::string label;
    std::string detail;  ///< one line of explanation
    std::variant<ActionControl, RadioControl, ToggleControl, ChoiceControl, NumberControl> control;
    ItemShape shape = ItemShape::Row;
    Painter picture;          ///< on a card, or before the words of a row
    std::string spokenState;  ///< if there is one, speech says it in place of what it would say of the control
};

/// It is greyed out unless it is `available`.
MenuItem buttonItem(std::string label, engine::Callback<void()> run, bool available = true);

MenuItem mainItem(std::string label, engine::Callback<void()> run, bool available = true);

/// `label` isn't drawn. It says what the picture shows.
MenuItem paintedItem(std::string label, engine::Callback<void()> run, Painter picture);

/// One of a row of tabs. It sets `shown` to `value`.
template <class T>
MenuItem tabItem(std::string label, T& shown, T value) {
    return {std::move(label), "", RadioControl{shown == value, [&shown, value] { shown = value; }}, ItemShape::Button};
}

/// A button with a command's words and key.
MenuItem commandItem(const ButtonFace& face, engine::Callback<void()> run, bool available = true);

/// The same item as a card.
MenuItem asCard(MenuItem item, std::string detail, Painter picture);

/// Offers `values`, and the present one too if it is none of them.
template <class T>
ChoiceControl choiceAmong(std::vector<T> values, const T& present, const auto& nameOf, auto set) {
    ChoiceControl choice{.chosen = static_cast<int>(std::find(values.begin(), values.end(), present) - values.begin())};
    if (choice.chosen == std::ssize(values)) values.push_back(present);
    for (const T& value : values) choice.names.push_back(nameOf(value));
    choice.choose = [values = std::move(values), set = std::move(set)](int index) { set(values[index]); };
    return choice;
}

}  // namespace common
