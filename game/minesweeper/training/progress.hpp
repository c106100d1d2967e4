#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <variant>
#include <vector>

#include "game/minesweeper/training/harvest.hpp"

namespace mines {

struct ReviewedGame {
    std::uint64_t game = 0;
    std::chrono::sys_days day;  ///< by the local calendar
    std::map<Lesson, Encounters> encounters;

    friend bool operator==(const ReviewedGame&, const ReviewedGame&) = default;
};

enum class DrillResult { Missed, Solved };

/// The first try at a drill in one sitting.
struct DrillAnswer {
    DrillId drill;
    std::chrono::sys_seconds date;
    DrillResult result = DrillResult::Missed;

    friend bool operator==(const DrillAnswer&, const DrillAnswer&) = default;
};

struct LessonDone {
    Lesson lesson = Lesson::Opening;

    friend bool operator==(LessonDone, LessonDone) = default;
};

using TrainingEntry = std::variant<ReviewedGame, Drill, DrillAnswer, LessonDone>;

/// The game whose review gave that entry, if one did.
std::optional<std::uint64_t> reviewedIn(const TrainingEntry& entry);

struct ScheduledDrill {
    Drill drill;
    int solvedInARow = 0;
    std::optional<std::chrono::sys_seconds> lastAnswer;

    /// A new one is due at once, a missed one in five minutes, and a solved one after ever more days.
    std::chrono::sys_seconds due(std::chrono::sys_seconds now) const;
};

/// All that lessons, drills and reviewed games add up to.
class Progress {
public:
    static constexpr std::size_t kMostDrills = 500;
    static constexpr std::size_t kRecentDays = 10;

    using Days = std::map<std::chrono::sys_days, Encounters>;

    Progress();
    ~Progress();
    Progress(const Progress&);
    Progress(Progress&&) noexcept;
    Progress& operator=(const Progress&);
    Progress& operator=(Progress&&) noexcept;
    void add(const ReviewedGame& game);
    /// Past the limit, the drill from the oldest game makes way. Adding one twice changes nothing.
    void add(const Drill& drill);
    void add(const DrillAnswer& answer);
    void add(LessonDone done);
    void addAll(std::span<const TrainingEntry> entries);

    const std::set<Lesson>& lessonsDone() const { return lessonsDone_; }
    /// The first that isn't done; the very first if all are.
    Lesson nextLesson() const;

    const std::map<DrillId, ScheduledDrill>& drills() const { return drills_; }
    int countDue(std::chrono::sys_seconds now) const;
    /// Those that are due, the missed and then the newest first; or if none is, those that will be soonest.
    std::vector<Drill> nextDrills(std::chrono::sys_seconds now, std::size_t most) const;

    /// Only days on which it came up.
    Days daysOf(Lesson lesson) const;
    /// The last kRecentDays of them.
    std::vector<Encounters> recentDaysOf(Lesson lesson) const;
    Encounters totalOf(Lesson lesson) const;
    /// The one missed most often of late, for how often it came up; or if none was, the slowest.
    std::optional<Lesson> weakest() const;

private:
    std::set<Lesson> lessonsDone_;
    std::map<DrillId, ScheduledDrill> drills_;
    std::map<Lesson, Days> days_;
};

}  // namespace mines
