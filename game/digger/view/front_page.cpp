#include "game/digger/view/front_page.hpp"

#include "game/common/ui/front_page.hpp"
#include "game/common/ui/keys_page.hpp"
#include "game/common/ui/language_page.hpp"
#include "game/common/ui/volume_item.hpp"
#include "game/digger/view/course_pages.hpp"
#include "game/digger/view/pictures.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

class SettingsPage final : public common::Page {
public:
    SettingsPage(Profile& profile, common::Shell& shell, Sounds& sounds)
        : profile_(profile), shell_(shell), sounds_(sounds) {}

    void layOut(common::PageLayout& page) override {
        const std::vector items{
            common::volumeItem(tr("Music"), profile_, &Settings::music, [this] { sounds_.sampleMusic(); }),
            common::volumeItem(tr("Effects"), profile_, &Settings::effects, [this] { sounds_.sampleEffect(); }),
            common::languageItem(shell_, profile_), common::keysItem(shell_, profile_, keyPlan)};
        page.paint(page.addColumns(page.begin(trLater("Settings"), tr("0 is silent.")), {items}),
                   scenePainter("#########|#D  w  D#|# #@#@# #|#/  P  D#|#########", 3));
    }

private:
    Profile& profile_;
    common::Shell& shell_;
    Sounds& sounds_;
};

}  // namespace

void FrontPage::layOut(common::PageLayout& page) {
    const auto item = [this](Command command) {
        const auto run = [this, command] { screen_.run(command); };
        return commandItem(keyMap().faceOf(command), run, screen_.canRun(command));
    };
    const int stars = profile_.progress().at(screen_.game().difficulty()).stars();
    const int depth = profile_.progress(endlessCourse().key).at(screen_.game().difficulty()).reached;
    const auto openStages = [this] {
        shell_.menu().open<CoursePage>(screen_.course().kind == Course::Kind::File ? screen_.course() : ownCourse(),
                                       screen_, profile_);
    };
    const auto openPacks = [this] { shell_.menu().open<PacksPage>(screen_, profile_, shell_); };
    const auto openSettings = [this] { shell_.menu().open<SettingsPage>(profile_, shell_, sounds_); };
    layOutFrontDoor(
        page,
        {.title = trLater("Digger"),
         .motto = tr("Collect every diamond, count your stones, and keep out of reach."),
         .picture = scenePainter("###############|#D  @ D  *  h #|# # ##@### #@D#|#/ D  Z c    D#|###############"),
         .actions = {common::mainItem(tr("Play on"), [this] { shell_.menu().close(); }), item(Command::Restart)},
         .cards = {asCard(common::buttonItem(tr("Stages"), openStages),
                          trn("{n} star so far", "{n} stars so far", stars), scenePainter("#####|/ @DD|#####")),
                   asCard(item(Command::Endless),
                          depth > 0 ? tr("Your best is stage {number}", {{"number", depth + 1}})
                                    : tr("New stages, ever harder"),
                          scenePainter("#####|/Z ff|#####", 6)),
                   asCard(common::buttonItem(tr("Level packs"), openPacks), tr("From your own files"),
                          scenePainter("#####|*@ @*|#####", 3)),
                   asCard(item(Command::Scores), tr("The best ten"), scenePainter("#####|DPDPD|#####", 9))},
         .buttons = {item(Command::Continue), item(Command::Help), common::buttonItem(tr("Settings"), openSettings),
                     shell_.fullscreenItem(), shell_.quitItem()}});
}

}  // namespace digger
