#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace common {

/// The part of a Task that is the same whatever its answer, and so is compiled only once.
class UntypedTask {
public:
    struct Answer {
        virtual ~Answer() = default;
    };

    UntypedTask();
    ~UntypedTask();
    UntypedTask(UntypedTask&&) noexcept;
    UntypedTask& operator=(UntypedTask&& other) noexcept;

    /// Its answer hasn't been taken yet.
    bool isPending() const;
    /// Asks the job to answer with what it has so far.
    void stopEarly();

protected:
    /// Null until it is ready, and once it has been taken.
    std::unique_ptr<Answer> takeAnswer();

private:
    friend class Worker;
    struct Shared {
        std::stop_source stop;
        std::unique_ptr<Answer> answer;
        std::atomic<bool> ready = false;
    };

    std::shared_ptr<Shared> shared_;
};

/// The answer to a job that a Worker was asked to do. Replacing or destroying the task cancels the job, so a stale
/// answer is never seen, and nothing calls back into an object that has gone.
template <class T>
class Task : public UntypedTask {
public:
    Task() = default;

    /// The answer, once, when it is ready.
    std::optional<T> take() {
        const auto answer = takeAnswer();
        if (!answer) return std::nullopt;
        return std::move(static_cast<Typed&>(*answer).value);
    }
    /// The same, and says whether there was one.
    bool takeInto(auto& place) {
        const auto answer = takeAnswer();
        if (answer) place = std::move(static_cast<Typed&>(*answer).value);
        return answer != nullptr;
    }

private:
    friend class Worker;
    struct Typed final : Answer {
        explicit Typed(T&& answer) : value(std::move(answer)) {}
        T value;
    };

    explicit Task(UntypedTask&& task) : UntypedTask(std::move(task)) {}
    static std::unique_ptr<Answer> answerOf(T&& value) { return std::unique_ptr<Answer>(new Typed(std::move(value))); }
};

}  // namespace common
