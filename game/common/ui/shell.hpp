#pragma once

#include "game/common/storage/store.hpp"
#include "game/common/ui/echo_filter.hpp"
#include "game/common/ui/menu.hpp"

namespace common {

/// The colours of Minesweeper's dark theme.
inline constexpr Palette kDarkPalette{{0x10, 0x14, 0x1b}, {0x20, 0x27, 0x34}, {0x32, 0x3d, 0x51},
                                      {0xf2, 0xf5, 0xfa}, {0x97, 0xa3, 0xb6}, {0x6c, 0xb6, 0xff},
                                      {0x6f, 0xe0, 0x8a}, {0xff, 0x80, 0x78}, {0xff, 0xd1, 0x66}};

/// What lies over a game's own screen: its menu, and the notices of its store.
class Shell {
public:
    Shell(Store& store, engine::Log log) : store_(store), log_(std::move(log)) {}

    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }
    engine::Size window() const { return window_; }
    Style style() const { return {kDarkPalette, Scale(window_)}; }

    /// Whether the event is used up. The game should handle all others, even under an open menu.
    bool takes(const engine::Event& event, engine::Instant now);
    /// `event` changed what lies under the pointer, so the second half of a double click is to be ignored.
    void expectEchoOf(const engine::Event& event, engine::Instant now) { echoes_.expectEchoOf(event, now); }
    void draw(engine::Canvas& canvas, const std::function<void()>& drawGame) const;

    /// Logs "state: ..." whenever that, or the open page, has changed.
    void logState(std::string_view state);

private:
    engine::Rect noticeArea() const;

    Store& store_;
    engine::Log log_;
    std::string logged_;
    Menu menu_;
    EchoFilter echoes_;
    engine::Size window_{800, 480};
};

}  // namespace common
