#pragma once

#include "engine/loop.hpp"
#include "game/common/ui/menu.hpp"
#include "tests/support/devices.hpp"
#include "tests/support/home.hpp"
#include "tests/support/screen.hpp"

/// Works a scene that has a menu() with scripted events, on a fake clock.
template <class Scene>
struct SceneDriver : FakeDevices {
    void send(const engine::Event& event) {
        now += 1s;
        scene->handle(event, now);
        scene->update(now);
    }
    void key(SDL_Keycode code, engine::Modifier modifier = engine::Modifier::None) {
        send(engine::KeyEvent{code, modifier});
        send(engine::KeyReleaseEvent{code});
    }
    void button(engine::Edge edge, engine::Point at) { send(engine::ButtonEvent{engine::MouseButton::Left, edge, at}); }
    void click(engine::Rect area) {
        button(engine::Edge::Press, area.centre());
        button(engine::Edge::Release, area.centre());
    }
    void steps(int count) {
        for (; count > 0 && scene->schedule().stepping; --count) scene->step();
        scene->update(now);
    }

    const common::MenuLayout::Row& row(std::string_view label) const {
        const common::Menu& menu = scene->menu();
        for (const auto& each : menu.layout().rows) {
            if (each.itemOf(menu.page()).label == label) return each;
        }
        throw std::runtime_error("the page has no " + std::string(label));
    }
    void choose(std::string_view label) { click(row(label).text); }

    TestHome home;
    engine::Instant now;
    std::unique_ptr<Scene> scene;
};
