#pragma once

#include <atomic>
#include <list>

#include "engine/core/callback.hpp"
#include "game/common/storage/files.hpp"

namespace common {

/// The writes that haven't succeeded yet. Those for one file are made in order, so one that fails holds up the later
/// ones for that file, and no others. It belongs to one thread.
class WriteQueue {
public:
    /// It throws if it fails, and must be fit to run again then.
    using Job = engine::Callback<void()>;
    /// Runs a job, and says whether it succeeded.
    using Attempt = engine::Callback<bool(const Path& file, const Job& job)>;

    void add(Path file, Job job);
    /// Gives up what is waiting for that file.
    void drop(const Path& file);
    void tryAll(const Attempt& attempt);

    /// As of the last tryAll(). Any thread may ask.
    bool hasFailures() const { return hasFailures_; }

private:
    struct Write {
        Path file;
        Job job;
    };

    std::list<Write> writes_;
    std::atomic<bool> hasFailures_ = false;
};

}  // namespace common
