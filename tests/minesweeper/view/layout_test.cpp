#include "tests/minesweeper/view/scene_fixture.hpp"

namespace mines {
namespace {

constexpr auto kWindows = std::to_array<engine::Size>(
    {{800, 480}, {720, 1280}, {1200, 720}, {1920, 1080}, {3840, 2160}, {480, 320}, {700, 700}, {690, 700}});

/// Nothing lies on anything else, and no button is in the board's margin.
void checkLayout(const Layout& layout, engine::Rect cells, engine::Size window) {
    std::vector<engine::Rect> parts{cells, layout.counter, layout.clock};
    for (const engine::Rect part :
         {layout.message, layout.resultStrip, layout.shell.notice, layout.shell.unsavedSign, layout.board.map}) {
        if (!part.empty()) parts.push_back(part);
    }
    const engine::Rect withMargin = cells.inset(-layout.scale(Layout::kMargin - 1));
    for (const HudButton& button : layout.buttons) {
        parts.push_back(button.area);
        CHECK(button.area.intersection(withMargin).empty());
    }
    engine::checkApart(parts, window);
    CHECK(layout.resultPanel.intersection(cells).empty());
}

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "layout: at every size nothing is over the board or near it, in play and at the end") {
    for (const char* settings : {"", "touch = on"}) {
        for (const engine::Size size : kWindows) {
            for (const BoardSpec spec : {kBeginner, kExpert, BoardSpec{2, 2, 1}}) {
                INFO(size.w, "x", size.h, " with ", spec.mines, " mines ", std::string(settings));
                launchWith(settings, Setup{spec, {StartRule::Safe}, 7});
                send(engine::ResizeEvent{size});
                const auto check = [&] {
                    const Viewport& view = viewport();
                    checkLayout(layout(), view.boardArea().intersection(view.window()), size);
                };
                check();
                click({0, 0});
                click(mineCells().at(0));
                REQUIRE(board().isOver());
                check();
                if (layout().resultPanel.empty()) CHECK(layout().resultStrip.w > 0);
                key(SDLK_TAB);
                check();
                CHECK_FALSE(layout().resultPanel.empty());
            }
        }
    }
}

TEST_CASE("layout: a message, a notice and the unsaved sign all have room") {
    for (const engine::Size size : kWindows) {
        const Layout layout(size, common::Scale(size), {.board = kExpert.size(), .notice = true, .unsavedSign = true});
        checkLayout(layout, layout.board.room, size);
        const Layout talking(size, common::Scale(size), {.board = kExpert.size(), .message = true});
        checkLayout(talking, talking.board.room, size);
    }
}

TEST_CASE_FIXTURE(SceneFixture, "layout: the corners of the board take clicks, and those around it do nothing") {
    for (const engine::Size size : kWindows) {
        for (const BoardSpec spec : {kBeginner, kExpert, BoardSpec{2, 2, 1}}) {
            INFO(size.w, "x", size.h, " with ", spec.mines, " mines");
            launch(Setup{spec});
            send(engine::ResizeEvent{size});
            const engine::Rect area = viewport().boardArea();
            forEachPoint(engine::Size{2, 2}, [&](engine::Point corner) {
                clickAt({area.x + corner.x * (area.w - 1), area.y + corner.y * (area.h - 1)}, MouseButton::Right);
            });
            forEachPoint(engine::Size{2, 2}, [&](Cell corner) {
                CHECK(board().cover({corner.x * (spec.width - 1), corner.y * (spec.height - 1)}) == Cover::Flag);
            });
            const unsigned revision = session().revision();
            for (int x = area.x; x < area.right(); x += area.w / 16) {
                clickAt({x, area.bottom() + 3});
                clickAt({x, area.y - 3});
            }
            CHECK(session().revision() == revision);
            CHECK_FALSE(closed);
            CHECK_FALSE(session().isPractice());
            CHECK_FALSE(shell().menu().isOpen());
        }
    }
}

TEST_CASE_FIXTURE(SceneFixture, "layout: an 11-hour clock and 1,500 mines reach no button") {
    for (const std::string theme : {"dark", "classic"}) {
        launchWith("theme = " + theme, Setup{{100, 100, 1500}, {StartRule::Opening}, 7});
        send(engine::ResizeEvent{{800, 480}});
        click(viewport().visibleCells().centre());
        wait(11h);
        REQUIRE(hud().clock == "11:00:00");
        const Layout layout = this->layout();
        engine::TestScreen screen({800, 480});
        const auto draw = [&](engine::Canvas& canvas) { drawHud(canvas, shell().style(), layout, hud(), {}); };
        for (const engine::Quad& quad : screen.record(draw).quads) {
            if (quad.to.intersection(layout.counter).empty() && quad.to.intersection(layout.clock).empty()) continue;
            for (const HudButton& button : layout.buttons) CHECK(quad.to.intersection(button.area).empty());
        }
    }
}

}  // namespace mines
