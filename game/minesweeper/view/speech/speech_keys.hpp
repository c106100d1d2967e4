#pragma once

#include "game/common/ui/key_map.hpp"

namespace mines {

/// All but the first only work while speech is on. They come before the keys of any screen or page.
enum class SpeechCommand {
    Toggle,
    NextNumber,
    PreviousNumber,
    NextMarked,
    ReadAll,
    ReadAround,
    ReadCounters,
    ReadRow,
    ReadKeys,
    Hush,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
};

const common::KeyMap<SpeechCommand>& speechKeys();
/// Lets the player choose them, and keeps them from clashing with those of any screen.
void addSpeechKeys(common::KeyPlan& plan);
/// Each key, and what it does.
std::vector<std::string> spokenKeys();

}  // namespace mines
