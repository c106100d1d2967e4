#include "game/minesweeper/profile/board_source.hpp"

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/position_file.hpp"
#include "game/minesweeper/profile/replay_file.hpp"

namespace mines {

std::optional<SharedBoard> boardInArgument(const std::string& argument) {
    std::error_code ignored;
    if (argument == "-" || std::filesystem::exists(argument, ignored) || formatOf(argument)) return std::nullopt;
    try {
        return findBoardIn(argument);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(engine::concat(engine::inQuotes(argument), ": ", error.what()));
    }
}

std::optional<SharedBoard> boardInTextFile(std::string_view file) {
    try {
        return file.size() <= kLongestMessage ? findBoardIn(common::plainText(file)) : std::nullopt;
    } catch (const common::DamagedFile&) {
        return std::nullopt;
    }
}

SharedBoard loadBoard(const std::string& argument) {
    if (auto board = boardInArgument(argument)) return std::move(*board);
    if (std::error_code ignored; argument != "-" && !std::filesystem::exists(argument, ignored))
        throw std::runtime_error(engine::inQuotes(argument) + ": there is no such file, and no board code in it");
    return common::namingFile(argument == "-" ? "stdin" : argument, [&] {
        const std::string file = readInput(argument, kLargestReplay);
        try {
            return sharedBoardOf(Game(decodeReplay(file, argument, {}).replay.log));
        } catch (const std::runtime_error&) {
            if (auto board = formatOf(argument) ? std::nullopt : boardInTextFile(file)) return std::move(*board);
            throw;
        }
    });
}

}  // namespace mines
