#include "game/minesweeper/view/board/theme.hpp"

#include <set>

#include "engine/core/strings.hpp"
#include "mines_view_assets.hpp"

namespace mines {
namespace {

constexpr std::size_t kLargestSheet = std::size_t{16} << 20;

struct BuiltInTheme {
    std::string_view name;
    std::string_view title;
    const std::string_view& file;
    common::Finish finish = common::Finish::Rounded;
};

const std::array kBuiltInThemes{
    BuiltInTheme{"dark", common::trLater("Dark"), assets::kDarkTheme},
    BuiltInTheme{"light", common::trLater("Light"), assets::kLightTheme},
    BuiltInTheme{"classic", common::trLater("Classic"), assets::kClassicTheme, common::Finish::Bevelled},
    BuiltInTheme{"contrast", common::trLater("High contrast"), assets::kContrastTheme},
    BuiltInTheme{"bright", common::trLater("Bright"), assets::kBrightTheme}};

common::Palette paletteOf(const engine::SpriteSheet& sheet) {
    constexpr int kPatch = 5;
    const engine::SurfaceHandle image = sheet.rasteriseChecked(3 * kPatch);
    const engine::Rect patches = sheet.place(static_cast<int>(Tile::Palette), 3 * kPatch);
    const auto patch = [&](int index) {
        const engine::Rect area{patches.x + index % 3 * kPatch, patches.y + index / 3 * kPatch, kPatch, kPatch};
        engine::Color color;
        SDL_GetRGB(*engine::pixelAt(*image, area.centre()), image->format, &color.r, &color.g, &color.b);
        return color;
    };
    const common::Palette palette{patch(0), patch(1), patch(2), patch(3), patch(4),
                                  patch(5), patch(6), patch(7), patch(8)};
    // With such a palette the player couldn't even find the way back to another theme.
    if (palette.text == palette.background || palette.text == palette.panel)
        throw std::runtime_error("its last sprite, the palette, would make text invisible");
    return palette;
}

}  // namespace

Theme::Theme(std::string file, common::Finish finish) : sheet_(std::move(file), {6, 3}), palette_(paletteOf(sheet_)) {
    palette_.finish = finish;
}

ThemeLibrary::ThemeLibrary(common::Path folder, common::Report report)
    : folder_(std::move(folder)), report_(std::move(report)) {}

std::map<std::string, common::Path> ThemeLibrary::userSheets() const {
    std::set<common::Path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) files.insert(entry.path());

    std::map<std::string, common::Path> sheets;
    for (const common::Path& file : files) {
        const std::string ending = engine::lowerCase(file.extension().string());
        if (ending != ".svg" && ending != ".png") continue;
        const std::string name = engine::lowerCase(file.stem().string());
        if (name.find_first_of("\r\n") != std::string::npos) continue;  // it couldn't be kept in the settings
        const bool taken = sheets.contains(name) || std::any_of(kBuiltInThemes.begin(), kBuiltInThemes.end(),
                                                                [&](const BuiltInTheme& t) { return t.name == name; });
        sheets.emplace(taken ? name + ending : name, file);
    }
    return sheets;
}

std::optional<Theme> ThemeLibrary::loadFile(const common::Path& file) const {
    try {
        return Theme(common::readFile(file, kLargestSheet).value_or(""));
    } catch (const std::runtime_error& error) {
        report_(common::trMessage("The theme {file} was skipped: {cause}",
                                  {{"file", engine::inQuotes(file.filename().string())}, {"cause", error.what()}}));
        return std::nullopt;
    }
}

Theme ThemeLibrary::load(std::string_view name) const {
    const std::string wanted = engine::lowerCase(name);
    for (const BuiltInTheme& theme : kBuiltInThemes) {
        if (theme.name == wanted) return Theme(std::string(theme.file), theme.finish);
    }
    const auto sheets = userSheets();
    const auto sheet = std::find_if(sheets.begin(), sheets.end(), [&](const auto& entry) {
        return entry.first == wanted || engine::lowerCase(entry.second.filename().string()) == wanted;
    });
    if (sheet == sheets.end()) {
        report_(common::trMessage("There is no theme {name} in {folder}",
                                  {{"name", engine::inQuotes(name)}, {"folder", folder_.string()}}));
    } else if (auto theme = loadFile(sheet->second)) {
        return std::move(*theme);
    }
    return load(kBuiltInThemes[0].name);
}

std::string ThemeLibrary::titleOf(std::string_view name) {
    const auto* builtIn = std::ranges::find(kBuiltInThemes, name, &BuiltInTheme::name);
    return std::string(builtIn != kBuiltInThemes.end() ? common::translated(builtIn->title) : name);
}

void ThemeLibrary::reportBrokenSheets() const {
    for (const auto& [name, file] : userSheets()) loadFile(file);
}

std::vector<std::string> ThemeLibrary::names() const {
    std::vector<std::string> names(kBuiltInThemes.size());
    std::transform(kBuiltInThemes.begin(), kBuiltInThemes.end(), names.begin(),
                   [](const BuiltInTheme& t) { return t.name; });
    for (const auto& [name, file] : userSheets()) {
        if (loadFile(file)) names.push_back(name);
    }
    return names;
}

}  // namespace mines
