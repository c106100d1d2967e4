#include "game/minesweeper/profile/training_log.hpp"

#include <stdexcept>

#include "engine/core/overloaded.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/training_lines.hpp"

namespace mines {

void TrainingLog::add(const TrainingEntry& entry) {
    std::visit(engine::Overloaded{[this](const ReviewedGame& game) {
                                      if (reviewed_.insert(game.game)) progress_.add(game);
                                  },
                                  [this](const Drill& drill) {
                                      if (const auto retired = progress_.add(drill)) retired_.insert(*retired);
                                  },
                                  [this](const DrillAnswer& answer) {
                                      if (answered_.emplace(answer.drill, answer.date).second) progress_.add(answer);
                                  },
                                  [this](LessonDone done) { progress_.add(done); }},
               entry);
}

void TrainingLog::append(std::span<const TrainingEntry> entries) const {
    std::string lines;
    for (const TrainingEntry& entry : entries) lines += encodeEntry(entry);
    if (!lines.empty()) journal_.append(lines);
}

Journal::Skipped TrainingLog::readNew() {
    const auto read = [this](std::string_view line) {
        const auto entry = decodeEntry(line);
        if (entry) add(*entry);
        return entry.has_value();
    };
    return journal_.readNew(read, [] {});
}

void TrainingLog::tidy() {
    if (retired_.size() < Progress::kMostDrills) return;
    journal_.dropLines([this](std::string_view line) {
        const auto entry = decodeEntry(line);
        if (!entry) return false;
        if (const auto* drill = std::get_if<Drill>(&*entry)) return retired_.contains(drill->id);
        const auto* answer = std::get_if<DrillAnswer>(&*entry);
        return answer != nullptr && retired_.contains(answer->drill);
    });
    retired_.clear();
}

std::vector<UnreviewedGame> TrainingLog::unreviewedOn(const ReplayFolder& replays, const ImportArchive& imports) const {
    std::vector<UnreviewedGame> games;
    for (const GameId id : replays.newestFirst()) {
        if (!reviewed_.contains(id))
            games.push_back({id, [&replays, id] { return loadReplay(replays.pathOf(id)).replay; }});
    }
    for (const ImportedGame& game : imports.games()) {
        if (game.mine && !game.removed && !reviewed_.contains(game.record.id))
            games.push_back({game.record.id, [&imports, game] { return imports.load(game); }});
    }
    return games;
}

GameReview reviewForTraining(const UnreviewedGame& game, const std::stop_token& stop) {
    GameReview review;
    ReviewedGame reviewed{game.id};
    try {
        const Replay replay = game.load();
        Harvest harvest = harvestOf(replay, game.id, stop);
        review.entries.assign(harvest.drills.begin(), harvest.drills.end());
        reviewed = {game.id, localDayOf(replay.date.value_or(dateNow())), std::move(harvest.encounters)};
    } catch (const std::runtime_error& error) {
        review.problem = error.what();
    }
    review.entries.emplace_back(std::move(reviewed));  // last, so that a write that is cut off is made again
    return review;
}

}  // namespace mines
