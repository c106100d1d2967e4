#include "game/minesweeper/view/menus.hpp"

#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/view/wording.hpp"

namespace mines {

common::MenuPage gamePage(const Setup& current, const std::function<void(const Setup&)>& start) {
    const auto radio = [&](const Setup& setup, std::string key) {
        return common::RadioControl{setup == current, [=] { start(setup); }, std::move(key)};
    };
    std::vector<common::MenuItem> levels;
    for (const auto& level : kLevelNames) {
        Setup setup = current;
        setup.board = level.value;
        levels.push_back(
            {titleOf(setup.board),
             engine::concat(setup.board.width, " × ", setup.board.height, ", ", setup.board.mines, " mines"),
             radio(setup, std::to_string(levels.size() + 1))});
    }
    std::vector<common::MenuItem> starts;
    for (const auto& rule : kStartNames) {
        Setup setup = current;
        setup.rules.start = rule.value;
        starts.push_back({std::string(titleOf(rule.value)), std::string(explanationOf(rule.value)), radio(setup, "")});
    }
    return {"Level and start", {levels, starts}, "Choosing one starts a new game."};
}

}  // namespace mines
