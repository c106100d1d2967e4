#include "game/digger/view/menus.hpp"

#include "game/common/ui/help_page.hpp"
#include "game/digger/rules/stages.hpp"
#include "game/digger/view/hud.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

using common::ActionControl;
using common::MenuItem;
using common::MenuPage;
using engine::concat;

std::span<const common::HelpTopic> helpTopics() {
    static const std::vector<common::HelpTopic> kTopics{
        {trLater("Rules"),
         {{tr("Diamonds"), tr("Collect them all to clear the stage. Each scores {diamond}, and the stage {stage}.",
                              {{"diamond", kDiamondPoints}, {"stage", kStagePoints}})},
          {tr("Stones"), tr("You eat them; monsters can't. One more than the counter allows costs a life, and the "
                            "stage begins again.")},
          {tr("Time"), tr("Some stages have a limit. Running out costs a life, and the stage begins again.")},
          {tr("Monsters"), tr("A touch costs a life. Everyone goes back, and what you ate stays eaten.")},
          {tr("Gifts"), tr("A life, {seconds} seconds, {stones} stones or {points} points: the box shows which. A "
                           "stone that glints hides one.",
                           {{"seconds", kSecondsInAGift}, {"stones", kStonesInAGift}, {"points", kGiftPoints}})},
          {tr("Restart"), tr("It costs no life, but takes the score back to the stage's start.")}}},
        {trLater("Monsters"),
         {{tr("Wanderer"), tr("The green blob roams at random.")},
          {tr("Chaser"), tr("The orange brute heads straight for you, and gets stuck behind walls.")},
          {tr("Hunter"), tr("The violet spider takes the shortest way. Two come from different sides.")},
          {tr("Difficulty"),
           tr("On easy the monsters are slower and milder; on hard, faster and worse. You can always outrun them.")}}},
        {trLater("Controls"),
         {{tr("Arrows or WASD"), tr("Steer. A turn that is pressed early is taken at the next opening.")},
          {tr("Mouse or touch"), tr("Hold the arrows on the screen, or hold on the map. That digs only towards a spot "
                                    "in line with the digger.")},
          {tr("Gamepad"),
           tr("The stick or the cross steers. A goes on, B is the menu, Start pauses and Back restarts.")},
          {"P, R, N", tr("Pause, restart the stage, new game.")},
          {"Q", tr("Quit, while the game stands still. You come back at the start of this stage.")}}}};
    return kTopics;
}

std::string stretchOf(int first, int last) {
    if (last == first) return tr("Stage {number}", {{"number", first + 1}});
    if (last == kStageCount) return tr("From stage {first} to the end", {{"first", first + 1}});
    return tr("From stage {first} to {last}", {{"first", first + 1}, {"last", last + 1}});
}

void drawScores(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Standing& standing) {
    using engine::Align;
    using engine::Weight;
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    if (standing.scores.empty())
        return drawText(canvas, tr("No scores yet."), area, {u(16), palette.muted, Weight::Regular, Align::Centre});
    area = area.inset(u(10)).centred({u(400), area.h - u(20)});
    const int pitch = std::min(u(46), area.h / static_cast<int>(Standing::kMostScores));
    int rank = 0;
    for (const auto& [run, stage, points] : standing.scores) {
        engine::Rect row = area.cutTop(pitch);
        drawText(canvas, concat(++rank, '.'), row.cutLeft(u(36)),
                 {u(16), palette.muted, Weight::Regular, Align::Right});
        drawText(canvas, std::to_string(points), row.cutLeft(u(100)),
                 {u(19), palette.warning, Weight::Bold, Align::Right});
        row.cutLeft(u(30));
        drawText(canvas, stretchOf(run.firstStage, stage), row, {u(15), palette.text});
    }
}

}  // namespace

