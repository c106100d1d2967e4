#pragma once

#include "engine/core/synth.hpp"
#include "engine/scene.hpp"

/// A window and a speaker that only count what is asked of them.
struct FakeDevices : engine::WindowControl, engine::Speaker {
    void toggleFullscreen() override { ++fullscreenToggles; }
    void acceptText(bool on) override { typing = on; }
    engine::ClipboardReach copyText(const std::string& text) override {
        clipboard = text;
        return reach;
    }
    std::string copiedText() override { return clipboard; }
    void close() override { closed = true; }
    void play(std::span<const engine::Note>) override { ++sounds; }

    int fullscreenToggles = 0;
    int sounds = 0;
    std::string clipboard;
    engine::ClipboardReach reach = engine::ClipboardReach::Desktop;
    bool typing = false;
    bool closed = false;
};
