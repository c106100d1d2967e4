#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/core/callback.hpp"

namespace common {

inline constexpr const char* kSpeechLibrary = "libspeechd.so.2";

/// Speaks through speech-dispatcher. Its library is loaded and called on a thread of its own, because any call may
/// block; nothing here waits for that, except the destructor, for a moment.
class Voice {
public:
    enum class Turn { CutsOff, Waits };
    enum class Trouble { NoLibrary, NoService };
    struct Utterance {
        std::string words;     ///< none, cutting off, make silence
        std::string language;  ///< as in "pt_BR"
        Turn turn = Turn::CutsOff;
    };

    /// `wake` is called, on that thread, when there is trouble.
    Voice(std::string library, engine::Callback<void()> wake);
    /// Lets what has been handed over be spoken to its end.
    ~Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    void say(Utterance utterance);
    /// It comes once, and from then on the voice is silent.
    std::optional<Trouble> takeTrouble();

private:
    struct Shared;

    std::shared_ptr<Shared> shared_;
};

}  // namespace common
