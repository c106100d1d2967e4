#include "game/digger/profile/progress.hpp"

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/common/storage/word_reader.hpp"
#include "game/digger/rules/stages.hpp"

namespace digger {
namespace {

constexpr std::string_view kProgressName = "digger-progress";
constexpr int kProgressVersion = 1;
constexpr int kMostPoints = 1'000'000;

Run readRun(common::WordReader& words) {
    return {words.number<std::uint64_t>(), words.number(0, kStageCount - 1)};
}

}  // namespace

Milestone Milestone::of(Run run, const Game& game) {
    const auto checkpoint = game.checkpoint();
    const int last = game.phase() == Phase::Won ? kStageCount : game.stageIndex();
    return {game.difficulty(),
            {run, checkpoint ? checkpoint->stage : last, checkpoint ? checkpoint->score : game.score()},
            checkpoint};
}

void Progress::note(const Milestone& milestone) {
    const HighScore& score = milestone.score;
    if (milestone.checkpoint) {
        saved = {score.run, *milestone.checkpoint};
    } else if (saved && saved->run == score.run) {
        saved.reset();
    }

    auto& [reached, scores] = standings[static_cast<int>(milestone.difficulty)];
    reached = std::clamp(score.stage, reached, kStageCount - 1);
    const auto earlier = std::ranges::find(scores, score.run, &HighScore::run);
    if (score.points <= (earlier == scores.end() ? 0 : earlier->points)) return;
    if (earlier != scores.end()) scores.erase(earlier);
    scores.insert(std::ranges::upper_bound(scores, score.points, std::greater{}, &HighScore::points), score);
    if (scores.size() > Standing::kMostScores) scores.pop_back();
}

std::string encodeProgress(const Progress& progress) {
    using engine::concat;
    std::string body;
    for (const auto& [difficulty, name] : kDifficultyNames) {
        body += concat(name, " reached ", progress.at(difficulty).reached, '\n');
        for (const auto& [run, stage, points] : progress.at(difficulty).scores)
            body += concat("score ", run.id, ' ', run.firstStage, ' ', stage, ' ', points, '\n');
    }
    if (progress.saved) {
        const auto& [run, at] = *progress.saved;
        body += concat("game ", run.id, ' ', run.firstStage, ' ', nameOf(kDifficultyNames, at.difficulty), ' ',
                       at.stage, ' ', at.lives, ' ', at.score, '\n');
    }
    return common::sealed(kProgressName, kProgressVersion, body);
}

Progress decodeProgress(std::string_view file) try {
    const std::string body = common::unsealedUpTo(file, kProgressName, kProgressVersion).body;
    common::WordReader words(body);
    Progress progress;
    for (const auto& [difficulty, name] : kDifficultyNames) {
        auto& [reached, scores] = progress.standings[static_cast<int>(difficulty)];
        words.expect(name);
        words.expect("reached");
        reached = words.number(0, kStageCount - 1);
        while (scores.size() < Standing::kMostScores && words.takes("score"))
            scores.push_back({readRun(words), words.number(0, kStageCount), words.number(0, kMostPoints)});
    }
    if (words.takes("game")) {
        progress.saved = {readRun(words),
                          {words.named(kDifficultyNames), words.number(0, kStageCount - 1), words.number(1, 999),
                           words.number(0, kMostPoints)}};
    }
    if (!words.atEnd()) throw std::invalid_argument("it goes on past its end");
    return progress;
} catch (const std::invalid_argument& error) {
    throw common::DamagedFile(error.what());
}

}  // namespace digger
