#include "game/minesweeper/profile/library/drill_words.hpp"

#include "game/minesweeper/profile/saves/cell_bits.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {
namespace {

constexpr std::array<engine::Named<Slip>, 3> kSlipNames{
    {{Slip::Blunder, "blunder"}, {Slip::NeedlessGuess, "needless-guess"}, {Slip::LongPause, "long-pause"}}};

}  // namespace

std::string wordsOfPosition(const Drill& drill) {
    return engine::concat(nameOf(kSlipNames, drill.slip), ' ', nameOf(kLessonNames, drill.lesson), ' ',
                          drill.field.size().w, ' ', drill.field.size().h, ' ', drill.focus.x, ' ', drill.focus.y, ' ',
                          packMines(drill.field), ' ', packCovers(drill.covers));
}

std::optional<Drill> drillFromWords(DrillId id, std::chrono::sys_seconds date, std::string_view words) try {
    FieldReader in(words);
    const Slip slip = in.named(kSlipNames);
    const Lesson lesson = in.named(kLessonNames);
    const engine::Size size{in.number(1, BoardSpec::kMaxSide), in.number(1, BoardSpec::kMaxSide)};
    const Cell focus{in.number(0, size.w - 1), in.number(0, size.h - 1)};
    Drill drill{id, date, slip, lesson, focus, Minefield(size, unpackCells(in.word(), size)), unpackCovers(in, size)};
    if (Board({drill.field.spec()}, drill.field, drill.covers).phase() != Phase::Playing) return std::nullopt;
    return drill;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

}  // namespace mines
