#include "game/common/storage/write_queue.hpp"

#include <set>

namespace common {

void WriteQueue::add(Path file, Job job) {
    writes_.push_back({std::move(file), std::move(job)});
}

void WriteQueue::drop(const Path& file) {
    writes_.remove_if([&](const Write& write) { return write.file == file; });
}

void WriteQueue::tryAll(const Attempt& attempt) {
    std::set<Path> failing;
    for (auto write = writes_.begin(); write != writes_.end();) {
        if (!failing.contains(write->file) && attempt(write->file, write->job)) {
            write = writes_.erase(write);
        } else {
            failing.insert(write->file);
            ++write;
        }
    }
    hasFailures_ = !writes_.empty();
}

}  // namespace common
