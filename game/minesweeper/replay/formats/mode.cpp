#include "game/minesweeper/replay/formats/mode.hpp"

#include <algorithm>
#include <tuple>

namespace mines {
namespace {

template <class Key>
struct ModeRow {
    Key key;
    Mode mode;
};

constexpr auto kNumberedModes = std::to_array<ModeRow<int>>({{0, {}},
                                                             {1, {.practice = true}},
                                                             {3, {.boardKind = BoardKind::Density}},
                                                             {4, {StartRule::Opening}},
                                                             {5, {StartRule::NoGuess}},
                                                             {6, {StartRule::NoGuess, Guessing::Strict}},
                                                             {7, {StartRule::Safe, Guessing::Strict}},
                                                             {8, {StartRule::Safe, Guessing::Fair}},
                                                             {9, {StartRule::NoGuess, Guessing::Lenient}},
                                                             {10, {StartRule::Safe, Guessing::Lenient}}});

constexpr auto kNamedModes =
    std::to_array<ModeRow<std::string_view>>({{"Classic", {}},
                                              {"Normal", {}},
                                              {"", {}},
                                              {"UPK", {.practice = true}},
                                              {"Density", {.boardKind = BoardKind::Density}},
                                              {"Eff Boards", {.boardKind = BoardKind::Efficiency}},
                                              {"Classic NG", {StartRule::NoGuess}},
                                              {"Lucky", {StartRule::Safe, Guessing::Fair}}});

/// Of equally near ones, the first.
template <class Key, std::size_t N>
Key nearestMode(const std::array<ModeRow<Key>, N>& rows, const Mode& wanted) {
    const auto isNoGuess = [](const Mode& mode) { return mode.start == StartRule::NoGuess; };
    const auto movesMines = [&](const Mode& mode) { return mode.guessing != Guessing::Luck && !isNoGuess(mode); };
    const auto distance = [&](const ModeRow<Key>& row) {
        const Mode& mode = row.mode;
        return std::tuple(isNoGuess(mode) != isNoGuess(wanted), movesMines(mode) != movesMines(wanted),
                          mode.guessing != wanted.guessing, mode.start != wanted.start,
                          mode.practice != wanted.practice, mode.boardKind != wanted.boardKind);
    };
    return std::ranges::min(rows, {}, distance).key;
}

}  // namespace

Mode modeOf(const Replay& replay) {
    const Rules& rules = replay.setup().rules;
    return {rules.start, rules.guessing, rules.grade, replay.boardKind,
            replay.practice || rules.obviousMines == ObviousMines::Flagged};
}

Mode numberedMode(int number) {
    for (const auto& [key, mode] : kNumberedModes) {
        if (key == number) return mode;
    }
    throw std::invalid_argument(engine::concat("it was played in mode ", number, ", which has other rules"));
}

int numberOfMode(const Mode& mode) {
    return nearestMode(kNumberedModes, mode);
}

Mode namedMode(std::string_view name) {
    for (const auto& [key, mode] : kNamedModes) {
        if (engine::lowerCase(key) == engine::lowerCase(name)) return mode;
    }
    throw std::invalid_argument(engine::concat(engine::inQuotes(name), " games have other rules"));
}

std::string_view nameOfMode(const Mode& mode) {
    return nearestMode(kNamedModes, mode);
}

}  // namespace mines
