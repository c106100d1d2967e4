#pragma once

#include "game/common/storage/store_with_settings.hpp"
#include "game/common/ui/shell.hpp"

namespace common {

class LanguagePage final : public Page {
public:
    /// `keep` is given the player's choice, to store it.
    LanguagePage(Shell& shell, engine::Callback<void(const std::string&)> keep)
        : shell_(shell), keep_(std::move(keep)) {}
    void layOut(PageLayout& page) override;

private:
    MenuItem itemFor(std::string label, std::string detail, const std::string& choice);

    Shell& shell_;
    engine::Callback<void(const std::string&)> keep_;
};

/// Leads to that page, for a store whose settings have a `language`.
template <class Settings>
MenuItem languageItem(Shell& shell, StoreWithSettings<Settings>& store) {
    const auto keep = [&store](const std::string& choice) { store.set(&Settings::language, choice); };
    return {tr("Language"), "", ActionControl{[&shell, keep] { shell.menu().open<LanguagePage>(shell, keep); }}};
}

}  // namespace common
