#include "game/minesweeper/cli/position_file.hpp"

#include <fcntl.h>

#include "engine/core/strings.hpp"
#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"

namespace mines {

CountedPosition loadPosition(const std::string& name) {
    constexpr std::size_t kLargestPosition = std::size_t{1} << 20;
    const auto refusal = [&](const std::string& cause) {
        return std::runtime_error(
            engine::concat(name == "-" ? "stdin" : engine::inQuotes(name, name.size()), ": ", cause));
    };
    try {
        const std::string file =
            (name == "-" ? common::File::standardInput() : common::File(name, O_RDONLY)).readRest(kLargestPosition);
        Position position = parsePosition(common::withPlainSpaces(common::plainText(file)));
        Counter counter;
        Odds odds = oddsOf(position, counter);
        if (odds.status != CountStatus::Exact) throw std::invalid_argument(odds.problem);
        return {std::move(position), std::move(odds)};
    } catch (const std::system_error& error) {
        throw refusal(error.code().message());
    } catch (const std::exception& error) {
        throw refusal(error.what());
    }
}

}  // namespace mines
