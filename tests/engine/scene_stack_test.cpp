#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "engine/scene_stack.hpp"
#include "tests/support/test.hpp"

namespace engine {
namespace {

/// Writes down what it is told. A key makes it pop itself.
struct Diarist : Scene {
    Diarist(char letter, std::string& diary, SceneStack<>& owner) : name(letter), told(diary), stack(owner) {}

    void note(std::string_view what) { told += name + std::string(what) + ' '; }
    void handle(const Event& event, Instant /*now*/) override {
        if (std::holds_alternative<KeyEvent>(event)) stack.pop();
        note(std::holds_alternative<KeyEvent>(event) ? ":key" : ":size");
    }
    void onShown(Instant /*now*/) override { note(":shown"); }
    void onHidden(Instant /*now*/) override { note(":hidden"); }
    void onExit(Instant /*now*/) override { note(":exit"); }
    void draw(Canvas& /*canvas*/) const override {}
    Schedule schedule() const override { return {.stepping = name == 'a', .wakeAt = Instant{Millis{name}}}; }

    char name;
    std::string& told;
    SceneStack<>& stack;
};

}  // namespace

TEST_CASE("scene stack: scenes come and go between events, and a covered one still gets its size and its wake-up") {
    std::string told;
    SceneStack<> stack;
    stack.push(std::make_unique<Diarist>('a', told, stack));
    stack.handle(ResizeEvent{{8, 4}}, {});
    stack.push(std::make_unique<Diarist>('b', told, stack));
    CHECK(std::exchange(told, {}) == "a:size a:shown ");
    stack.update({});
    CHECK(std::exchange(told, {}) == "a:hidden b:size b:shown ");
    CHECK(!stack.schedule().stepping);
    CHECK(stack.schedule().wakeAt == Instant{Millis{'a'}});

    stack.handle(ResizeEvent{{4, 8}}, {});
    stack.onExit({});
    stack.handle(KeyEvent{SDLK_x}, {});
    CHECK(told == "a:size b:size a:exit b:exit b:key b:hidden a:shown ");
}

}  // namespace engine
