#pragma once

#include <cstdint>
#include <mutex>
#include <string_view>
#include <thread>

namespace common {

/// While it exists, a terminal on stderr gets a line that shows that a command is at work. The line comes once nothing
/// has been written there for a tenth of a second, and is erased at the end. Like the terminal, it is one for the
/// process.
class ProgressLine {
public:
    ProgressLine();

private:
    std::jthread painter_;
};

/// Gives that line a bar, and words such as "3/10 puzzles". Any thread may call it.
void noteProgress(std::int64_t done, std::int64_t total, std::string_view things);

/// For whoever else may use the terminal. The line stays away while the lock is held.
[[nodiscard]] std::unique_lock<std::mutex> hideProgress();

/// The line stays away for good.
void endProgress();

}  // namespace common
