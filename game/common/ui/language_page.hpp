#pragma once

#include "game/common/storage/store_with_settings.hpp"
#include "game/common/ui/shell.hpp"

namespace common {

/// Uses that choice of language. If its catalogue fails to load, or no font has its script, it says so and uses
/// English.
void useLanguageIn(engine::WindowControl& window, Store& store, std::string_view choice);

/// Opens the page of languages. `keep` is given the player's choice, to store it.
void openLanguagePage(Shell& shell, const std::function<void(const std::string&)>& keep);

/// Leads to that page, for a store whose settings have a `language`.
template <class Settings>
MenuItem languageItem(Shell& shell, StoreWithSettings<Settings>& store) {
    const auto keep = [&store](const std::string& choice) {
        Settings settings = store.settings();
        settings.language = choice;
        store.change(settings);
    };
    return {tr("Language"), "", ActionControl{[&shell, keep] { openLanguagePage(shell, keep); }}};
}

}  // namespace common
