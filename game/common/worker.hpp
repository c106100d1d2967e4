#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "engine/core/callback.hpp"
#include "game/common/task.hpp"

namespace common {

/// Runs jobs in order on a thread of its own, which starts with the first.
class Worker {
public:
    using Job = engine::Callback<void()>;

    /// `wake` is called, on the worker's thread, when an answer is ready.
    explicit Worker(engine::Callback<void()> wake);
    /// Finishes every job first.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// The job must not throw.
    void post(Job job);
    /// The same, for a job with an answer. It may take a std::stop_token. If the task goes before the job has begun,
    /// the job is skipped.
    template <class Think>
    auto ask(Think think) {
        if constexpr (std::invocable<Think>) {
            return ask([think = std::move(think)](const std::stop_token&) { return think(); });
        } else {
            using Asked = Task<std::invoke_result_t<Think, std::stop_token>>;
            return Asked(start(
                [think = std::move(think)](const std::stop_token& stop) { return Asked::answerOf(think(stop)); }));
        }
    }
    /// For a job that has something else to show.
    void wake() const { wake_(); }
    /// Blocks until every job is done.
    void drain();
    /// The same, but gives up after `longest`.
    void drain(std::chrono::milliseconds longest);

private:
    using Answer = std::unique_ptr<UntypedTask::Answer>;

    UntypedTask start(engine::Callback<Answer(const std::stop_token&)> think);
    void work();

    engine::Callback<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;  ///< the first stays here while it runs
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace common
