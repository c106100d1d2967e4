#include "game/digger/view/card.hpp"

#include "engine/core/fixed_step.hpp"
#include "game/common/ui/shell.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

constexpr const common::Palette& kInks = common::kDarkPalette;

std::string causeOf(const Game& game) {
    if (game.stage().outcome() == Outcome::Caught) return tr("A monster caught you.");
    if (game.stage().outcome() == Outcome::GivenUp) return tr("The restart took your last life.");
    return game.stage().outcome() == Outcome::Overate ? tr("You ate one stone too many.") : tr("The time ran out.");
}

std::string stageTitleOf(const Game& game, const Course& course) {
    if (course.kind == Course::Kind::Own) return numberedNameOfStage(game.stageIndex());
    const common::Placeholder number{"number", game.stageIndex() + 1};
    return course.kind == Course::Kind::Endless
               ? tr("Endless run, stage {number}", {number})
               : tr("Stage {number} of {count}", {number, {"count", game.stageCount()}});
}

std::string goalsOf(const Game& game, const Situation& situation) {
    const auto& record = situation.recordBefore;
    const auto seconds = game.secondsLeftForStar();
    return common::facts({titleOf(game.difficulty()),
                          seconds ? trn("{n} second left to earn the star for speed",
                                        "{n} seconds left to earn the star for speed", *seconds)
                                  : tr("you have missed the star for speed"),
                          record ? tr("your best is {time}", {{"time", timeText(record->steps)}}) : ""});
}

std::string adviceFor(const Game& game, const Situation& situation) {
    if (situation.course.kind == Course::Kind::Own) return hintForStage(game.stageIndex());
    const bool hasPower = std::ranges::count(game.stage().tiles().values(), Item::Power, &Tile::item) > 0;
    return hasPower ? tr("The gift with the lightning lets you eat monsters, for a few seconds.")
                    : goalsOf(game, situation);
}

std::string costOfRestart(const Game& game) {
    if (!game.restartCostsALife()) return tr("A restart costs no life.");
    return game.lives() > 1 ? tr("A restart costs a life.") : tr("This is your last life, so a restart ends the run.");
}

Card cardInPlay(const Game& game, const Situation& situation) {
    if (game.isLosingALife() && !situation.paused)
        return {causeOf(game), trn("{n} life left.", "{n} lives left.", game.lives()), kInks.bad};
    if (situation.deadEnd && !game.isLosingALife()) {
        return {
            tr("This stage can no longer be finished"),
            common::sentences({situation.deadEnd == DeadEnd::TooFewStones ? tr("Your stones don't reach every diamond.")
                                                                          : tr("There isn't enough time left."),
                               costOfRestart(game)}),
            kInks.warning,
            tr("Restart"),
            {Command::Proceed}};
    }
    if (situation.paused)
        return {tr("Paused"),
                game.restartCostsALife() ? costOfRestart(game) : goalsOf(game, situation),
                kInks.text,
                tr("Resume"),
                {Command::Proceed, Command::Help}};
    const std::string title = stageTitleOf(game, situation.course);
    const bool isOpening = situation.course.kind == Course::Kind::Own && game.stageIndex() == 0;
    if (game.phase() == Phase::Briefing)
        return {common::facts({isOpening ? tr("Digger") : "", title, tr("Steer to begin")}), adviceFor(game, situation),
                kInks.accent};
    if (game.phase() == Phase::Ready)
        return {common::facts({title, tr("Steer to go on")}), goalsOf(game, situation), kInks.accent};
    if (const int fright = game.stage().monsters().stepsOfFright(); fright > 0) {
        const int seconds = (fright - 1) / engine::FixedStep::kStepsPerSecond + 1;
        return {trn("You can eat monsters for {n} more second", "You can eat monsters for {n} more seconds", seconds),
                goalsOf(game, situation), kInks.good};
    }
    const bool hasStones = std::ranges::count(game.stage().tiles().values(), Ground::Stone, &Tile::ground) > 0;
    if (hasStones && game.stage().stonesLeft() == 0) return {title, tr("Another stone costs a life."), kInks.warning};
    return {title, goalsOf(game, situation), kInks.text};
}

Card clearedCard(const Game& game, const Situation& situation) {
    const Clearance& cleared = *game.clearance();
    const auto plus = [](int points) { return engine::concat('+', points); };
    const auto& before = situation.recordBefore;
    std::string text = tr("Your time is {time}.", {{"time", timeText(cleared.steps)}});
    if (before) {
        text = common::sentences({text, cleared.steps < before->steps
                                            ? tr("That is your best yet!")
                                            : tr("Your best is {time}.", {{"time", timeText(before->steps)}})});
    }
    return {
        .title = tr("Stage cleared"),
        .text = text,
        .color = kInks.good,
        .proceed = tr("Next stage"),
        .buttons = game.canRestart() ? std::vector{Command::Proceed, Command::Again} : std::vector{Command::Proceed},
        .rows = {{tr("Every diamond"), plus(kStagePoints), true},
                 {trn("Within {n} second", "Within {n} seconds", game.parSeconds()), "", cleared.quick},
                 {tr("No life lost"), "", cleared.unharmed},
                 {tr("Time left"), plus(cleared.timeBonus)},
                 {tr("Stones left"), plus(cleared.stoneBonus)},
                 {tr("Score"), std::to_string(game.score())}},
        .stars = cleared.stars()};
}

std::string starsInAll(const Game& game, const Standing& standing) {
    constexpr int kStarsInAStage = 3;
    return engine::concat(standing.stars(), " / ", kStarsInAStage * game.stageCount());
}

Card endingCard(const Game& game, const Situation& situation) {
    const auto& scores = situation.standing.scores;
    const auto ours = std::ranges::find(scores, situation.run, &HighScore::run);
    const std::string rank =
        ours == scores.end() ? ""
                             : tr("That is number {rank} in the high scores.", {{"rank", ours - scores.begin() + 1}});
    Card card{.title = tr("Game over"), .color = kInks.bad, .proceed = tr("Try again"), .buttons = {Command::Proceed}};
    if (game.phase() == Phase::Won) {
        card = clearedCard(game, situation);
        card.title = tr("You dug it all!");
        card.proceed = tr("Begin at the first stage");
        card.text = common::sentences({card.text, rank});
        if (situation.course.kind != Course::Kind::File)
            card.rows.insert(card.rows.end() - 1, {tr("Stars in all"), starsInAll(game, situation.standing)});
    } else {
        card.text = common::sentences({causeOf(game), rank});
        card.rows = {{tr("Stages cleared"), std::to_string(game.stageIndex() - situation.run.firstStage)},
                     {tr("High score"), scores.empty() ? "–" : std::to_string(scores[0].points)},
                     {tr("Score"), std::to_string(game.score())}};
    }
    card.buttons.push_back(game.phase() == Phase::Won ? Command::Endless : Command::NewGame);
    return card;
}

}  // namespace

Card cardFor(const Game& game, const Situation& situation) {
    if (game.isOver()) return endingCard(game, situation);
    if (game.phase() == Phase::Cleared) return clearedCard(game, situation);
    if (game.phase() != Phase::Failed) return cardInPlay(game, situation);
    return {game.stage().outcome() == Outcome::Overate ? tr("Too many stones") : tr("Out of time"),
            common::sentences(
                {causeOf(game), tr("The stage begins again."), trn("{n} life left.", "{n} lives left.", game.lives())}),
            kInks.bad,
            tr("Try again"),
            {Command::Proceed}};
}

}  // namespace digger
