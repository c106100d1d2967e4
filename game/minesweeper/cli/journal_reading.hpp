#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <system_error>

#include "game/common/program.hpp"
#include "game/minesweeper/profile/journal.hpp"

namespace mines {

/// Runs `read`, warns of the lines that it skipped, and names the file in what it throws.
inline void readJournal(const common::Path& file, const std::function<Journal::Skipped()>& read) {
    using engine::concat;
    try {
        const auto [damaged, newer] = read();
        const std::string skipped = concat("minesweeper: ", file.string(), ": skipped ");
        if (damaged > 0) common::printDiagnostic(skipped + engine::counted(damaged, "damaged line"));
        if (newer > 0)
            common::printDiagnostic(concat(skipped, engine::counted(newer, "line"), " from a newer version"));
    } catch (const std::system_error&) {
        throw;  // it names the file itself
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(concat("cannot read ", file.string(), ": ", error.what()));
    }
}

}  // namespace mines
