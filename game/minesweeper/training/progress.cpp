#include "game/minesweeper/training/progress.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/core/lists.hpp"

namespace mines {

using std::chrono::sys_seconds;

std::optional<std::uint64_t> reviewedIn(const TrainingEntry& entry) {
    if (const auto* drill = std::get_if<Drill>(&entry)) return drill->id.game;
    const auto* game = std::get_if<ReviewedGame>(&entry);
    return game != nullptr ? std::optional(game->game) : std::nullopt;
}

sys_seconds ScheduledDrill::due(sys_seconds now) const {
    constexpr std::array kDaysToWait{1, 3, 7, 21, 60};
    if (!lastAnswer) return now;
    const sys_seconds answered = std::min(*lastAnswer, now);  // the clock may have been set back
    if (solvedInARow == 0) return answered + std::chrono::minutes{5};
    return answered + std::chrono::days{kDaysToWait[std::min<std::size_t>(solvedInARow, kDaysToWait.size()) - 1]};
}

Progress::~Progress() = default;

Progress::Progress(const Progress&) = default;

Progress::Progress() = default;

Progress::Progress(Progress&&) noexcept = default;

Progress& Progress::operator=(const Progress&) = default;

Progress& Progress::operator=(Progress&&) noexcept = default;

void Progress::add(const ReviewedGame& game) {
    for (const auto& [lesson, encounters] : game.encounters) days_[lesson][game.day] += encounters;
}

void Progress::add(const Drill& drill) {
    drills_.try_emplace(drill.id, ScheduledDrill{drill});
    if (drills_.size() > kMostDrills)
        drills_.erase(std::ranges::min_element(drills_, {}, [](const auto& entry) { return entry.second.drill.date; }));
}

void Progress::add(LessonDone done) {
    lessonsDone_.insert(done.lesson);
}

void Progress::addAll(std::span<const TrainingEntry> entries) {
    for (const TrainingEntry& entry : entries) std::visit([this](const auto& each) { add(each); }, entry);
}

void Progress::add(const DrillAnswer& answer) {
    const auto found = drills_.find(answer.drill);
    if (found == drills_.end()) return;
    ScheduledDrill& drill = found->second;
    if (answer.result == DrillResult::Missed) {
        drill.solvedInARow = 0;
    } else if (drill.solvedInARow == 0 || drill.due(answer.date) <= answer.date) {
        ++drill.solvedInARow;  // solving it early shows no more memory than before
    }
    drill.lastAnswer = answer.date;
}

Lesson Progress::nextLesson() const {
    for (const auto& [lesson, name] : kLessonNames) {
        if (!lessonsDone_.contains(lesson)) return lesson;
    }
    return kLessonNames.front().value;
}

int Progress::countDue(sys_seconds now) const {
    return static_cast<int>(
        std::ranges::count_if(drills_, [&](const auto& each) { return each.second.due(now) <= now; }));
}

std::vector<Drill> Progress::nextDrills(sys_seconds now, std::size_t most) const {
    std::vector<const ScheduledDrill*> order;
    order.reserve(drills_.size());
    for (const auto& [id, drill] : drills_) order.push_back(&drill);
    engine::sortBy(order, [&](const ScheduledDrill* each) {
        const bool wasMissed = each->lastAnswer && each->solvedInARow == 0;
        return std::tuple(std::max(each->due(now), now), !wasMissed, -each->drill.date.time_since_epoch());
    });
    const auto due = static_cast<std::size_t>(countDue(now));
    order.resize(std::min(most, due > 0 ? due : order.size()));
    std::vector<Drill> next;
    next.reserve(order.size());
    for (const ScheduledDrill* each : order) next.push_back(each->drill);
    return next;
}

Progress::Days Progress::daysOf(Lesson lesson) const {
    const auto found = days_.find(lesson);
    return found == days_.end() ? Days{} : found->second;
}

std::vector<Encounters> Progress::recentDaysOf(Lesson lesson) const {
    std::vector<Encounters> recent;
    for (const auto& [day, encounters] : daysOf(lesson)) recent.push_back(encounters);
    if (recent.size() > kRecentDays) recent.erase(recent.begin(), recent.end() - kRecentDays);
    return recent;
}

Encounters Progress::totalOf(Lesson lesson) const {
    Encounters total;
    for (const auto& [day, encounters] : daysOf(lesson)) total += encounters;
    return total;
}

std::optional<Lesson> Progress::weakest() const {
    constexpr double kBenefitOfDoubt = 5;  // so that one miss in one doesn't outweigh ten in twenty
    std::optional<Lesson> found;
    std::pair<double, double> worst;
    for (const auto& [lesson, days] : days_) {
        Encounters recent;
        for (const Encounters& day : recentDaysOf(lesson)) recent += day;
        const std::pair weakness{recent.missed / (recent.cameUp + kBenefitOfDoubt), recent.meanSeconds().value_or(0)};
        if (found && weakness <= worst) continue;
        found = lesson;
        worst = weakness;
    }
    if (!found && !drills_.empty()) return drills_.begin()->second.drill.lesson;  // all games were practice
    return found;
}

}  // namespace mines
