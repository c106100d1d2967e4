#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace common {

/// Runs jobs in order on a thread of its own, which starts with the first, and brings their replies back.
class Worker {
public:
    using Job = std::function<void()>;

    /// `wake` is called, on the worker's thread, when a reply is waiting.
    explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {}
    /// Finishes every job first.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// The job must not throw.
    void post(Job job);
    /// For a job: has `job` run by the next deliver().
    void reply(Job job);
    /// Runs the waiting replies on the caller's thread.
    void deliver();
    /// Blocks until every job is done.
    void drain();
    /// The same, but gives up after `longest`.
    void drain(std::chrono::milliseconds longest);

private:
    void work();

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;  ///< the first stays here while it runs
    std::deque<Job> replies_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace common
