#include "game/digger/profile/progress.hpp"

#include <limits>
#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/common/storage/word_reader.hpp"
#include "game/digger/rules/level_reader.hpp"
#include "game/digger/rules/stages.hpp"

namespace digger {
namespace {

constexpr std::string_view kProgressName = "digger-progress";
constexpr int kProgressVersion = 2;
constexpr int kLastStage = Pack::kMostLevels - 1;

Run readRun(common::WordReader& words) {
    return {words.number<std::uint64_t>(), words.number(0, kLastStage)};
}

std::vector<HighScore> readScores(common::WordReader& words, std::string_view keyword) {
    std::vector<HighScore> scores;
    while (scores.size() < Standing::kMostScores && words.takes(keyword))
        scores.push_back({readRun(words), words.number(0, Pack::kMostLevels), words.number<int>()});
    return scores;
}

Progress readCourse(common::WordReader& words, int version) {
    Progress progress;
    for (const auto& [difficulty, name] : kDifficultyNames) {
        Standing& standing = progress.standings[static_cast<int>(difficulty)];
        words.expect(name);
        words.expect("reached");
        standing.reached = words.number(0, kLastStage);
        if (version > 1) standing.scores = readScores(words, "score");
        standing.oldScores = readScores(words, version > 1 ? "old-score" : "score");
        while (words.takes("stage")) {
            const int stage = words.number(0, kLastStage);
            standing.stages[stage] = {words.number(1, 3), words.number<int>()};
        }
    }
    if (words.takes("game")) {
        constexpr int kMostSoFar = std::numeric_limits<int>::max() / 2;
        progress.saved = {readRun(words),
                          {words.named(kDifficultyNames), words.number(0, kLastStage), words.number(1, kMostSoFar),
                           words.number(0, kMostSoFar)}};
        if (version > 1) progress.saved->run.seed = words.number<std::uint64_t>();
    }
    return progress;
}

std::string linesOf(const Progress& progress) {
    using engine::concat;
    std::string body;
    const auto addScores = [&](std::string_view keyword, std::span<const HighScore> scores) {
        for (const auto& [run, stage, points] : scores)
            body += concat(keyword, ' ', run.id, ' ', run.firstStage, ' ', stage, ' ', points, '\n');
    };
    for (const auto& [difficulty, name] : kDifficultyNames) {
        const Standing& standing = progress.at(difficulty);
        body += concat(name, " reached ", standing.reached, '\n');
        addScores("score", standing.scores);
        addScores("old-score", standing.oldScores);
        for (const auto& [stage, record] : standing.stages)
            body += concat("stage ", stage, ' ', record.stars, ' ', record.steps, '\n');
    }
    if (!progress.saved) return body;
    const auto& [run, at] = *progress.saved;
    return concat(body, "game ", run.id, ' ', run.firstStage, ' ', nameOf(kDifficultyNames, at.difficulty), ' ',
                  at.stage, ' ', at.lives, ' ', at.score, ' ', run.seed, '\n');
}

}  // namespace

Milestone Milestone::of(Run run, const Game& game) {
    const auto checkpoint = game.checkpoint();
    const int last = game.phase() == Phase::Won ? game.stageCount() : game.stageIndex();
    return {game.difficulty(),
            {run, checkpoint ? checkpoint->stage : last, checkpoint ? checkpoint->score : game.score()},
            checkpoint,
            game.clearance()};
}

void Progress::note(const Milestone& milestone) {
    const HighScore& score = milestone.score;
    if (milestone.checkpoint) {
        saved = {score.run, *milestone.checkpoint};
    } else if (saved && saved->run == score.run) {
        saved.reset();
    }

    auto& [reached, scores, oldScores, stages] = standings[static_cast<int>(milestone.difficulty)];
    reached = std::clamp(score.stage, reached, kLastStage);
    if (const auto& cleared = milestone.clearance) {
        StageRecord& record = stages.try_emplace(cleared->stage, StageRecord{0, cleared->steps}).first->second;
        record = {std::max(record.stars, cleared->stars()), std::min(record.steps, cleared->steps)};
    }
    const auto earlier = std::ranges::find(scores, score.run, &HighScore::run);
    if (score.points <= (earlier == scores.end() ? 0 : earlier->points)) return;
    if (earlier != scores.end()) scores.erase(earlier);
    scores.insert(std::ranges::upper_bound(scores, score.points, std::greater{}, &HighScore::points), score);
    if (scores.size() > Standing::kMostScores) scores.pop_back();
}

const Progress& AllProgress::in(std::string_view course) const {
    static const Progress kNone;
    const auto found = courses.find(course);
    return found == courses.end() ? kNone : found->second;
}

void AllProgress::note(const std::string& course, const Milestone& milestone) {
    courses[course].note(milestone);
    latest = course;
}

std::string encodeProgress(const AllProgress& all) {
    std::string body = engine::concat("latest ", all.latest, '\n');
    for (const auto& [key, progress] : all.courses) body += engine::concat("course ", key, '\n', linesOf(progress));
    return common::sealed(kProgressName, kProgressVersion, body);
}

AllProgress decodeProgress(std::string_view file) try {
    const auto [version, body] = common::unsealedUpTo(file, kProgressName, kProgressVersion);
    common::WordReader words(body);
    AllProgress all;
    if (version == 1) {
        all.courses[all.latest] = readCourse(words, version);
    } else {
        words.expect("latest");
        all.latest = words.word();
    }
    while (words.takes("course")) {
        const std::string key(words.word());
        all.courses[key] = readCourse(words, version);
    }
    if (!words.atEnd()) throw std::invalid_argument("it goes on past its end");
    return all;
} catch (const std::invalid_argument& error) {
    throw common::DamagedFile(error.what());
}

}  // namespace digger
