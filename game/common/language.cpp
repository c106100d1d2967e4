#include "game/common/language.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/common/translation.hpp"

namespace common {
namespace {

// Translators: give the name of your own language instead, as in "Deutsch".
constexpr const char* kOwnName = trLater("English");

std::atomic<const Catalogue*> inUse = nullptr;
std::string lastChoice = "en";

const Language& english() {
    static const Language kEnglish{"en", kOwnName};
    return kEnglish;
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

const LocaleVariables& variablesAtStart() {
    static const LocaleVariables kVariables = [] {
        LocaleVariables found{variable("LANGUAGE"), ""};
        for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
            if (found.locale.empty()) found.locale = variable(name);
        }
        Catalogue::prepare();
        return found;
    }();
    return kVariables;
}

std::vector<Language> findLanguages() {
    variablesAtStart();
    std::vector languages{english()};
    for (const Catalogue& catalogue : Catalogue::installed())
        languages.push_back({catalogue.code(), catalogue.lookUp(kOwnName), catalogue});
    return languages;
}

enum class Match {
    Exact,  ///< the language and the country, where both name one
    AnyCountry,
};

/// Null if there is none.
const Language* languageNamed(std::string_view locale, Match match) {
    std::string wanted = engine::lowerCase(engine::trimmed(locale.substr(0, locale.find_first_of(".@"))));
    std::ranges::replace(wanted, '-', '_');
    const auto withoutCountry = [](const std::string& code) { return code.substr(0, code.find('_')); };
    if (withoutCountry(wanted) == english().code) return &english();
    const Language* nearest = nullptr;
    for (const Language& language : installedLanguages()) {
        if (engine::lowerCase(language.code) == wanted) return &language;
        const bool countriesDiffer =
            wanted.find('_') != std::string::npos && language.code.find('_') != std::string::npos;
        const bool fits =
            withoutCountry(language.code) == withoutCountry(wanted) && (match == Match::AnyCountry || !countriesDiffer);
        if (fits && nearest == nullptr) nearest = &language;
    }
    return nearest;
}

/// The first in a list like "pt_PT:en" that is installed. Only if there is none will another country's do.
const Language* bestIn(std::string_view list) {
    for (const Match match : {Match::Exact, Match::AnyCountry}) {
        for (const std::string_view wanted : engine::split(list, ':')) {
            if (const Language* language = wanted.empty() ? nullptr : languageNamed(wanted, match)) return language;
        }
    }
    return nullptr;
}

}  // namespace

const std::vector<Language>& installedLanguages() {
    static const std::vector<Language> kLanguages = findLanguages();
    return kLanguages;
}

std::string parseLanguage(std::string_view text) {
    std::string choices(kAutoLanguage);
    if (engine::lowerCase(engine::trimmed(text)) == kAutoLanguage) return choices;
    if (const Language* language = languageNamed(text, Match::AnyCountry)) return language->code;
    for (const Language& language : installedLanguages()) choices += ", " + language.code;
    throw std::invalid_argument("expected one of " + choices);
}

const Language& languageFor(const LocaleVariables& variables) {
    const std::string_view locale = variables.locale;
    if (locale.empty() || locale == "POSIX" || locale.substr(0, locale.find('.')) == "C") return english();
    if (const Language* listed = bestIn(variables.language)) return *listed;
    if (const Language* own = bestIn(locale)) return *own;
    return english();
}

const Language& useLanguage(std::string_view choice) {
    LocaleVariables variables = variablesAtStart();
    if (choice != kAutoLanguage) variables = {"", std::string(choice)};
    const Language& language = languageFor(variables);
    lastChoice = choice;
    inUse = language.catalogue ? &*language.catalogue : nullptr;
    return language;
}

const std::string& languageChoice() {
    return lastChoice;
}

const Catalogue* catalogueInUse() {
    return inUse;
}

}  // namespace common
