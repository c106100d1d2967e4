#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/geometry.hpp"
#include "game/common/translation.hpp"

namespace engine {
class Canvas;
struct KeyEvent;
}  // namespace engine

// What a menu page holds: plain data and callbacks. A page is built afresh after every change.
namespace common {

struct Style;
class Scale;

using Painter = std::function<void(engine::Canvas&, const Style&, engine::Rect)>;

/// Does something.
struct ActionControl {
    std::function<void()> run;  ///< empty if the action isn't available
    std::string key;            ///< the shortcut to show
};

/// One of a group.
struct RadioControl {
    bool chosen = false;
    std::function<void()> choose;
    std::string key;
};

struct ToggleControl {
    bool on = false;
    std::function<void(bool)> set;
};

/// Leafs through a list, round and round.
struct ChoiceControl {
    std::vector<std::string> names;
    int chosen = 0;
    std::function<void(int)> choose;
};

/// Minus and plus buttons and a slider. It also takes typed digits.
struct NumberControl {
    int value = 0;
    int least = 0;
    int most = 0;
    std::function<void(int)> set;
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
    Painter picture;  ///< on a card, or before the words of a row
};

struct MenuPage {
    std::string title;  ///< in English, as logs give it: mark it with trLater(), and it is translated when drawn
    /// Side by side on a wide screen, one below the other on an upright one. Up to seven items each.
    std::vector<std::vector<MenuItem>> columns;
    std::string note;  ///< shown beside the title
    /// Draws in the room that the items leave.
    Painter panel;
    std::string heading;  ///< shown in place of a title that has a placeholder
    /// For a page that places its own items, which are all in one column: it is given the room below the title, and
    /// returns an area for each. The panel then gets that whole room, and lies beneath them.
    std::function<std::vector<engine::Rect>(engine::Rect room, const Scale& u)> arrange;
    Painter emblem;  ///< before the title
    /// For a long list: the wheel, Page Up, Page Down, Home and End move it by so many rows.
    std::function<void(int rows)> scroll;
    int rowsInView = 1;
    /// For a page that is typed on. It is offered each key first, and says whether it took it.
    std::function<bool(const engine::KeyEvent&)> takeKey;
};

}  // namespace common
