#include "game/digger/profile/pack_file.hpp"

#include <fcntl.h>

#include "engine/core/lists.hpp"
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
        const auto lineOf = [&](const LostDiamond& diamond) { return pack.lines[level][diamond.cell.y]; };
        const std::size_t named = std::min(found.lost.size(), kMostOfAKind);
        for (const LostDiamond& diamond : std::span(found.lost).first(named)) {
            const std::string cause = diamond.stones ? concat("takes ", engine::counted(*diamond.stones, "stone"),
                                                              " to reach, but the stage can give only ", found.stones)
                                                     : "is walled off";
            pack.warnings.push_back(
                {level, lineOf(diamond), concat("the diamond in column ", diamond.cell.x + 1, ' ', cause)});
        }
        if (const auto rest = std::ssize(found.lost) - static_cast<std::ptrdiff_t>(named); rest > 0)
            pack.warnings.push_back(
                {level, lineOf(found.lost[named]),
                 concat("from here on, ", engine::counted(rest, "more diamond"), " can't be reached")});
    }
    engine::sortBy(pack.warnings, [](const Warning& warning) { return warning.line; });
}

}  // namespace digger
