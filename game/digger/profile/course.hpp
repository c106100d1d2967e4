#pragma once

#include <memory>

#include "game/common/storage/files.hpp"
#include "game/digger/rules/game.hpp"

namespace digger {

/// A series of stages that has its own progress and scores.
struct Course {
    enum class Kind {
        Own,
        Endless,
        Pack,  ///< a file in the data folder
        File,  ///< one from the command line, of which nothing is stored
    };

    Kind kind = Kind::Own;
    std::string key;   ///< in the progress
    std::string name;  ///< of a pack
    std::shared_ptr<const std::vector<Level>> levels;

    /// It refers to `levels`.
    Stages stagesFor(std::uint64_t seed) const { return kind == Kind::Endless ? Stages(seed) : Stages(*levels); }
};

Course ownCourse();
Course endlessCourse();
Course fileCourse(std::vector<Level> levels);

/// The .txt files in the data folder and in its packs/, by name.
std::vector<common::Path> packsIn(const common::Path& dataFolder);
/// Its progress goes by the file's name.
std::string keyOfPack(const common::Path& file);
/// Throws std::runtime_error, with the file's name and the cause.
Course packCourse(const common::Path& file);

}  // namespace digger
