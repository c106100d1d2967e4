#include "game/common/language.hpp"

#include <libintl.h>

#include <algorithm>
#include <atomic>
#include <clocale>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/common/translation.hpp"

// gettext chooses a catalogue by the locale, and few systems have the locales of other languages than their own. So
// messages stay in one locale that every system has, and each language is a domain in it.
namespace common {
namespace {

constexpr const char* kCataloguesLocale = "C.UTF-8";
// Translators: give the name of your own language instead, as in "Deutsch".
constexpr const char* kOwnName = trLater("English");

std::atomic<const char*> domainInUse = nullptr;
std::string lastChoice = "en";

const Language& english() {
    static const Language kEnglish{"en", kOwnName};
    return kEnglish;
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// It takes LANGUAGE out of the environment, where gettext would let it override our locale.
const LocaleVariables& variablesAtStart() {
    static const LocaleVariables kVariables = [] {
        LocaleVariables found{variable("LANGUAGE"), ""};
        for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
            if (found.locale.empty()) found.locale = variable(name);
        }
        unsetenv("LANGUAGE");
        return found;
    }();
    return kVariables;
}

/// Beside the program in a build folder, and else where it is installed.
std::filesystem::path cataloguesFolder() {
    std::error_code ignored;
    const std::filesystem::path programs = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    return exists(programs / "locale", ignored) ? programs / "locale" : programs / INSTALLED_CATALOGUES;
}

std::vector<Language> findLanguages() {
    variablesAtStart();
    std::setlocale(LC_MESSAGES, kCataloguesLocale);
    const std::filesystem::path folder = cataloguesFolder();
    std::set<std::string> codes;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator(folder / kCataloguesLocale / "LC_MESSAGES", ignored))
        codes.insert(file.path().stem());
    std::vector languages{english()};
    for (const std::string& code : codes) {
        bindtextdomain(code.c_str(), folder.c_str());
        bind_textdomain_codeset(code.c_str(), "UTF-8");
        languages.push_back({code, dgettext(code.c_str(), kOwnName)});
    }
    return languages;
}

/// One for that country if there is one, and else any in that language. Null if there is none.
const Language* languageNamed(std::string_view locale) {
    std::string wanted = engine::lowerCase(engine::trimmed(locale.substr(0, locale.find_first_of(".@"))));
    std::ranges::replace(wanted, '-', '_');
    const auto withoutCountry = [](const std::string& code) { return code.substr(0, code.find('_')); };
    if (withoutCountry(wanted) == english().code) return &english();
    const Language* nearest = nullptr;
    for (const Language& language : installedLanguages()) {
        if (engine::lowerCase(language.code) == wanted) return &language;
        if (nearest == nullptr && withoutCountry(language.code) == withoutCountry(wanted)) nearest = &language;
    }
    return nearest;
}

}  // namespace

const std::vector<Language>& installedLanguages() {
    static const std::vector<Language> kLanguages = findLanguages();
    return kLanguages;
}

std::string parseLanguage(std::string_view text) {
    std::string choices(kAutoLanguage);
    if (engine::lowerCase(engine::trimmed(text)) == kAutoLanguage) return choices;
    if (const Language* language = languageNamed(text)) return language->code;
    for (const Language& language : installedLanguages()) choices += ", " + language.code;
    throw std::invalid_argument("expected one of " + choices);
}

const Language& languageFor(const LocaleVariables& variables) {
    const std::string_view locale = variables.locale;
    if (locale.empty() || locale == "POSIX" || locale.substr(0, locale.find('.')) == "C") return english();
    const std::string list = engine::concat(variables.language, ':', locale);
    for (const std::string_view wanted : engine::split(list, ':')) {
        if (const Language* language = wanted.empty() ? nullptr : languageNamed(wanted)) return *language;
    }
    return english();
}

const Language& useLanguage(std::string_view choice) {
    const LocaleVariables& variables = variablesAtStart();
    const Language& language =
        languageFor(choice == kAutoLanguage ? variables : LocaleVariables{"", std::string(choice)});
    lastChoice = choice;
    domainInUse = language.code == english().code ? nullptr : language.code.c_str();
    return language;
}

const std::string& languageChoice() {
    return lastChoice;
}

const char* catalogueInUse() {
    return domainInUse;
}

}  // namespace common
