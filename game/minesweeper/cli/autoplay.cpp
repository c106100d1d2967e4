#include <atomic>
#include <functional>
#include <future>

#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/common/progress_line.hpp"
#include "game/minesweeper/cli/board_options.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "game/minesweeper/text/errors.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::fixed;

/// Shared by the threads. Each game depends only on its seed, so it doesn't matter which of them plays it.
struct Tournament {
    Setup setup;
    int games = 1000;
    std::atomic<int> taken = 0;
    std::atomic<int> played = 0;
    std::atomic<int> wins = 0;
};

void playShare(Tournament& tournament) {
    Player player;
    for (int game = tournament.taken++; game < tournament.games; game = tournament.taken++) {
        Setup setup = tournament.setup;
        setup.seed += game;
        const Cell first = openingMove(setup.board, setup.rules.start);
        auto field = dealMines(setup, first);
        if (!field) {
            tournament.taken = tournament.games;
            throw std::runtime_error(noGuessFailure(setup, first));
        }
        Board board(setup, std::move(*field));
        player.playOut(board);
        tournament.wins += board.phase() == Phase::Won ? 1 : 0;
        ++tournament.played;
    }
}

void playAll(Tournament& tournament, int threads) {
    std::vector<std::future<void>> shares(std::min(threads, tournament.games));
    for (auto& share : shares) share = std::async(std::launch::async, playShare, std::ref(tournament));
    for (const auto& share : shares) {
        while (share.wait_for(std::chrono::milliseconds{50}) != std::future_status::ready) {
            const int played = tournament.played;
            common::noteProgress(played, tournament.games,
                                 concat("games, ", fixed(100.0 * tournament.wins / std::max(1, played), 1), "% won"));
        }
    }
    for (auto& share : shares) share.get();
}

/// Wilson's score interval, which stays sensible near 0 and 1.
std::pair<double, double> interval95(double wins, double games) {
    constexpr double kZ = 1.959964;
    const double centre = (wins + kZ * kZ / 2) / (games + kZ * kZ);
    const double half = kZ * std::sqrt(wins * (games - wins) / games + kZ * kZ / 4) / (games + kZ * kZ);
    return {wins == 0 ? 0 : centre - half, wins == games ? 1 : centre + half};
}

}  // namespace

void runAutoplay(common::Arguments arguments) {
    using common::Json;
    BoardOptions board;
    Tournament tournament;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    bool json = false;
    common::Options options;
    board.addTo(options);
    options.heading("Run");
    options.value("games", "N", "how many, for seeds S, S+1, ... (default: 1000)", [&](std::string_view text) {
        tournament.games = static_cast<int>(common::parseInRange(text, 1, 1'000'000'000));
    });
    options.value("threads", "T", "the result doesn't depend on it (default: one a core)",
                  [&](std::string_view text) { threads = static_cast<int>(common::parseInRange(text, 1, 256)); });
    options.flag("json", "print the result as JSON", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper autoplay [OPTION]...\n\nHas the computer play, without a window, and prints its "
                   "win rate.\n");
    options.parse(arguments);
    tournament.setup = board.appliedTo({.seed = common::freshSeed()});

    const auto start = std::chrono::steady_clock::now();
    playAll(tournament, threads);
    const double speed =
        tournament.games / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    const int wins = tournament.wins;
    const double rate = static_cast<double>(wins) / tournament.games;
    const auto [low, high] = interval95(wins, tournament.games);
    const auto& [spec, rules, seed] = tournament.setup;
    if (rules.guessing != Guessing::Luck && wins < tournament.games) {
        common::printDiagnostic(concat("minesweeper: a guess couldn't be made fair in ",
                                       engine::counted(tournament.games - wins, "game"),
                                       ": the position was too hard to count"));
    }
    if (json) {
        return common::print(Json::object({{"games", tournament.games},
                                           {"wins", wins},
                                           {"win_rate", rate},
                                           {"interval", Json::array({low, high})},
                                           {"games_per_second", speed},
                                           {"board", notationOf(spec)},
                                           {"start", nameOf(kStartNames, rules.start)},
                                           {"seed", seed},
                                           {"grade", gradeNameOf(rules)},
                                           {"guessing", nameOf(kGuessingNames, rules.guessing)}})
                                 .text() +
                             '\n');
    }
    common::print(concat("board: ", notationOf(spec), ", ", notationOf(rules), ", seed: ", seed,
                         "\ngames: ", tournament.games, "\nwins: ", wins, "\nwin rate: ", fixed(100 * rate, 2),
                         "% (95% interval ", fixed(100 * low, 2), "% to ", fixed(100 * high, 2),
                         "%)\ngames per second: ", fixed(speed, 1), '\n'));
}

}  // namespace mines
