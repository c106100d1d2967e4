#include "game/digger/view/menus.hpp"

#include "game/common/ui/language_page.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/common/ui/volume_item.hpp"
#include "game/digger/view/help.hpp"
#include "game/digger/view/pictures.hpp"
#include "game/digger/view/scores_page.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {

void Menus::open(Command command, Difficulty difficulty) {
    difficulty_ = difficulty;
    if (command == Command::NewGame) return openCourse(host_.course());
    if (command == Command::Endless) return openCourse(endlessCourse());
    scoreList_ = host_.course().kind == Course::Kind::Endless ? 1 : 0;
    menu_.open([this, command] {
        if (command == Command::Scores) return scoresPage(profile_, host_.course(), difficulty_, scoreList_);
        return command == Command::Help ? pictureHelpPage(helpTopics(), helpTopic_) : mainPage();
    });
}

void Menus::openCourse(Course course) {
    shown_ = std::move(course);
    stagePage_ = 1;
    menu_.open([this] { return shown_.kind == Course::Kind::Endless ? endlessPage() : stagesPage(); });
}

void Menus::openPacks() {
    packs_ = packsIn(profile_.folders().data);
    packPage_ = 1;
    menu_.open([this] { return packsPage(); });
}

common::MenuPage Menus::mainPage() {
    const auto item = [this](Command command, std::string detail = {}, common::Painter picture = {}) {
        common::MenuItem made = commandItem(keyMap().faceOf(command), std::move(detail), host_.canRun(command),
                                            [this, command] { host_.run(command); });
        made.picture = std::move(picture);
        return made;
    };
    const int stars = profile_.progress().at(difficulty_).stars();
    const int depth = profile_.progress(endlessCourse().key).at(difficulty_).reached;
    const auto openStages = [this] {
        openCourse(host_.course().kind == Course::Kind::File ? host_.course() : ownCourse());
    };
    return pageOf(common::FrontPage{
        .title = trLater("Digger"),
        .motto = tr("Collect every diamond, count your stones, and keep out of reach."),
        .picture = scenePainter("###############|#D  @ D  *  h #|# # ##@### #@D#|#/ D  Z c    D#|###############"),
        .actions = {common::mainItem(tr("Play on"), [this] { menu_.close(); }), item(Command::Restart)},
        .cards = {{tr("Stages"),
                   trn("{n} star so far", "{n} stars so far", stars),
                   common::ActionControl{openStages},
                   {},
                   scenePainter("#####|/ @DD|#####")},
                  item(Command::Endless,
                       depth > 0 ? tr("Your best is stage {number}", {{"number", depth + 1}})
                                 : tr("New stages, ever harder"),
                       scenePainter("#####|/Z ff|#####", 6)),
                  {tr("Level packs"),
                   tr("From your own files"),
                   common::ActionControl{[this] { openPacks(); }},
                   {},
                   scenePainter("#####|*@ @*|#####", 3)},
                  item(Command::Scores, tr("The best ten"), scenePainter("#####|DPDPD|#####", 9))},
        .buttons = {item(Command::Continue), item(Command::Help),
                    common::buttonItem(tr("Settings"), [this] { menu_.open([this] { return settingsPage(); }); }),
                    item(Command::Fullscreen), item(Command::Quit)}});
}

common::MenuPage Menus::settingsPage() {
    return {trLater("Settings"),
            {{common::volumeItem(tr("Music"), profile_, &Settings::music, [this] { sounds_.sampleMusic(); }),
              common::volumeItem(tr("Effects"), profile_, &Settings::effects, [this] { sounds_.sampleEffect(); }),
              common::languageItem(shell_, profile_)}},
            tr("0 is silent."),
            scenePainter("#########|#D  w  D#|# #@#@# #|#/  P  D#|#########", 3)};
}

}  // namespace digger
