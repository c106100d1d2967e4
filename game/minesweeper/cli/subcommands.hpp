#pragma once

#include <array>

#include "game/common/options.hpp"

// Each gets the arguments after its name, prints to stdout, and throws on failure.
namespace mines {

void runGenerate(common::Arguments arguments);
void runStats(common::Arguments arguments);

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    void (*run)(common::Arguments);
};

inline constexpr std::array kSubcommands{
    Subcommand{"generate", "print the boards that seeds give", runGenerate},
    Subcommand{"stats", "print your statistics", runStats},
};

}  // namespace mines
