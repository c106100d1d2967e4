#pragma once

#include "game/common/music.hpp"
#include "game/common/storage/store_with_settings.hpp"
#include "game/common/ui/menu_item.hpp"

namespace common {

/// `sample` is called after each change. It refers to `store`.
template <class Settings>
MenuItem volumeItem(std::string label, StoreWithSettings<Settings>& store, int Settings::*field,
                    engine::Callback<void()> sample) {
    const auto set = [&store, field, sample = std::move(sample)](int value) {
        if (store.settings().*field == value) return;
        store.set(field, value);
        sample();
    };
    return {std::move(label), "", NumberControl{store.settings().*field, 0, kLoudest, set}};
}

}  // namespace common
