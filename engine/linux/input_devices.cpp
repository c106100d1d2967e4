#include "engine/linux/input_devices.hpp"

#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <span>

namespace engine {
namespace {

/// One of the kernel's sets of keys, axes or lights.
class BitSet {
public:
    BitSet(int device, unsigned long request) { ioctl(device, request, words_.data()); }
    bool has(int bit) const { return (words_[bit / kWordBits] >> bit % kWordBits & 1U) != 0; }

    static constexpr int kBytes = KEY_CNT / CHAR_BIT;

private:
    static constexpr int kWordBits = sizeof(long) * CHAR_BIT;

    std::array<unsigned long, KEY_CNT / kWordBits> words_{};
};

AbsolutePointer::Axis axisOf(int device, int code) {
    input_absinfo axis{};
    ioctl(device, EVIOCGABS(code), &axis);
    return {.value = axis.value, .least = axis.minimum, .most = axis.maximum};
}

Instant timeOf(const input_event& event) {
    return Instant(std::chrono::seconds(event.input_event_sec) + std::chrono::microseconds(event.input_event_usec));
}

}  // namespace

InputDevices::Descriptor::~Descriptor() {
    close(number_);
}

InputDevices::InputDevices(std::filesystem::path folder, AbsolutePointers absolute, Size screen)
    : folder_(std::move(folder)),
      absolute_(absolute),
      screen_(screen),
      changes_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    // udev makes a new device readable before it tells SDL of it.
    inotify_add_watch(changes_.get(), folder_.c_str(), IN_CREATE | IN_ATTRIB);
    openNewDevices();
}

void InputDevices::openNewDevices() {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (!entry.path().filename().string().starts_with("event") || devices_.contains(entry.path())) continue;
        const int file = open(entry.path().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (file < 0) continue;
        Device& device = devices_.try_emplace(entry.path(), file).first->second;
        const int clock = CLOCK_MONOTONIC;
        ioctl(file, EVIOCSCLOCKID, &clock);

        const BitSet keys(file, EVIOCGBIT(EV_KEY, BitSet::kBytes));
        if (keys.has(BTN_TOUCH) && !keys.has(BTN_LEFT)) device.timedButton = BTN_TOUCH;
        const bool absolute = BitSet(file, EVIOCGBIT(EV_ABS, BitSet::kBytes)).has(ABS_X) &&
                              !BitSet(file, EVIOCGBIT(EV_REL, BitSet::kBytes)).has(REL_X) && keys.has(BTN_LEFT) &&
                              !keys.has(BTN_TOOL_FINGER) &&
                              !BitSet(file, EVIOCGPROP(BitSet::kBytes)).has(INPUT_PROP_DIRECT);
        if (absolute && absolute_ == AbsolutePointers::TakenOver && ioctl(file, EVIOCGRAB, 1) == 0) {
            device.pointer.emplace(axisOf(file, ABS_X), axisOf(file, ABS_Y), screen_);
        }
    }
}

void InputDevices::read(EventClock& clock) {
    std::erase_if(devices_, [&](const auto& entry) { return !read(devices_.at(entry.first), clock); });
    std::array<char, 4096> changes;
    if (::read(changes_.get(), changes.data(), changes.size()) > 0) openNewDevices();
}

bool InputDevices::read(Device& device, EventClock& clock) {
    std::array<input_event, 64> events;
    while (true) {
        const auto bytes = ::read(device.file.get(), events.data(), sizeof events);
        if (bytes <= 0) return bytes == 0 || errno != ENODEV;
        for (const input_event& event : std::span(events).first(bytes / sizeof(input_event))) {
            if (event.type == EV_KEY && event.code == device.timedButton) {
                clock.note(event.value != 0 ? Edge::Press : Edge::Release, timeOf(event));
            }
            if (!device.pointer) continue;
            for (SDL_Event translated : device.pointer->feed(event)) SDL_PushEvent(&translated);
        }
    }
}

bool InputDevices::numLockIsOn() const {
    return std::ranges::any_of(devices_, [](const auto& entry) {
        return BitSet(entry.second.file.get(), EVIOCGLED(BitSet::kBytes)).has(LED_NUML);
    });
}

}  // namespace engine
