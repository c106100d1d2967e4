#include "game/common/task.hpp"

namespace common {

UntypedTask::UntypedTask() = default;

UntypedTask::~UntypedTask() {
    stopEarly();
}

UntypedTask::UntypedTask(UntypedTask&&) noexcept = default;

UntypedTask& UntypedTask::operator=(UntypedTask&& other) noexcept {
    stopEarly();
    shared_ = std::move(other.shared_);
    return *this;
}

bool UntypedTask::isPending() const {
    return shared_ != nullptr;
}

void UntypedTask::stopEarly() {
    if (shared_) shared_->stop.request_stop();
}

std::unique_ptr<UntypedTask::Answer> UntypedTask::takeAnswer() {
    if (!shared_ || !shared_->ready) return nullptr;
    return std::move(std::exchange(shared_, nullptr)->answer);
}

}  // namespace common
