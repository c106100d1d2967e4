#include "game/common/language.hpp"
#include "engine/core/line_breaks.hpp"
#include "engine/graphics/text.hpp"
#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/language_page.hpp"
#include "tests/support/devices.hpp"
#include "tests/support/home.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/screen.hpp"

namespace common {

TEST_CASE("language: the locale's variables are read as gettext reads them") {
    const auto codeFor = [](const char* list, const char* locale) { return languageFor({list, locale}).code; };
    CHECK(codeFor("", "de_AT.UTF-8") == "de");
    CHECK(codeFor("", "fr_FR@euro") == "fr");
    CHECK(codeFor("", "pt_PT") == "pt_BR");
    CHECK(codeFor("", "fi_FI.UTF-8") == "en");
    CHECK(codeFor("fi:ru:de", "es_MX.UTF-8") == "ru");
    CHECK(codeFor("en_GB:de", "de_DE.UTF-8") == "en");
    CHECK(codeFor("fi", "es_MX.UTF-8") == "es");
    for (const char* plain : {"", "C", "C.UTF-8", "POSIX"}) CHECK(codeFor("de", plain) == "en");
}

TEST_CASE("language: the user's list comes before another country's catalogue") {
    const auto codeFor = [](const char* list) { return languageFor({list, "es_MX.UTF-8"}).code; };
    CHECK(codeFor("zh_TW:en") == "en");
    CHECK(codeFor("pt_PT:en") == "en");
    CHECK(codeFor("pt_PT:fr_CA:en") == "fr");
    CHECK(codeFor("pt_PT:pt:en") == "pt_BR");
    CHECK(codeFor("zh_TW:fi") == "zh_CN");
}

TEST_CASE("language: each has a name of its own") {
    std::set<std::string> names;
    for (const Language& language : installedLanguages()) names.insert(language.name);
    CHECK(names.size() == 7);
}

TEST_CASE("language: a choice is read as people type it, and a wrong one lists the others") {
    CHECK(parseLanguage(" AUTO ") == "auto");
    CHECK(parseLanguage("DE") == "de");
    CHECK(parseLanguage("pt-br") == "pt_BR");
    CHECK(parseLanguage("zh") == "zh_CN");
    CHECK(parseLanguage("en_US.UTF-8") == "en");
    for (const char* wrong : {"", "klingon", "../de"})
        CHECK_THROWS_WITH(parseLanguage(wrong), "expected one of auto, en, de, es, fr, pt_BR, ru, zh_CN");
}

TEST_CASE("language: each has its own plural forms, and a logged message stays English") {
    const auto formsAmong = [](std::initializer_list<int> counts) {
        std::set<std::string> forms;
        for (const int count : counts)
            forms.insert(trn("{n} game", "{n} games", count).substr(std::to_string(count).size()));
        return forms.size();
    };
    {
        const InLanguage russian("ru");
        CHECK(formsAmong({1, 2, 5}) == 3);
        CHECK(formsAmong({1, 21, 101}) == 1);
        CHECK(formsAmong({0, 5, 11, 12}) == 1);
        CHECK(trMessage("Back").english == "Back");
        CHECK(trMessage("Back").shown == "Назад");
    }
    {
        const InLanguage french("fr");
        CHECK(formsAmong({0, 1}) == 1);
    }
    CHECK(formsAmong({0, 1}) == 2);
    CHECK(tr("Back") == "Back");
}

TEST_CASE("language: numbers have its decimal sign") {
    CHECK(decimalText(1.5, 2) == "1.50");
    const InLanguage german("de");
    CHECK(decimalText(1.5, 2) == "1,50");
    CHECK(decimalText(12, 0) == "12");
    CHECK(withDecimalSign("1:02.50") == "1:02,50");
}

TEST_CASE("language: without a font for the script, it says so and uses English") {
    struct LatinWindow : FakeDevices {
        bool canDraw(std::string_view text) override {
            return !engine::isIdeographic(engine::firstCharacter(text).code);
        }
    } window;
    const TestHome home;
    Store store(
        home.folders(), [](std::string_view) {}, [] {});
    const InLanguage restoresEnglish("en");
    Shell shell(
        store, window, [](std::string_view) {}, [](std::string_view) {});
    shell.changeLanguage("de");
    CHECK(tr("Back") == "Zurück");
    CHECK_FALSE(shell.showsNotice());
    shell.changeLanguage("zh_CN");
    CHECK(tr("Back") == "Back");
    CHECK(contains(shell.notice(), "No installed font"));
}

TEST_CASE("text: Chinese breaks between characters, but keeps its punctuation and Latin words") {
    using Pieces = std::vector<std::string_view>;
    CHECK(engine::unbreakablePieces("two words") == Pieces{"two", "words"});
    CHECK(engine::unbreakablePieces("按 Esc键，打开（菜单）。") ==
          Pieces{"按", "Esc", "键，", "打", "开", "（菜", "单）。"});

    engine::TestScreen screen({400, 400});
    const engine::Rect box{10, 10, 100, 300};
    screen.record([&](engine::Canvas& canvas) {
        drawParagraph(canvas, "数字表示周围八个格子里一共有几颗地雷。", box, {16, engine::kWhite});
        CHECK(canvas.cutTexts().empty());
    });
    CHECK(encloses(box, screen.inked()));
    CHECK(screen.inked().h > 3 * 16);
}

TEST_CASE("buttons: a long label takes room from its neighbours, and the row keeps its ends") {
    std::array<engine::Rect, 4> areas{{{0, 0, 90, 40}, {96, 0, 90, 40}, {192, 0, 90, 40}, {0, 50, 90, 40}}};
    std::vector<LabelledArea> buttons;
    for (const char* label : {"OK", "Wiederholung", "Ja", "OK"}) buttons.push_back({label, &areas[buttons.size()]});
    shareWidths(buttons, Scale());
    CHECK(areas[1].w > 100);
    CHECK(areas[0].x == 0);
    CHECK(areas[1].x == areas[0].right() + 6);
    CHECK(areas[2].x == areas[1].right() + 6);
    CHECK(areas[2].right() == 282);
    CHECK(areas[3] == engine::Rect{0, 50, 90, 40});
    CHECK(widthForLabel("OK", 90) == 90);
    CHECK(widthForLabel("Wiederholung", 90) > 100);
}

}  // namespace common
