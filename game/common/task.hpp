#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace common {

/// The answer to a job that a Worker was asked to do. Replacing or destroying the task cancels the job, so a stale
/// answer is never seen, and nothing calls back into an object that has gone.
template <class T>
class Task {
public:
    Task() = default;
    ~Task() { stopEarly(); }
    Task(Task&&) noexcept = default;
    Task& operator=(Task&& other) noexcept {
        stopEarly();
        shared_ = std::move(other.shared_);
        return *this;
    }

    /// Its answer hasn't been taken yet.
    bool isPending() const { return shared_ != nullptr; }
    /// The answer, once, when it is ready.
    std::optional<T> take() {
        if (!shared_ || !shared_->ready) return std::nullopt;
        return std::move(std::exchange(shared_, nullptr)->answer);
    }
    /// The same, and says whether there was one.
    bool takeInto(auto& place) {
        auto answer = take();
        if (answer) place = std::move(*answer);
        return answer.has_value();
    }
    /// Asks the job to answer with what it has so far.
    void stopEarly() {
        if (shared_) shared_->stop.request_stop();
    }

private:
    friend class Worker;
    struct Shared {
        std::stop_source stop;
        std::optional<T> answer;
        std::atomic<bool> ready = false;
    };

    std::shared_ptr<Shared> shared_;
};

}  // namespace common
