#pragma once

#include "game/common/music.hpp"
#include "game/common/options.hpp"
#include "game/common/storage/store.hpp"

namespace common {

template <class Settings, int Settings::*Field>
constexpr Setting<Settings> volumeSetting(std::string_view key, std::string_view comment) {
    return {key, comment, [](const Settings& s) { return std::to_string(s.*Field); },
            [](Settings& s, std::string_view text) { s.*Field = static_cast<int>(parseInRange(text, 0, kLoudest)); }};
}

}  // namespace common
