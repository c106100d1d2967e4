#pragma once

#include "game/common/language.hpp"
#include "game/common/storage/settings_format.hpp"

namespace common {

/// For settings that have a `language`.
template <class Settings>
constexpr Setting<Settings> languageSetting() {
    return {"language", "auto follows the locale. Or en, de, es, fr, pt_BR, ru or zh_CN",
            [](const Settings& s) { return s.language; },
            [](Settings& s, std::string_view text) { s.language = parseLanguage(text); }};
}

}  // namespace common
