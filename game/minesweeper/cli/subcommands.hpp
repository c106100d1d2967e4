#pragma once

#include <array>

#include "game/common/program.hpp"

namespace mines {

void runAutoplay(common::Arguments arguments);
void runBackup(common::Arguments arguments);
void runBoard(common::Arguments arguments);
void runConvert(common::Arguments arguments);
void runDaily(common::Arguments arguments);
void runDrills(common::Arguments arguments);
void runExport(common::Arguments arguments);
void runGames(common::Arguments arguments);
void runGenerate(common::Arguments arguments);
void runImport(common::Arguments arguments);
void runInfo(common::Arguments arguments);
void runPuzzles(common::Arguments arguments);
void runReview(common::Arguments arguments);
void runSolve(common::Arguments arguments);
void runStats(common::Arguments arguments);

using common::Subcommand;

inline constexpr std::array kSubcommands{
    Subcommand{"autoplay", "have the computer play many games", runAutoplay},
    Subcommand{"backup", "write all your games to one file", runBackup},
    Subcommand{"board", "print the figures and codes of boards", runBoard},
    Subcommand{"convert", "write a replay as EVF, RAWVF or MBF", runConvert},
    Subcommand{"daily", "print the code of a day's board", runDaily},
    Subcommand{"drills", "print how you do with each pattern", runDrills},
    Subcommand{"export", "write a replay file for each of your games", runExport},
    Subcommand{"games", "list your games", runGames},
    Subcommand{"generate", "print the boards that seeds give", runGenerate},
    Subcommand{"import", "take in replays, folders, EVFS sets and backups", runImport},
    Subcommand{"info", "print the figures of replays", runInfo},
    Subcommand{"puzzles", "describe puzzles, or generate some", runPuzzles},
    Subcommand{"review", "print the coach's findings on a replay", runReview},
    Subcommand{"solve", "print the exact odds in a position", runSolve},
    Subcommand{"stats", "print your statistics", runStats},
};

}  // namespace mines
