#include "game/minesweeper/profile/training_lines.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "game/minesweeper/profile/journal.hpp"
#include "game/minesweeper/profile/saves/cell_bits.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::array<engine::Named<Slip>, 3> kSlipNames{
    {{Slip::Blunder, "blunder"}, {Slip::NeedlessGuess, "needless-guess"}, {Slip::LongPause, "long-pause"}}};
constexpr std::array<engine::Named<DrillResult>, 2> kDrillResultNames{
    {{DrillResult::Missed, "missed"}, {DrillResult::Solved, "solved"}}};

std::string wordsOf(const ReviewedGame& game) {
    std::string words = concat("game ", game.game, ' ', std::max<long long>(0, game.day.time_since_epoch().count()));
    for (const auto& [lesson, met] : game.encounters)
        words += concat(' ', nameOf(kLessonNames, lesson), '=', met.cameUp, ',', met.missed, ',', met.time.count());
    return words;
}

std::string wordsOf(const Drill& drill) {
    return concat("drill ", drill.id.game, ' ', drill.id.step, ' ', drill.date.time_since_epoch().count(), ' ',
                  nameOf(kSlipNames, drill.slip), ' ', nameOf(kLessonNames, drill.lesson), ' ', drill.field.size().w,
                  ' ', drill.field.size().h, ' ', drill.focus.x, ' ', drill.focus.y, ' ', packMines(drill.field), ' ',
                  packCovers(drill.covers));
}

std::string wordsOf(const DrillAnswer& answer) {
    return concat("answer ", answer.drill.game, ' ', answer.drill.step, ' ', answer.date.time_since_epoch().count(),
                  ' ', nameOf(kDrillResultNames, answer.result));
}

std::string wordsOf(LessonDone done) {
    return concat("lesson ", nameOf(kLessonNames, done.lesson));
}

ReviewedGame readReviewedGame(FieldReader& in) {
    constexpr int kMost = 1'000'000;
    constexpr int kLastDay = 3'000'000;
    ReviewedGame game{in.number<GameId>(), std::chrono::sys_days{std::chrono::days{in.number(0, kLastDay)}}};
    NamedFields named(in.restOfLine());
    for (const auto& [lesson, name] : kLessonNames) {
        std::string figures(named.take(name).value_or(""));
        if (figures.empty()) continue;
        std::ranges::replace(figures, ',', ' ');
        FieldReader figure(figures);
        const int cameUp = figure.number(1, kMost);
        game.encounters[lesson] = {cameUp, figure.number(0, cameUp), figure.time()};
    }
    return game;
}

Drill readDrill(FieldReader& in) {
    const DrillId id{in.number<GameId>(), in.number<int>()};
    const auto date = in.date();
    const Slip slip = in.named(kSlipNames);
    const Lesson lesson = in.named(kLessonNames);
    const engine::Size size{in.number(1, BoardSpec::kMaxSide), in.number(1, BoardSpec::kMaxSide)};
    const Cell focus{in.number(0, size.w - 1), in.number(0, size.h - 1)};
    Drill drill{id, date, slip, lesson, focus, Minefield(size, unpackCells(in.word(), size)), unpackCovers(in, size)};
    if (Board({drill.field.spec()}, drill.field, drill.covers).phase() != Phase::Playing)
        throw std::invalid_argument("nothing is open");
    return drill;
}

}  // namespace

std::string encodeEntry(const TrainingEntry& entry) {
    return checkedLine(std::visit([](const auto& each) { return wordsOf(each); }, entry));
}

std::optional<TrainingEntry> decodeEntry(std::string_view line) try {
    FieldReader in(wordsOfLine(line).value_or(""));
    if (in.takes("game")) return readReviewedGame(in);
    if (in.takes("drill")) return readDrill(in);
    if (in.takes("answer"))
        return DrillAnswer{{in.number<GameId>(), in.number<int>()}, in.date(), in.named(kDrillResultNames)};
    if (in.takes("lesson")) return LessonDone{in.named(kLessonNames)};
    return std::nullopt;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

}  // namespace mines
