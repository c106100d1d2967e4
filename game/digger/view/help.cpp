#include "game/digger/view/help.hpp"

#include "engine/core/strings.hpp"
#include "game/common/ui/shell.hpp"
#include "game/digger/rules/game.hpp"
#include "game/digger/view/controls.hpp"
#include "game/digger/view/pictures.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {

std::vector<common::HelpTopic> helpTopics() {
    return {
        {tr("Rules"),
         {{tr("Diamonds"),
           tr("Collect them all to clear the stage. Each scores {diamond}, and the stage {stage}.",
              {{"diamond", kDiamondPoints}, {"stage", kStagePoints}}),
           scenePainter("###|/DD|###")},
          {tr("Stones"),
           tr("You eat them; monsters can't. One more than the counter allows costs a life, and the stage begins "
              "again."),
           scenePainter("#@#|/@D|#@#")},
          {tr("Time"), tr("The clock counts down. Running out costs a life, and the stage begins again."),
           scenePainter("###|/ T|###")},
          {tr("Monsters"), tr("A touch costs a life. Everyone goes back, and what you ate stays eaten."),
           scenePainter("###|/ w|###")},
          {tr("Gifts"),
           tr("A life, {seconds} seconds, {stones} stones or {points} points. A stone that glints hides one.",
              {{"seconds", kSecondsInAGift}, {"stones", kStonesInAGift}, {"points", kGiftPoints}}),
           scenePainter("L T| * |S P")},
          {tr("Stars and bonuses"),
           tr("A star each for clearing, for speed and for no life lost. A second left scores {second}, and a stone "
              "{stone}.",
              {{"second", kPointsForASecond}, {"stone", kPointsForAStone}}),
           scenePainter("D D| / |D D")}}},
        {tr("Monsters"),
         {{tr("Wanderer"), tr("The green blob roams at random."), scenePainter("# #| w |# #")},
          {tr("Chaser"), tr("The orange brute heads straight for you, and gets stuck behind walls."),
           scenePainter(" # |/#c|   ")},
          {tr("Hunter"), tr("The violet spider takes the shortest way. Two come from different sides."),
           scenePainter("  h|/# |  h")},
          {tr("The hunt turns round"),
           tr("A rare gift in the endless run. For {seconds} seconds they flee, and each that you eat scores {points}.",
              {{"seconds", kSecondsOfPower}, {"points", kMonsterPoints}}),
           scenePainter("###|/Zf|###")}}},
        {tr("Controls"),
         {{steeringKeys(),
           tr("Steer. Nothing moves until you do. A turn that is pressed early is taken at the next opening."),
           scenePainter("##D|/  |###")},
          {tr("Mouse or touch"),
           tr("Hold the arrows on the screen, or hold on the map. That digs only towards a spot in line with the "
              "digger."),
           scenePainter("   |/@D|   ")},
          {tr("Gamepad"),
           tr("The stick or the cross steers. A goes on, B is the menu, Start pauses and Back restarts."),
           scenePainter("# #| / |# #")},
          {tr("Keys"),
           tr("{pause} pauses. {restart} restarts, which costs a life only in an endless run. {quit} quits while the "
              "game stands still, and "
              "keeps the stage.",
              {{"pause", keyMap().keyFor(Command::Pause)},
               {"restart", keyMap().keyFor(Command::Restart)},
               {"quit", common::Shell::quitKey()}}),
           scenePainter("@@@|@/@|@@@")}}}};
}

}  // namespace digger
