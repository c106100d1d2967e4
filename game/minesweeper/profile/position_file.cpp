#include "game/minesweeper/profile/position_file.hpp"

#include <fcntl.h>

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/formats/mine.hpp"
#include "game/minesweeper/text/errors.hpp"

namespace mines {
namespace {

constexpr std::size_t kLargestPosition = std::size_t{1} << 20;

}  // namespace

std::string readInput(const std::string& name, std::size_t limit) {
    return (name == "-" ? common::File::standardInput() : common::File(name, O_RDONLY)).readRest(limit);
}

bool isPositionFile(std::string_view file, const common::Path& name) {
    // "30x16x99", whatever marks, spaces and zero bytes of UTF-16 are among it.
    std::string start = engine::lowerCase(file.substr(0, 256));
    std::ranges::replace(start, '\xd7', 'x');  // a byte of "×" in UTF-16 and in Windows-1252
    std::ranges::replace(start, '\x97', 'x');  // and in UTF-8
    std::erase_if(start, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
    const std::size_t digits = start.find_first_not_of("0123456789");
    const bool begins = digits > 0 && digits < start.size() && start[digits] == 'x';
    if (!begins && engine::lowerCase(name.extension().string()) != ".mine") return false;
    try {
        decodeReplay(file, name, {});
        return false;
    } catch (const std::runtime_error&) {
        return true;
    }
}

CountedPosition decodePosition(std::string_view file) {
    if (file.size() > kLargestPosition) throw std::invalid_argument("it is larger than 1 MiB");
    auto [position, note] = readMine(common::withPlainSpaces(common::plainText(file)));
    Counter counter;
    Odds odds = oddsOf(position, counter);
    if (odds.status != CountStatus::Exact) throw std::invalid_argument(problemWith(position, odds));
    return {std::move(position), std::move(odds), common::readableName(note)};
}

CountedPosition loadPosition(const std::string& name) {
    return common::namingFile(name == "-" ? "stdin" : name,
                              [&] { return decodePosition(readInput(name, kLargestPosition)); });
}

}  // namespace mines
