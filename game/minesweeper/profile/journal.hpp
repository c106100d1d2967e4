#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "game/common/storage/files.hpp"

namespace mines {

/// The words, their checksum and a newline.
std::string checkedLine(std::string words);
/// Nothing if the checksum is wrong.
std::optional<std::string_view> wordsOfLine(std::string_view line);

/// A file that grows by lines. Each has its own checksum, so damage costs only the lines that it touches. Any number
/// of processes may share it. Functions throw NewerFile, DamagedFile and std::system_error.
class Journal {
public:
    /// As its first line has it.
    struct Format {
        std::string_view name;
        int version = 1;
    };

    /// The lines that weren't understood.
    struct Skipped {
        int damaged = 0;
        int newer = 0;  ///< sound, but only a later version understands them
    };

    /// Says whether it understood the line.
    using Visitor = std::function<bool(std::string_view)>;

    Journal(common::Path path, Format format) : path_(std::move(path)), format_(format) {}

    const common::Path& path() const { return path_; }

    /// Returns once they are on the disk.
    void append(const std::string& lines) const;

    /// Visits the lines added since the last call, by any process. If the file has been replaced since, it calls
    /// `startOver` and visits them all.
    Skipped readNew(const Visitor& visit, const std::function<void()>& startOver);
    /// The last few hundred. It doesn't read the rest.
    void visitLastLines(const std::function<void(std::string_view)>& visit) const;

    /// Copies the file aside, and leaves only the sound lines in it, understood or not. Returns the copy's path.
    common::Path repair() const;
    void dropLines(const std::function<bool(std::string_view)>& isUnwanted) const;

private:
    common::Path path_;
    Format format_;
    std::uint64_t identity_ = 0;
    std::uint64_t offset_ = 0;
};

}  // namespace mines
