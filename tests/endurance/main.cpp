#include "tests/endurance/endurance.hpp"

int main(int argc, char** argv) {
    static constexpr std::array kRuns{common::Subcommand{"monkey", "", endurance::runMonkey},
                                      common::Subcommand{"marathon", "", endurance::runMarathon},
                                      common::Subcommand{"proofs", "", endurance::runProofs}};
    return common::runProgram("endurance", {argv, argv + argc}, kRuns, [](common::Arguments) {
        throw common::UsageError("expected monkey, marathon or proofs");
    });
}
