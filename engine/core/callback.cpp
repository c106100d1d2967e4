#include "engine/core/callback.hpp"

namespace engine {

Closure::~Closure() {
    if (outside_.lambda != nullptr) outside_.destroy(outside_.lambda);
}

Closure::Closure(const Closure& other) : inside_(other.inside_), outside_(other.outside_) {
    if (outside_.lambda != nullptr) outside_.lambda = outside_.copy(outside_.lambda);
}

Closure::Closure(Closure&& other) noexcept : inside_(other.inside_), outside_(std::exchange(other.outside_, {})) {}

Closure& Closure::operator=(const Closure& other) {
    return *this = Closure(other);
}

Closure& Closure::operator=(Closure&& other) noexcept {
    Closure taken(std::move(other));
    std::swap(inside_, taken.inside_);
    std::swap(outside_, taken.outside_);
    return *this;
}

}  // namespace engine
