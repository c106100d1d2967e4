#include "game/digger/view/menus.hpp"

#include "game/common/ui/help_page.hpp"
#include "game/digger/rules/stages.hpp"
#include "game/digger/view/hud.hpp"

namespace digger {
namespace {

using common::ActionControl;
using common::MenuItem;
using common::MenuPage;
using engine::concat;

std::span<const common::HelpTopic> helpTopics() {
    static const std::vector<common::HelpTopic> kTopics{
        {"Rules",
         {{"Diamonds", concat("Collect them all to clear the stage. Each scores ", kDiamondPoints, ", and the stage ",
                              kStagePoints, '.')},
          {"Stones",
           "You eat them; monsters can't. One more than the counter allows costs a life, and the stage begins again."},
          {"Time", "Some stages have a limit. Running out costs a life, and the stage begins again."},
          {"Monsters", "A touch costs a life. Everyone goes back, and what you ate stays eaten."},
          {"Gifts", concat("A life, ", kSecondsInAGift, " seconds, ", kStonesInAGift, " stones or ", kGiftPoints,
                           " points: the box shows which. A stone that glints hides one.")},
          {"Restart", "It costs no life, but takes the score back to the stage's start."}}},
        {"Monsters",
         {{"Wanderer", "The green blob roams at random."},
          {"Chaser", "The orange brute heads straight for you, and gets stuck behind walls."},
          {"Hunter", "The violet spider takes the shortest way. Two come from different sides."},
          {"Difficulty",
           "On easy the monsters are slower and milder; on hard, faster and worse. You can always outrun them."}}},
        {"Controls",
         {{"Arrows or WASD", "Steer. A turn that is pressed early is taken at the next opening."},
          {"Mouse or touch",
           "Hold the arrows on the screen, or hold on the map. That digs only towards a spot in line with the digger."},
          {"Gamepad", "The stick or the cross steers. A goes on, B is the menu, Start pauses and Back restarts."},
          {"P, R, N", "Pause, restart the stage, new game."},
          {"Q", "Quit, while the game stands still. You come back at the start of this stage."}}}};
    return kTopics;
}

void drawScores(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Standing& standing) {
    using engine::Align;
    using engine::Weight;
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    if (standing.scores.empty())
        return drawText(canvas, "No scores yet.", area, {u(16), palette.muted, Weight::Regular, Align::Centre});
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
        const std::string end = stage == kStageCount ? "the end" : std::to_string(stage + 1);
        drawText(canvas,
                 stage == run.firstStage ? "Stage " + end : concat("From stage ", run.firstStage + 1, " to ", end), row,
                 {u(15), palette.text});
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
    return {"Digger",
            {{item(Command::NewGame, "Choose a difficulty and a stage."),
              item(Command::Continue, "Go back to the game that a new one replaced."),
              item(Command::Restart, "This stage again, at no cost in lives."),
              item(Command::Scores, "The best ten at each difficulty."),
              item(Command::Help, "Rules, monsters and controls.")},
             {{"Sound", "The volume of music and effects.",
               ActionControl{[this] { menu_.open([this] { return soundPage(); }); }}},
              item(Command::Fullscreen, "Or back to a window."),
              item(Command::Quit, host_.playsOwnStages() ? "You come back at the start of this stage." : "")}}};
}

MenuPage Menus::soundPage() {
    const auto volume = [this](const char* label, int Settings::*field, void (Sounds::*sample)()) {
        const auto set = [=, this](int value) {
            Settings settings = profile_.settings();
            if (std::exchange(settings.*field, value) == value) return;
            profile_.change(settings);
            (sounds_.*sample)();
        };
        return MenuItem{label, "", common::NumberControl{profile_.settings().*field, 0, Settings::kLoudest, set}};
    };
    return {"Sound",
            {{volume("Music", &Settings::music, &Sounds::sampleMusic),
              volume("Effects", &Settings::effects, &Sounds::sampleEffect)}}};
}

MenuPage Menus::newGamePage() {
    constexpr std::array kDetails{"Slow, mild monsters.", "A fair fight.", "Fast, and more hunters."};
    MenuPage page{"New game", {{}}};
    for (const auto& row : kDifficultyNames) {
        page.columns[0].push_back(
            {titleOf(row.value), kDetails[static_cast<int>(row.value)],
             common::RadioControl{row.value == difficulty_, [this, row] { difficulty_ = row.value; }}});
    }
    const int count = static_cast<int>(host_.levels().size());
    if (!host_.playsOwnStages()) {
        page.columns.push_back(
            {{"Stage", "", common::NumberControl{chosenLevel_, 1, count, [this](int level) { chosenLevel_ = level; }}},
             {"Start", "", ActionControl{[this] { start(chosenLevel_ - 1); }}}});
        return page;
    }
    page.note = "Choose any stage that you have reached.";
    page.columns.resize(3);
    for (int stage = 0; stage < count; ++stage) {
        const bool reached = stage <= profile_.progress().at(difficulty_).reached;
        page.columns[1 + 2 * stage / count].push_back(
            common::commandItem({concat(stage + 1, ". ", host_.levels()[stage].name)},
                                reached ? "" : "Not reached yet.", reached, [this, stage] { start(stage); }));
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
    return {"High scores",
            {{{"", "", choice}}},
            "",
            [this](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
                drawScores(canvas, style, area, profile_.progress().at(difficulty_));
            }};
}

}  // namespace digger
