#pragma once

#include <linux/input.h>

#include <filesystem>
#include <map>
#include <vector>

#include "engine/input/event_clock.hpp"
#include "engine/linux/absolute_pointer.hpp"

namespace engine {

/// Whether SDL scales an absolute pointer's coordinates to the screen. 2.26 doesn't, and loses the pointer for good.
enum class AbsolutePointers { LeftToSdl, TakenOver };

/// The console's input devices, read beside SDL for what it leaves out: when each press and release really happened,
/// whether NumLock was on at the start, and where an absolute pointer is.
class InputDevices {
public:
    InputDevices(std::filesystem::path folder, AbsolutePointers absolute, Size screen);

    /// Opens devices that were plugged in, and reads them all. Call it before SDL looks, so that SDL never hears from
    /// a device that is taken over. Those devices' events go into SDL's queue.
    void read(EventClock& clock);
    bool numLockIsOn() const;

private:
    class Descriptor {
    public:
        explicit Descriptor(int number) : number_(number) {}
        ~Descriptor();
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        int get() const { return number_; }

    private:
        int number_;
    };
    struct Device {
        explicit Device(int number) : file(number) {}

        Descriptor file;
        int timedButton = BTN_LEFT;  ///< BTN_TOUCH on a touch screen
        std::optional<AbsolutePointer> pointer;
    };

    void openNewDevices();
    /// Says whether the device is still there.
    static bool read(Device& device, EventClock& clock);

    std::filesystem::path folder_;
    AbsolutePointers absolute_;
    Size screen_;
    Descriptor changes_;  ///< an inotify watch on the folder
    std::map<std::filesystem::path, Device> devices_;
};

}  // namespace engine
