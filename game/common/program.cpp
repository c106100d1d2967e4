#include "game/common/program.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include "engine/core/names.hpp"
#include "game/common/language.hpp"
#include "game/common/progress_line.hpp"

namespace common {
namespace {

using engine::concat;

/// Thrown once --help or --version has been answered.
struct Answered : std::exception {};

enum class Destination { Terminal, File, Pipe };

Destination destinationOfStdout() {
    if (isatty(STDOUT_FILENO) != 0) return Destination::Terminal;
    return lseek(STDOUT_FILENO, 0, SEEK_CUR) >= 0 ? Destination::File : Destination::Pipe;
}

[[noreturn]] void failToPrint() {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

}  // namespace

int runProgram(std::string_view name, std::span<char*> argv, const engine::Callback<void(Arguments)>& body) {
    try {
        try {
            body(std::vector<std::string>(argv.begin() + (argv.empty() ? 0 : 1), argv.end()));
        } catch (const Answered&) {
        }
        if (std::fflush(stdout) != 0) failToPrint();
        return 0;
    } catch (const UsageError& error) {
        printDiagnostic(concat(name, ": ", error.what(), " (see --help)"));
        return 2;
    } catch (const std::exception& error) {
        printDiagnostic(concat(name, ": ", error.what()));
        return 1;
    }
}

int runProgram(std::string_view name, std::span<char*> argv, std::span<const Subcommand> subcommands,
               void (*play)(Arguments)) {
    return runProgram(name, argv, [&](Arguments arguments) {
        for (const Subcommand& subcommand : subcommands) {
            if (arguments.empty() || arguments[0] != subcommand.name) continue;
            const ProgressLine progress;
            return subcommand.run(arguments.subspan(1));
        }
        play(arguments);
    });
}

std::string helpOf(std::span<const Subcommand> subcommands) {
    std::string text = "Commands (each has its own --help):\n";
    for (const Subcommand& each : subcommands)
        text += concat("  ", each.name, std::string(24 - each.name.size(), ' '), each.summary, '\n');
    return text;
}

engine::Log warningsOf(std::string_view program) {
    return [name = std::string(program)](std::string_view line) { printDiagnostic(concat(name, ": ", line)); };
}

void print(std::string_view text) {
    static const Destination kDestination = destinationOfStdout();
    // The program that reads a pipe may write to the terminal at any time after this.
    if (kDestination == Destination::Pipe) endProgress();
    const auto hidden = kDestination == Destination::Terminal ? hideProgress() : std::unique_lock<std::mutex>();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) failToPrint();
}

void printAside(std::string_view line) {
    dprintf(STDOUT_FILENO, "%s\n", std::string(line).c_str());
}

void printDiagnostic(std::string_view line) {
    const auto hidden = hideProgress();
    std::fputs(concat(line, '\n').c_str(), stderr);
}

std::string_view version() {
    return PROJECT_VERSION;
}

std::uint64_t freshSeed() {
    std::random_device device("/dev/urandom");
    // 52 bits, so that a seed and the many that follow it survive JSON readers that use doubles.
    return (std::uint64_t{device()} << 32 | device()) >> 12;
}

void addHelpOptions(Options& options, std::string name, std::string usage) {
    options.heading("General");
    options.flag("help", "print this and exit", [&options, usage = std::move(usage)] {
        print(usage + options.help());
        throw Answered();
    });
    options.flag("version", "print the version and exit", [name = std::move(name)] {
        print(concat(name, ' ', version(), '\n'));
        throw Answered();
    });
}

void addDisplayOptions(Options& options, DisplayOptions& display) {
    using engine::RendererChoice;
    static constexpr std::array<engine::Named<RendererChoice>, 3> kRenderers{
        {{RendererChoice::Auto, "auto"}, {RendererChoice::Gpu, "gpu"}, {RendererChoice::Software, "software"}}};
    options.heading("Window");
    options.flag("fullscreen", "fill the screen (the default)", [&] {
        display.window.mode = engine::WindowMode::Fullscreen;
        display.modeWasChosen = true;
    });
    options.flag("windowed", "start in a resizable window", [&] {
        display.window.mode = engine::WindowMode::Windowed;
        display.modeWasChosen = true;
    });
    options.value("renderer", "NAME", "auto (the GPU if there is one), gpu or software",
                  [&](std::string_view text) { display.window.renderer = parseName(kRenderers, text); });
    options.flag("verbose", "log to stderr what a bug report needs", [&] { display.log = printDiagnostic; });
}

void addLanguageOption(Options& options, DisplayOptions& display) {
    options.value("language", "CODE", "auto (the locale's), en, de, es, fr, pt_BR, ru or zh_CN",
                  [&](std::string_view text) { display.language = parseLanguage(text); });
}

}  // namespace common
