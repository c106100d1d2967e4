#include "game/common/worker.hpp"

namespace common {

Worker::Worker(engine::Callback<void()> wake) : wake_(std::move(wake)) {}

Worker::~Worker() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(Job job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
        if (!thread_.joinable()) thread_ = std::thread(&Worker::work, this);
    }
    changed_.notify_all();
}

void Worker::drain() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::drain(std::chrono::milliseconds longest) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, longest, [this] { return jobs_.empty(); });
}

UntypedTask Worker::start(engine::Callback<Answer(const std::stop_token&)> think) {
    UntypedTask task;
    task.shared_ = std::make_shared<UntypedTask::Shared>();
    post([this, think = std::move(think), wanted = std::weak_ptr(task.shared_)] {
        const auto shared = wanted.lock();
        if (!shared) return;
        shared->answer = think(shared->stop.get_token());
        shared->ready = true;
        wake();
    });
    return task;
}

void Worker::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        const Job job = std::move(jobs_.front());
        lock.unlock();
        job();
        lock.lock();
        jobs_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace common
