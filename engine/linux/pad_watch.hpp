#pragma once

#include <atomic>
#include <filesystem>
#include <thread>

#include "engine/core/callback.hpp"

namespace engine {

/// Finds out, without polling, when a gamepad's device file appears. SDL would take time to start and wake every few
/// seconds to do that.
class PadWatch {
public:
    /// `wake` is called once, from another thread, if one appears later.
    PadWatch(std::filesystem::path folder, Callback<void()> wake);
    ~PadWatch();
    PadWatch(const PadWatch&) = delete;
    PadWatch& operator=(const PadWatch&) = delete;

    bool hasSeenOne() const { return seen_; }

private:
    bool folderHasOne() const;
    void watch();

    std::filesystem::path folder_;
    Callback<void()> wake_;
    std::atomic<bool> seen_ = false;
    std::atomic<bool> stopping_ = false;
    int inotify_ = -1;
    int watch_ = -1;
    std::thread thread_;
};

}  // namespace engine
