#pragma once

#include "engine/loop.hpp"
#include "game/common/ui/menu.hpp"
#include "tests/support/devices.hpp"
#include "tests/support/home.hpp"
#include "tests/support/pages.hpp"
#include "tests/support/screen.hpp"

/// Works a game's screen, under its shell, with scripted events on a fake clock.
template <class Screen, class Profile>
struct SceneDriver : FakeDevices {
    /// Quits, and starts again in the same home. Push the screen next, and then send a size.
    void relaunch() {
        if (shell) shell->onExit(now);
        shell.reset();
        profile.emplace(
            home.folders(), [this](std::string_view line) { warnings += std::string(line) + '\n'; }, [] {});
        shell.emplace(
            *profile, *this, [](std::string_view) {}, [](std::string_view) {});
    }
    void pad(engine::PadButton pushed) {
        for (const auto edge : {engine::Edge::Press, engine::Edge::Release})
            shell->handle(engine::PadEvent{pushed, edge}, now);
        shell->update(now);
    }
    /// Checks every page that Esc leads to, at every size, and returns their titles.
    std::set<std::string> checkEveryPage() {
        const auto openMenu = [this] {
            if (shell->front() != scene) key(SDLK_ESCAPE);
            shell->menu().close();
            while (!shell->menu().isOpen()) key(SDLK_ESCAPE);
        };
        const auto settle = [this] { shell->update(now); };
        std::set<std::string> titles;
        for (const engine::Size size : kScreenSizes) {
            send(engine::ResizeEvent{size});
            titles.merge(PageCrawler(*shell, openMenu, settle).run());
        }
        return titles;
    }
    void send(const engine::Event& event) {
        now += 1s;
        shell->handle(event, now);
        shell->update(now);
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
        for (; count > 0 && scene->schedule().stepping; --count) shell->step();
        shell->update(now);
    }

    const common::PageLayout::Row& row(std::string_view label) const {
        const common::Menu& menu = shell->menu();
        for (const auto& each : menu.page().rows) {
            if (each.item.label == label) return each;
        }
        throw std::runtime_error("the page has no " + std::string(label));
    }
    void choose(std::string_view label) { click(row(label).text); }

    TestHome home;
    engine::Instant now;
    std::string warnings;
    std::optional<Profile> profile;
    std::optional<common::Shell> shell;
    Screen* scene = nullptr;
};
