#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/log.hpp"
#include "engine/window/window_options.hpp"
#include "game/common/options.hpp"

// What every game does at the edge of its process.
namespace common {

/// Runs `body`, and turns what it throws into one line on stderr and an exit status: 2 for a UsageError, else 1.
int runProgram(std::string_view name, std::span<char*> argv, const engine::Callback<void(Arguments)>& body);

/// It gets the arguments after its name, prints to stdout, and throws on failure.
struct Subcommand {
    std::string_view name;
    std::string_view summary;
    void (*run)(Arguments);
};

/// The same, for the subcommand that the first argument names, or else for `play`.
int runProgram(std::string_view name, std::span<char*> argv, std::span<const Subcommand> subcommands,
               void (*play)(Arguments));

/// Their part of --help.
std::string helpOf(std::span<const Subcommand> subcommands);

/// Writes lines to stderr, each after the program's name.
engine::Log warningsOf(std::string_view program);

/// Writes to stdout. Throws std::system_error if that fails.
void print(std::string_view text);
/// Writes a line to stdout at once, for a game in its window. It plays on if nobody is reading.
void printAside(std::string_view line);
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
    bool modeWasChosen = false;           ///< by --windowed or --fullscreen
    std::optional<std::string> language;  ///< by --language
};

/// Adds --windowed, --fullscreen, --renderer and --verbose.
void addDisplayOptions(Options& options, DisplayOptions& display);
/// Adds --language, for a game that is translated.
void addLanguageOption(Options& options, DisplayOptions& display);

}  // namespace common
