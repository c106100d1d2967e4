#include "game/common/catalogue.hpp"

#include <libintl.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <optional>

#include "engine/core/lists.hpp"

// gettext chooses a catalogue by the locale. Few systems have the locales of other languages than their own, and in
// C.UTF-8, which all have, glibc 2.41 translates nothing. So we bring a locale of our own, and each language is a
// domain in it.
namespace common {
namespace {

/// Beside the program in a build folder, and else where it is installed.
const std::filesystem::path& localesFolder() {
    static const std::filesystem::path kFolder = [] {
        std::error_code ignored;
        const std::filesystem::path programs = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
        return exists(programs / "locale", ignored) ? programs / "locale" : programs / INSTALLED_CATALOGUES;
    }();
    return kFolder;
}

std::filesystem::path cataloguesFolder() {
    return localesFolder() / CATALOGUES_LOCALE / "LC_MESSAGES";
}

/// It is the C locale if ours is missing. newlocale() would be shorter, but it leaks when LOCPATH is set.
locale_t loadOwnLocale() {
    unsetenv("LANGUAGE");  // gettext would let it override any locale
    std::optional<std::string> usersPath;
    if (const char* path = std::getenv("LOCPATH")) usersPath = path;
    setenv("LOCPATH", localesFolder().c_str(), 1);
    std::setlocale(LC_MESSAGES, CATALOGUES_LOCALE);
    locale_t own = duplocale(LC_GLOBAL_LOCALE);
    // The process mustn't stay in it: SDL leaves the process's locale to start X11's keyboard, and has to come back.
    std::setlocale(LC_MESSAGES, "C");
    if (usersPath) {
        setenv("LOCPATH", usersPath->c_str(), 1);
    } else {
        unsetenv("LOCPATH");
    }
    return own;
}

locale_t ownLocale() {
    static locale_t own = loadOwnLocale();
    return own;
}

/// Puts this thread in our locale for as long as it lives.
class InOwnLocale {
public:
    InOwnLocale() : before_(uselocale(ownLocale())) {}
    ~InOwnLocale() { uselocale(before_); }
    InOwnLocale(const InOwnLocale&) = delete;
    InOwnLocale& operator=(const InOwnLocale&) = delete;

private:
    locale_t before_;
};

}  // namespace

void Catalogue::prepare() {
    ownLocale();
}

std::vector<Catalogue> Catalogue::installed() {
    std::vector<Catalogue> all;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(cataloguesFolder(), ignored)) {
        if (entry.path().extension() == ".mo") all.push_back(Catalogue(entry.path().stem()));
    }
    engine::sortBy(all, [](const Catalogue& each) { return each.code(); });
    return all;
}

Catalogue::Catalogue(std::string code) : code_(std::move(code)) {
    bindtextdomain(code_.c_str(), localesFolder().c_str());
    bind_textdomain_codeset(code_.c_str(), "UTF-8");
}

std::filesystem::path Catalogue::file() const {
    return (cataloguesFolder() / (code_ + ".mo")).lexically_normal();
}

bool Catalogue::loads() const {
    return *lookUp("") != '\0';  // the translation of nothing is the catalogue's header
}

const char* Catalogue::lookUp(const char* sentence) const {
    const InOwnLocale meanwhile;
    return dgettext(code_.c_str(), sentence);
}

const char* Catalogue::lookUp(const char* one, const char* many, long long count) const {
    const InOwnLocale meanwhile;
    return dngettext(code_.c_str(), one, many, static_cast<unsigned long>(count));
}

}  // namespace common
