#pragma once

// Items that many pages have.

#include <algorithm>

#include "game/common/ui/menu_layout.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {

/// It is greyed out unless it is `available`.
inline MenuItem buttonItem(std::string label, std::function<void()> run, bool available = true) {
    return {std::move(label), "", ActionControl{available ? std::move(run) : nullptr}, ItemShape::Button};
}

inline MenuItem mainItem(std::string label, std::function<void()> run, bool available = true) {
    return {std::move(label), "", ActionControl{available ? std::move(run) : nullptr}, ItemShape::MainButton};
}

/// `label` isn't drawn. It says what the picture shows.
inline MenuItem paintedItem(std::string label, std::function<void()> run, Painter picture) {
    return {std::move(label), "", ActionControl{std::move(run)}, ItemShape::Painted, std::move(picture)};
}

/// The room that a page which places its own items gets in that window, if it has a note.
inline engine::Rect roomOnAPage(engine::Size window) {
    return MenuLayout({.note = " ", .arrange = [](engine::Rect, const Scale&) { return std::vector<engine::Rect>(); }},
                      window)
        .panel;
}

/// Offers `values`, and the present one too if it is none of them.
template <class T>
ChoiceControl choiceAmong(std::vector<T> values, const T& present, const std::function<std::string(const T&)>& nameOf,
                          std::function<void(const T&)> set) {
    if (std::ranges::find(values, present) == values.end()) values.push_back(present);
    ChoiceControl choice{.chosen = static_cast<int>(std::ranges::find(values, present) - values.begin())};
    for (const T& value : values) choice.names.push_back(nameOf(value));
    choice.choose = [values = std::move(values), set = std::move(set)](int index) { set(values[index]); };
    return choice;
}

}  // namespace common
