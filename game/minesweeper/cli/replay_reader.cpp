#include "game/minesweeper/cli/replay_reader.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "game/common/program.hpp"

namespace mines {

Settings settingsOnDisk() {
    constexpr std::size_t kLargestSettings = std::size_t{1} << 20;
    const common::Path path = common::foldersFor("minesweeper").config / "settings.ini";
    const auto warn = [&](std::string_view problem) {
        common::printDiagnostic(engine::concat("minesweeper: ", path.string(), ", ", problem));
    };
    try {
        const auto parsed = kSettingsFormat.parse(common::readFile(path, kLargestSettings).value_or(""));
        if (!parsed.newer) std::ranges::for_each(parsed.warnings, warn);
        return parsed.settings;
    } catch (const std::runtime_error& error) {
        warn(engine::concat("not read: ", error.what()));
        return {};
    }
}

void addEncodingOption(common::Options& options, engine::Callback<void(const NameEncoding&)> set) {
    options.value("encoding", "NAME", "of a player's name, if the file declares none: auto, GBK, windows-1252, ...",
                  [set = std::move(set)](std::string_view text) { set(parseNameEncoding(text)); });
}

void ReplayReader::addTo(common::Options& options) {
    options.heading("Input");
    addEncodingOption(options, [this](NameEncoding encoding) {
        encoding_ = std::move(encoding);
        decided_ = true;
    });
}

const NameEncoding& ReplayReader::encoding() {
    if (!decided_) encoding_ = settingsOnDisk().encoding;
    decided_ = true;
    return encoding_;
}

Replay ReplayReader::load(const std::string& file) {
    LoadedReplay loaded = loadReplay(file, encoding());
    if (loaded.caveat)
        common::printDiagnostic(
            engine::concat("minesweeper: ", engine::inQuotes(file, file.size()), ": ", loaded.caveat->english));
    return std::move(loaded.replay);
}

}  // namespace mines
