#include "engine/input/input_dispatcher.hpp"

#include "engine/input/event_queue.hpp"
#include "tests/support/test.hpp"

namespace engine {
namespace {

struct DispatchFixture : Scene {
    void handle(const Event& event, Instant) override { events.push_back(event); }
    void draw(Canvas&) const override {}
    Schedule schedule() const override { return {}; }

    DispatchFixture() { dispatcher.resize({{800, 480}, {800, 480}}, *this, {}); }

    void press(Uint8 button, Point at, Uint32 device = 0) {
        SDL_Event event{};
        event.button = {.type = SDL_MOUSEBUTTONDOWN, .which = device, .button = button, .x = at.x, .y = at.y};
        dispatcher.dispatch(event, *this, {});
    }
    void touch(Uint32 type, SDL_FingerID id, float x) {
        SDL_Event event{};
        event.tfinger = {.type = type, .touchId = 1, .fingerId = id, .x = x, .y = 0.5F};
        dispatcher.dispatch(event, *this, {});
    }
    KeyEvent type(SDL_Scancode place, SDL_Keycode key, Uint16 held = 0) {
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN, .keysym = {place, key, held}};
        dispatcher.dispatch(event, *this, {});
        return std::get<KeyEvent>(events.back());
    }

    InputDispatcher dispatcher;
    std::vector<Event> events;
};

}  // namespace

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: forwards the three buttons and no others") {
    press(SDL_BUTTON_RIGHT, {10, 20});
    press(SDL_BUTTON_X1, {10, 20});
    REQUIRE(events.size() == 2);
    const auto button = std::get<ButtonEvent>(events[1]);
    CHECK(button.button == MouseButton::Right);
    CHECK(button.edge == Edge::Press);
    CHECK(button.at == Point{10, 20});
}

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: passes on dropped files, but not dropped text") {
    for (const Uint32 type : {SDL_DROPTEXT, SDL_DROPFILE}) {
        SDL_Event event{};
        event.drop = {.type = type, .file = SDL_strdup("/a b.avf")};
        dispatcher.dispatch(event, *this, {});
    }
    REQUIRE(events.size() == 2);
    CHECK(std::get<DropEvent>(events[1]).file == "/a b.avf");
}

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: positions follow the display's scale") {
    dispatcher.resize({{800, 480}, {800, 480}}, *this, {});
    CHECK(events.size() == 1);
    dispatcher.resize({{800, 480}, {1200, 720}}, *this, {});
    CHECK(std::get<ResizeEvent>(events.back()).pixelsPerPoint == 1.5F);
    press(SDL_BUTTON_LEFT, {799, 479});
    CHECK(std::get<ButtonEvent>(events.back()).at == Point{1199, 719});
    dispatcher.resize({{800, 480}, {1600, 960}}, *this, {});
    press(SDL_BUTTON_LEFT, {-1, 100});
    CHECK(std::get<ButtonEvent>(events.back()).at == Point{-1, 201});
}

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: shortcuts work on every layout") {
    CHECK(type(SDL_SCANCODE_R, 0x43a).key == SDLK_r);           // Russian
    CHECK(type(SDL_SCANCODE_A, SDLK_q).key == SDLK_q);          // AZERTY
    CHECK(type(SDL_SCANCODE_1, SDLK_AMPERSAND).key == SDLK_1);  // AZERTY
    CHECK(type(SDL_SCANCODE_Q, SDLK_QUOTE).key == SDLK_QUOTE);  // Dvorak: this must not quit
    CHECK(type(SDL_SCANCODE_R, SDLK_r, KMOD_RSHIFT | KMOD_NUM).modifier == Modifier::Shift);
    CHECK(type(SDL_SCANCODE_R, SDLK_r, KMOD_CAPS).modifier == Modifier::None);
}

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: the keypad's keys are what is printed on them") {
    CHECK(type(SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM).key == SDLK_2);
    CHECK(type(SDL_SCANCODE_KP_0, SDLK_KP_0, KMOD_NUM).key == SDLK_0);
    CHECK(type(SDL_SCANCODE_KP_0, SDLK_KP_0).key == SDLK_INSERT);
    CHECK(type(SDL_SCANCODE_KP_1, SDLK_KP_1).key == SDLK_END);
    CHECK(type(SDL_SCANCODE_KP_3, SDLK_KP_3).key == SDLK_PAGEDOWN);
    CHECK(type(SDL_SCANCODE_KP_5, SDLK_KP_5).key == SDLK_CLEAR);
    CHECK(type(SDL_SCANCODE_KP_2, SDLK_KP_2).key == SDLK_DOWN);

    SDL_Event release{};
    release.key = {.type = SDL_KEYUP, .keysym = {SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM}};
    dispatcher.dispatch(release, *this, {});
    CHECK(std::get<KeyReleaseEvent>(events.back()).key == SDLK_DOWN);
}

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: a tap is one press and one release") {
    press(SDL_BUTTON_LEFT, {200, 240}, SDL_TOUCH_MOUSEID);
    touch(SDL_FINGERDOWN, 5, 0.25F);
    touch(SDL_FINGERUP, 5, 0.25F);
    REQUIRE(events.size() == 3);
    const auto lifted = std::get<ButtonEvent>(events[2]);
    CHECK(lifted.device == Device::Finger);
    CHECK(lifted.edge == Edge::Release);
    CHECK(lifted.at == Point{200, 240});
}

TEST_CASE_FIXTURE(DispatchFixture, "dispatcher: two fingers pinch and never tap") {
    touch(SDL_FINGERDOWN, 1, 0.25F);
    touch(SDL_FINGERDOWN, 2, 0.5F);
    touch(SDL_FINGERMOTION, 2, 0.75F);
    touch(SDL_FINGERUP, 2, 0.75F);
    touch(SDL_FINGERUP, 1, 0.25F);
    const auto pinch = std::get<PinchEvent>(events.back());
    CHECK(pinch.scale == 2);
    CHECK(pinch.at == Point{400, 240});
    CHECK(pinch.moved == Point{100, 0});
}

TEST_CASE_FIXTURE(DispatchFixture,
                  "dispatcher: a gamepad that is plugged in later is heard, and its stick acts as the cross") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    EventQueue queue(Waiting::Sleeps, Gamepads::Used, [](std::string_view) {});
    const auto pump = [&] {
        events.clear();
        while (const auto event = queue.next(Instant::clock::now() + 20ms)) dispatcher.dispatch(*event, *this, {});
    };
    pump();
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    REQUIRE(index >= 0);
    pump();
    CHECK(queue.longestNap(0s) == 4ms);
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    REQUIRE(pad != nullptr);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    pump();
    CHECK(std::get<PadEvent>(events.at(0)).button == PadButton::A);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    pump();
    CHECK(std::get<PadEvent>(events.at(0)).button == PadButton::Left);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    pump();
    CHECK(std::get<PadEvent>(events.at(0)).button == PadButton::Left);
    CHECK(std::get<PadEvent>(events.at(0)).edge == Edge::Release);

    SDL_JoystickDetachVirtual(index);
    pump();
    CHECK(std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<FocusEvent>(event); }));
}

TEST_CASE("event queue: it sleeps for ever if it can, and naps longer once the player is idle if it can't") {
    const Log quiet = [](std::string_view) {};
    CHECK_FALSE(EventQueue(Waiting::Sleeps, Gamepads::Ignored, quiet).longestNap(0s));
    const EventQueue console(Waiting::Polls, Gamepads::Ignored, quiet);
    CHECK(console.longestNap(0s) == 4ms);
    CHECK(console.longestNap(5s) == 32ms);
}

}  // namespace engine
