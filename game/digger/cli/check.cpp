#include "game/digger/cli/check.hpp"

#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/common/table.hpp"
#include "game/digger/profile/pack_file.hpp"

namespace digger {

void runCheck(common::Arguments arguments) {
    using common::Json;
    using std::to_string;
    bool json = false;
    common::Options options;
    options.heading("Output");
    options.flag("json", "an array, with an object for each level", [&] { json = true; });
    addHelpOptions(options, "digger",
                   "Usage: digger check FILE [--json]\n\nLists the levels in FILE, and warns on stderr of stray "
                   "characters and of diamonds that can't be reached.\n");
    const auto files = options.parse(arguments, 1);
    if (files.empty()) throw common::UsageError("check needs a file");

    Pack pack = loadPack(files[0]);
    warnOfLostDiamonds(pack);
    const std::string name = common::readableName(common::Path(files[0]).filename().string());
    std::vector<Json> objects;
    std::vector<std::vector<std::string>> rows{
        {"level", "rows", "columns", "stones", "seconds", "diamonds", "monsters"}};
    for (const Level& level : pack.levels) {
        const std::size_t number = objects.size() + 1;
        const engine::Size size = level.tiles.size();
        objects.push_back(Json::object({{"file", name},
                                        {"level", number},
                                        {"rows", size.h},
                                        {"columns", size.w},
                                        {"stones", level.stones},
                                        {"seconds", level.seconds},
                                        {"diamonds", level.diamonds()},
                                        {"monsters", level.monsters.size()}}));
        rows.push_back({to_string(number), to_string(size.h), to_string(size.w), to_string(level.stones),
                        level.seconds ? to_string(*level.seconds) : "-", to_string(level.diamonds()),
                        to_string(level.monsters.size())});
    }
    common::print(json ? Json::array(objects).text() + '\n' : common::alignedTable(rows));
    for (const auto& [level, line, text] : pack.warnings)
        common::printDiagnostic(engine::concat("digger: warning: line ", line, ", level ", level + 1, ": ", text));
}

}  // namespace digger
