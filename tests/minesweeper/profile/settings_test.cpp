#include "game/minesweeper/profile/settings.hpp"
#include "tests/support/home.hpp"

namespace mines {
namespace {

const Settings kFixtureSettings{
    {20, 12, 35}, {StartRule::Opening, Flags::Protected, QuestionMarks::Off}, "classic", false, true, true};

std::string eachLetter(std::string_view text, const engine::Callback<std::string(char)>& change) {
    std::string changed;
    for (const char letter : text) changed += change(letter);
    return changed;
}

}  // namespace

TEST_CASE("settings: version 1 reads whole however it was saved") {
    const std::string file = fixture("v1.ini");
    const auto swap = [&](char from, const std::string& to) {
        return eachLetter(file, [&](char c) { return c == from ? to : std::string{c}; });
    };
    for (const std::string& variant :
         {file, "\ufeff" + swap('\n', "\r\n"), swap('\n', "\r"), swap('\n', " \t\n\n  "), swap(' ', "\u00a0"),
          swap('-', "_"), swap('=', ":"), swap('#', ";"), "[game]\n" + file, file.substr(0, file.size() - 1),
          "\xff\xfe" + eachLetter(file, [](char c) {
              return std::string{c, '\0'};
          })}) {
        const auto parsed = kSettingsFormat.parse(variant);
        CHECK(parsed.settings == kFixtureSettings);
        CHECK(parsed.warnings.empty());
    }
    CHECK(kSettingsFormat.parse("LEVEL = \"Beginner\"\nSound=YES").settings ==
          Settings{.board = kBeginner, .sound = true});
}

TEST_CASE("settings: a bad line is named by its number and the rest applies") {
    const auto parsed = kSettingsFormat.parse("sound = loud\n\nwhat\ncolour = red\nboard = 300x9x1\ntouch = on\n");
    CHECK(parsed.settings == Settings{.touch = true});
    CHECK(parsed.warnings == std::vector<std::string>{"line 1: sound 'loud': expected on or off",
                                                      "line 3: expected NAME = VALUE",
                                                      "line 4: there is no setting 'colour'",
                                                      "line 5: board '300x9x1': each side must be from 2 to 255"});
}

TEST_CASE("settings: the default file holds the defaults and every change comes back") {
    CHECK(kSettingsFormat.parse(kSettingsFormat.defaultFile()).settings == Settings{});
    CHECK(kSettingsFormat.parse(kSettingsFormat.defaultFile()).warnings.empty());
    CHECK(kSettingsFormat.parse(kSettingsFormat.withChanges(kSettingsFormat.defaultFile(), {}, kFixtureSettings))
              .settings == kFixtureSettings);
    for (const char* name : {"no. #1; mine", "it's", "\"quoted\"", " spaced ", "a = b"}) {
        CHECK(kSettingsFormat.parse(kSettingsFormat.withChanges("", {}, {.theme = name})).settings.theme == name);
    }
}

TEST_CASE("settings: a change touches its own line and no other") {
    const std::string file = "# mine\nstart = luck # why not\nbad line\nlevel = expert";
    const Settings fromOptions{.sound = true};
    CHECK(kSettingsFormat.withChanges(file, fromOptions,
                                      {.board = kBeginner, .rules = {StartRule::Safe}, .sound = true}) ==
          "# mine\nstart = safe  # why not\nbad line\nlevel = beginner");
    CHECK_THROWS_AS(kSettingsFormat.withChanges("version = 2", {}, fromOptions), common::NewerFile);
}

TEST_CASE("settings: cut off at any length it keeps the lines that are whole") {
    const std::string file = fixture("v1.ini");
    for (std::size_t length = 0; length <= file.size(); ++length) {
        const auto parsed = kSettingsFormat.parse(file.substr(0, length));
        CHECK(parsed.warnings.size() <= 1);
        if (length > file.find("start")) CHECK(parsed.settings.board == kFixtureSettings.board);
    }
}

}  // namespace mines
