#include "engine/linux/pad_watch.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

namespace engine {

PadWatch::PadWatch(std::filesystem::path folder, Callback<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)), inotify_(inotify_init1(IN_CLOEXEC)) {
    watch_ = inotify_add_watch(inotify_, folder_.c_str(), IN_CREATE);
    seen_ = folderHasOne();
    if (!seen_ && watch_ >= 0) thread_ = std::thread(&PadWatch::watch, this);
}

PadWatch::~PadWatch() {
    stopping_ = true;
    inotify_rm_watch(inotify_, watch_);  // which sends one last event
    if (thread_.joinable()) thread_.join();
    close(inotify_);
}

bool PadWatch::folderHasOne() const {
    std::error_code ignored;
    return std::any_of(std::filesystem::directory_iterator(folder_, ignored), {},
                       [](const auto& entry) { return entry.path().filename().string().starts_with("js"); });
}

void PadWatch::watch() {
    std::array<char, 4096> events{};
    // Without the folder the watch is gone, and no last event would come.
    std::error_code ignored;
    while (!stopping_ && !folderHasOne() && exists(folder_, ignored)) {
        if (TEMP_FAILURE_RETRY(read(inotify_, events.data(), events.size())) < 0) return;
    }
    if (stopping_ || !folderHasOne()) return;
    seen_ = true;
    wake_();
}

}  // namespace engine
