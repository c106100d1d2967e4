#pragma once

#include <map>
#include <string>
#include "game/common/storage/ini.hpp"

namespace common {

/// The settings that begin with "key-", less that, and as they are written: "restart" is "x, f2", and "set" is "wasd".
using KeyChoices = std::map<std::string, std::string, std::less<>>;

/// Stands for an action's usual keys, alone or before more.
inline constexpr std::string_view kUsualKeys = "default";

/// Says whether the entry was one of those. The window checks the names, since it alone knows them.
bool takeKeyChoice(const IniEntry& entry, KeyChoices& choices);
std::string withKeyChanges(std::string text, const KeyChoices& before, const KeyChoices& after);

}  // namespace common
