#include "game/minesweeper/profile/library/drill_words.hpp"
#include "game/minesweeper/profile/library/training.hpp"
#include "game/minesweeper/profile/released/journal.hpp"
#include "game/minesweeper/profile/released/readers.hpp"

namespace mines {
namespace {

constexpr std::array<engine::Named<DrillResult>, 2> kDrillResultNames{
    {{DrillResult::Missed, "missed"}, {DrillResult::Solved, "solved"}}};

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

TrainingEntry readEntry(FieldReader& in) {
    if (in.takes("game")) return readReviewedGame(in);
    if (in.takes("lesson")) return LessonDone{in.named(kLessonNames)};
    const std::string_view kind = in.word();
    const DrillId id{in.number<GameId>(), in.number<int>()};
    const auto date = in.date();
    if (kind == "answer") return DrillAnswer{id, date, in.named(kDrillResultNames)};
    if (auto drill = kind == "drill" ? drillFromWords(id, date, in.restOfLine()) : std::nullopt)
        return std::move(*drill);
    throw std::invalid_argument("it is no entry");
}

}  // namespace

LeftOut readTraining(std::string_view file, Database& database) {
    return {readJournal(file, "minesweeper-training", [&](FieldReader& line) {
        const TrainingEntry entry = readEntry(line);
        // Without a day, the line says that the replay couldn't be read. It gets another try.
        const auto* game = std::get_if<ReviewedGame>(&entry);
        if (game == nullptr || game->day != kFirstDay || !game->encounters.empty()) addTrainingEntry(database, entry);
    })};
}

}  // namespace mines
