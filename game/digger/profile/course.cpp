#include "game/digger/profile/course.hpp"

#include <algorithm>

#include "game/common/storage/names.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/digger/profile/pack_file.hpp"
#include "game/digger/profile/progress.hpp"
#include "game/digger/rules/stages.hpp"

namespace digger {

Course ownCourse() {
    return {Course::Kind::Own, std::string(kOwnCourse), "", std::make_shared<std::vector<Level>>(ownStages())};
}

Course endlessCourse() {
    return {Course::Kind::Endless, "endless"};
}

Course fileCourse(std::vector<Level> levels) {
    return {Course::Kind::File, "file", "", std::make_shared<std::vector<Level>>(std::move(levels))};
}

std::vector<common::Path> packsIn(const common::Path& dataFolder) {
    std::vector<common::Path> files;
    std::error_code ignored;
    for (const common::Path& folder : {dataFolder, dataFolder / "packs"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
            if (entry.is_regular_file(ignored) && engine::lowerCase(entry.path().extension().string()) == ".txt")
                files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, {}, [](const common::Path& file) { return engine::lowerCase(file.filename().string()); });
    return files;
}

std::string keyOfPack(const common::Path& file) {
    return "pack-" + common::checksum(file.filename().string());
}

Course packCourse(const common::Path& file) {
    return {Course::Kind::Pack, keyOfPack(file), common::readableName(file.stem().string()),
            std::make_shared<std::vector<Level>>(loadPack(file).levels)};
}

}  // namespace digger
