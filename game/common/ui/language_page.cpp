#include "game/common/ui/language_page.hpp"

#include "game/common/language.hpp"
#include "game/common/ui/grid_layout.hpp"

namespace common {
namespace {

bool failsToLoad(const Language& language) {
    return language.catalogue && !language.catalogue->loads();
}

MenuPage languagePage(Shell& shell, const std::function<void(const std::string&)>& keep) {
    std::vector<MenuItem> items;
    const auto add = [&](std::string label, std::string detail, const std::string& choice) {
        const auto choose = [&shell, keep, choice] {
            shell.changeLanguage(choice);
            keep(choice);
        };
        items.push_back({std::move(label), std::move(detail), RadioControl{languageChoice() == choice, choose}});
    };
    add(tr("As the system"), "", std::string(kAutoLanguage));
    for (const Language& language : installedLanguages()) {
        if (failsToLoad(language)) {
            add(language.code, tr("Its translation can't be loaded."), language.code);
        } else if (!shell.canDraw(language.name)) {
            add(language.code, tr("No installed font has its script."), language.code);
        } else {
            add(language.name, "", language.code);
        }
    }
    const auto arrange = [count = static_cast<int>(items.size())](engine::Rect room, const Scale& u) {
        const int across = u.upright() ? 1 : 2;
        std::vector<engine::Rect> places = gridOf(room, {across, (count + across - 1) / across}, u(8));
        places.resize(count);
        return places;
    };
    return {.title = trLater("Language"),
            .columns = {items},
            .note = tr("The translations were made by a language model."),
            .arrange = arrange};
}

}  // namespace

void useLanguageIn(engine::WindowControl& window, Store& store, std::string_view choice) {
    const Language& language = useLanguage(choice);
    window.setLanguage(language.code);
    if (failsToLoad(language)) {
        useLanguage("en");
        store.notify(engine::concat("The translation ", language.catalogue->file().string(),
                                    " can't be loaded, so the game is in English."));
    } else if (!window.canDraw(language.name)) {
        useLanguage("en");
        store.notify(
            engine::concat("No installed font has the script of ", language.code, ", so the game is in English."));
    }
    window.showTitle(std::string(translated(window.firstTitle())));
}

void openLanguagePage(Shell& shell, const std::function<void(const std::string&)>& keep) {
    shell.menu().open([&shell, keep] { return languagePage(shell, keep); });
}

}  // namespace common
