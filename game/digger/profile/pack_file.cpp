#include "game/digger/profile/pack_file.hpp"

#include <fcntl.h>

#include "game/common/storage/text_file.hpp"
#include "game/digger/rules/survey.hpp"

namespace digger {

Pack parsePack(std::string_view file) {
    return readLevels(common::withPlainSpaces(common::plainText(file)));
}

Pack loadPack(const common::Path& path) {
    constexpr std::size_t kLargestPack = std::size_t{4} << 20;
    return common::namingFile(path, [&] { return parsePack(common::File(path, O_RDONLY).readRest(kLargestPack)); });
}

void warnOfLostDiamonds(Pack& pack) {
    using engine::concat;
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        const Survey found = survey(pack.levels[level]);
        for (const auto& [cell, stones] : found.lost) {
            const std::string cause = stones ? concat("takes ", engine::counted(*stones, "stone"),
                                                      " to reach, but the stage can give only ", found.stones)
                                             : "is walled off";
            pack.warnings.push_back(
                {level, pack.lines[level][cell.y], concat("the diamond in column ", cell.x + 1, ' ', cause)});
        }
    }
    std::ranges::stable_sort(pack.warnings, {}, &Warning::line);
}

}  // namespace digger
