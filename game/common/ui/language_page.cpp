#include "game/common/ui/language_page.hpp"

#include "game/common/language.hpp"

namespace common {

MenuItem LanguagePage::itemFor(std::string label, std::string detail, const std::string& choice) {
    const auto choose = [this, choice] {
        shell_.changeLanguage(choice);
        keep_(choice);
    };
    return {std::move(label), std::move(detail), RadioControl{languageChoice() == choice, choose}};
}

void LanguagePage::layOut(PageLayout& page) {
    std::vector items{itemFor(tr("As the system"), "", std::string(kAutoLanguage))};
    for (const Language& language : installedLanguages()) {
        std::string trouble;
        if (!shell_.canDraw(language.name)) trouble = tr("No installed font has its script.");
        if (!language.loads()) trouble = tr("Its translation can't be loaded.");
        items.push_back(itemFor(trouble.empty() ? language.name : language.code, trouble, language.code));
    }
    const int across = page.u.upright() ? 1 : 2;
    const engine::Rect room = page.begin(trLater("Language"), tr("The translations were made by a language model."));
    page.addGrid(room, {across, (static_cast<int>(items.size()) + across - 1) / across}, page.u(8), items);
}

}  // namespace common
