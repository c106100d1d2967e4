#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/common/catalogue.hpp"

// Which language game/common/translation.hpp translates into. It is English until useLanguage() is called.
namespace common {

/// The choice that follows the locale.
inline constexpr std::string_view kAutoLanguage = "auto";

struct Language {
    std::string code;                    ///< as in "de" or "pt_BR"
    std::string name;                    ///< in itself
    std::optional<Catalogue> catalogue;  ///< English has none

    bool loads() const { return !catalogue || catalogue->loads(); }
};

/// English, and then each language whose catalogue is installed.
const std::vector<Language>& installedLanguages();

/// "auto", or the code of an installed language. It takes "DE", "pt-br" and "fr_CA.UTF-8" too. Throws
/// std::invalid_argument, with the choices.
std::string parseLanguage(std::string_view text);

/// The environment's variables that name a language. Each is empty if it isn't set.
struct LocaleVariables {
    std::string language;  ///< LANGUAGE: a list
    std::string locale;    ///< the first of LC_ALL, LC_MESSAGES and LANG
};
/// The first installed language that they ask for, by gettext's rules, or else English.
const Language& languageFor(const LocaleVariables& variables);

/// `choice` is one that parseLanguage() gives. Make the first call before any thread is started.
const Language& useLanguage(std::string_view choice);
/// As it was last given to useLanguage().
const std::string& languageChoice();

/// Null for English.
const Catalogue* catalogueInUse();

}  // namespace common
