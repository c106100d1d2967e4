#pragma once

#include "game/minesweeper/profile/library/library_file.hpp"

namespace mines {

/// The library in the player's data folder, with whatever was waiting taken in. What it mends is told on stderr.
LibraryFile openPlayersLibrary();

/// Runs `work`, and names the library in what it throws.
template <class Work>
auto namingLibrary(const LibraryFile& library, const Work& work) {
    const auto refusal = [&](const std::exception& error) {
        return std::runtime_error(engine::concat("cannot read ", library.path().string(), ": ", error.what()));
    };
    try {
        return work();
    } catch (const common::NewerFile& error) {
        throw refusal(error);
    } catch (const common::DamagedFile& error) {
        throw refusal(error);
    }
}

template <class Work>
auto readFrom(LibraryFile& library, const Work& work) {
    return namingLibrary(library, [&] { return library.read(work); });
}

}  // namespace mines
