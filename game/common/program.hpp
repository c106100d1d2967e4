#pragma once

#include <cstdint>

#include "engine/log.hpp"
#include "engine/window_options.hpp"
#include "game/common/options.hpp"

// What every game does at the edge of its process.
namespace common {

/// Runs `body`, and turns what it throws into one line on stderr and an exit status: 2 for a UsageError, else 1.
int runProgram(std::string_view name, std::span<char*> argv, const std::function<void(Arguments)>& body);

/// Writes to stdout. Throws std::system_error if that fails.
void print(std::string_view text);
/// Writes a line to stderr.
void printDiagnostic(std::string_view line);

std::string_view version();
/// A different number each time, from the system.
std::uint64_t freshSeed();

/// Adds --help and --version, which print and end the program. `usage` comes before the list of options.
void addHelpOptions(Options& options, std::string name, std::string usage);

struct DisplayOptions {
    engine::WindowOptions window;
    engine::Log log = [](std::string_view) {};
};

/// Adds --windowed, --fullscreen, --renderer and --verbose.
void addDisplayOptions(Options& options, DisplayOptions& display);

}  // namespace common