void Menus::open(Command command, Difficulty difficulty) {
    difficulty_ = difficulty;
    menu_.open([this, command] {
        if (command == Command::NewGame) return newGamePage();
        if (command == Command::Scores) return scoresPage();
        return command == Command::Help ? helpPage(helpTopics(), helpTopic_) : mainPage();
    });
}

MenuPage Menus::mainPage() {
    const auto item = [this](Command command, std::string detail) {
        return commandItem(keyMap().faceOf(command), std::move(detail), host_.canRun(command),
                           [this, command] { host_.run(command); });
    };
    return {trLater("Digger"),
            {{item(Command::NewGame, tr("Choose a difficulty and a stage.")),
              item(Command::Continue, tr("Go back to the game that a new one replaced.")),
              item(Command::Restart, tr("This stage again, at no cost in lives.")),
              item(Command::Scores, tr("The best ten at each difficulty.")),
              item(Command::Help, tr("Rules, monsters and controls."))},
             {{tr("Sound"), tr("The volume of music and effects."),
               ActionControl{[this] { menu_.open([this] { return soundPage(); }); }}},
              item(Command::Fullscreen, tr("Or back to a window.")),
              item(Command::Quit, host_.playsOwnStages() ? tr("You come back at the start of this stage.") : "")}}};
}

MenuPage Menus::soundPage() {
    const auto volume = [this](const std::string& label, int Settings::*field, void (Sounds::*sample)()) {
        const auto set = [=, this](int value) {
            Settings settings = profile_.settings();
            if (settings.*field == value) return;
            settings.*field = value;
            profile_.change(settings);
            (sounds_.*sample)();
        };
        return MenuItem{label, "", common::NumberControl{profile_.settings().*field, 0, Settings::kLoudest, set}};
    };
    return {trLater("Sound"),
            {{volume(tr("Music"), &Settings::music, &Sounds::sampleMusic),
              volume(tr("Effects"), &Settings::effects, &Sounds::sampleEffect)}}};
}

MenuPage Menus::newGamePage() {
    const std::array details{tr("Slow, mild monsters."), tr("A fair fight."), tr("Fast, and more hunters.")};
    MenuPage page{trLater("New game"), {{}}};
    for (const auto& row : kDifficultyNames) {
        page.columns[0].push_back(
            {titleOf(row.value), details[static_cast<int>(row.value)],
             common::RadioControl{row.value == difficulty_, [this, row] { difficulty_ = row.value; }}});
    }
    const int count = static_cast<int>(host_.levels().size());
    if (!host_.playsOwnStages()) {
        page.columns.push_back(
            {{tr("Stage"), "",
              common::NumberControl{chosenLevel_, 1, count, [this](int level) { chosenLevel_ = level; }}},
             {tr("Start"), "", ActionControl{[this] { start(chosenLevel_ - 1); }}}});
        return page;
    }
    page.note = tr("Choose any stage that you have reached.");
    page.columns.resize(3);
    for (int stage = 0; stage < count; ++stage) {
        const bool reached = stage <= profile_.progress().at(difficulty_).reached;
        page.columns[1 + 2 * stage / count].push_back(common::commandItem({numberedNameOfStage(stage)},
                                                                          reached ? "" : tr("Not reached yet."),
                                                                          reached, [this, stage] { start(stage); }));
    }
    return page;
}

void Menus::start(int stage) {
    Settings settings = profile_.settings();
    settings.difficulty = difficulty_;
    profile_.change(settings);
    host_.startGame(difficulty_, stage);
}

MenuPage Menus::scoresPage() {
    common::ChoiceControl choice{
        {}, static_cast<int>(difficulty_), [this](int chosen) { difficulty_ = static_cast<Difficulty>(chosen); }};
    for (const auto& row : kDifficultyNames) choice.names.push_back(titleOf(row.value));
    return {trLater("High scores"),
            {{{"", "", choice}}},
            "",
            [this](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
                drawScores(canvas, style, area, profile_.progress().at(difficulty_));
            }};
}

}  // namespace digger
