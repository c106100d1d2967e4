#pragma once

#include <concepts>
#include <memory>
#include <utility>
#include <vector>

#include "engine/scene.hpp"

namespace engine {

/// Scenes that cover one another. Only the one in front gets input and steps, and is drawn. All are told the size and
/// the time, so a covered game can still save. The scene that owns the stack passes each of its own calls on to it.
///
/// push() and pop() take effect once the current event or update is over, so a scene may pop itself.
template <std::derived_from<Scene> SceneType = Scene>
class SceneStack {
public:
    void push(std::unique_ptr<SceneType> scene) { changes_.push_back(std::move(scene)); }
    void pop() { changes_.push_back(nullptr); }

    /// Null if there is none.
    SceneType* front() const { return scenes_.empty() ? nullptr : scenes_.back().get(); }

    /// Carries out the pushes and pops that are waiting. Never call it from within a scene.
    void applyChanges(Instant now) {
        while (!changes_.empty()) {
            if (front() != nullptr) front()->onHidden(now);
            for (std::unique_ptr<SceneType>& pushed : std::exchange(changes_, {})) {
                if (pushed) {
                    if (size_) pushed->handle(*size_, now);
                    scenes_.push_back(std::move(pushed));
                } else if (!scenes_.empty()) {
                    scenes_.pop_back();
                }
            }
            if (front() != nullptr) front()->onShown(now);
        }
    }

    void handle(const Event& event, Instant now) {
        if (const auto* size = std::get_if<ResizeEvent>(&event)) {
            size_ = *size;
            for (const auto& scene : scenes_) scene->handle(event, now);
        } else if (front() != nullptr) {
            front()->handle(event, now);
        }
        applyChanges(now);
    }
    void step() {
        if (front() != nullptr) front()->step();
    }
    void interpolate(float fraction) {
        if (front() != nullptr) front()->interpolate(fraction);
    }
    void update(Instant now) {
        for (const auto& scene : scenes_) scene->update(now);
        applyChanges(now);
    }
    void draw(Canvas& canvas) const {
        if (front() != nullptr) front()->draw(canvas);
    }
    void presented() {
        for (const auto& scene : scenes_) scene->presented();
    }
    Schedule schedule() const {
        Schedule all = front() != nullptr ? front()->schedule() : Schedule{};
        for (const auto& scene : scenes_) all.wakeAt = earliest(all.wakeAt, scene->schedule().wakeAt);
        return all;
    }
    void onExit(Instant now) {
        for (const auto& scene : scenes_) scene->onExit(now);
    }

private:
    std::vector<std::unique_ptr<SceneType>> scenes_;
    std::vector<std::unique_ptr<SceneType>> changes_;  ///< null stands for a pop
    std::optional<ResizeEvent> size_;
};

}  // namespace engine
