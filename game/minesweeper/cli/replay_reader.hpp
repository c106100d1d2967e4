#pragma once

#include <string>

#include "engine/core/callback.hpp"
#include "game/common/options.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/settings.hpp"

namespace mines {

/// What is wrong with settings.ini goes to stderr.
Settings settingsOnDisk();

/// Adds --encoding.
void addEncodingOption(common::Options& options, engine::Callback<void(const NameEncoding&)> set);

/// Loads replays for a subcommand, with names in the encoding of --encoding, or else of settings.ini.
class ReplayReader {
public:
    /// `options` will write to this object.
    void addTo(common::Options& options);
    const NameEncoding& encoding();
    /// Says on stderr if the player's name may be wrong.
    Replay load(const std::string& file);

private:
    bool decided_ = false;
    NameEncoding encoding_;
};

}  // namespace mines
