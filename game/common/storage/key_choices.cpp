#include "game/common/storage/key_choices.hpp"

#include "engine/core/strings.hpp"

namespace common {
namespace {

constexpr std::string_view kKeyPrefix = "key-";

}  // namespace

bool takeKeyChoice(const IniEntry& entry, KeyChoices& choices) {
    if (!entry.key.starts_with(kKeyPrefix)) return false;
    const std::string action = entry.key.substr(kKeyPrefix.size());
    choices[action] = entry.value;
    if (engine::lowerCase(entry.value) == kUsualKeys) choices.erase(action);
    return true;
}

std::string withKeyChanges(std::string text, const KeyChoices& before, const KeyChoices& after) {
    for (const auto& [action, keys] : before) {
        if (!after.contains(action)) text = withIniValue(text, engine::concat(kKeyPrefix, action), kUsualKeys);
    }
    for (const auto& [action, keys] : after) {
        if (!before.contains(action) || before.at(action) != keys)
            text = withIniValue(text, engine::concat(kKeyPrefix, action), keys);
    }
    return text;
}

}  // namespace common
