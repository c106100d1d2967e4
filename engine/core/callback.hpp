#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

namespace engine {

/// A copy of a lambda, of whatever type.
class Closure {
public:
    Closure() = default;
    ~Closure();
    Closure(const Closure& other);
    Closure(Closure&& other) noexcept;
    Closure& operator=(const Closure& other);
    Closure& operator=(Closure&& other) noexcept;

    /// Only on an empty one.
    template <class Lambda>
    void hold(Lambda& lambda) {
        if constexpr (sizeof(Lambda) <= sizeof(Place) && alignof(Lambda) <= alignof(Place) &&
                      std::is_trivially_copyable_v<Lambda>) {
            new (&inside_) Lambda(lambda);
        } else {
            outside_ = {new Lambda(std::move(lambda)), copy<Lambda>, destroy<Lambda>};
        }
    }

    void* get() const { return outside_.lambda != nullptr ? outside_.lambda : &inside_; }

private:
    struct Place {
        alignas(void*) std::array<std::byte, 3 * sizeof(void*)> bytes;
    };
    struct Allocated {
        void* lambda = nullptr;
        void* (*copy)(const void*) = nullptr;
        void (*destroy)(void*) = nullptr;
    };

    template <class Lambda>
    static void* copy(const void* lambda) {
        return new Lambda(*static_cast<const Lambda*>(lambda));
    }
    template <class Lambda>
    static void destroy(void* lambda) {
        delete static_cast<Lambda*>(lambda);
    }

    mutable Place inside_{};  ///< for one that captures only a few pointers or numbers, as most do
    Allocated outside_;
};

template <class Signature>
class Callback;

/// Use it as you would std::function. That compiles some fifteen functions for each lambda, and this three to five. The
/// games have hundreds of lambdas, and a new player waits for the compiler.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
public:
    Callback() = default;
    Callback(std::nullptr_t) {}
    /// A lambda, or a function that isn't null.
    template <class Lambda, class = decltype(std::declval<Lambda&>()(std::declval<Arguments>()...))>
    Callback(Lambda lambda) : call_(call<Lambda>) {
        closure_.hold(lambda);
    }
    /// An empty one would become one that isn't.
    template <class Other>
    Callback(Callback<Other>) = delete;
    ~Callback() = default;
    Callback(const Callback&) = default;
    Callback& operator=(const Callback&) = default;
    Callback(Callback&& other) noexcept : closure_(std::move(other.closure_)), call_(other.call_) {
        other.call_ = nullptr;
    }
    Callback& operator=(Callback&& other) noexcept {
        closure_ = std::move(other.closure_);
        call_ = std::exchange(other.call_, nullptr);
        return *this;
    }

    explicit operator bool() const { return call_ != nullptr; }
    /// It must not be empty.
    Result operator()(Arguments... arguments) const {
        return call_(closure_.get(), std::forward<Arguments>(arguments)...);
    }

private:
    template <class Lambda>
    static Result call(void* lambda, Arguments&&... arguments) {
        Lambda& held = *static_cast<Lambda*>(lambda);
        if constexpr (std::is_void_v<Result>) {
            held(std::forward<Arguments>(arguments)...);
        } else {
            return held(std::forward<Arguments>(arguments)...);
        }
    }

    Closure closure_;
    Result (*call_)(void*, Arguments&&...) = nullptr;
};

}  // namespace engine
