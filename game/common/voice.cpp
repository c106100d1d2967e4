#include "game/common/voice.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace common {
namespace {

using Utterance = Voice::Utterance;

/// The few functions of libspeechd that we use. They are declared here, so that a build doesn't need its headers.
class SpeechClient {
public:
    /// The library is never unloaded, because GLib, which it uses, can't be.
    explicit SpeechClient(const std::string& file) : library_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {}
    ~SpeechClient() { disconnect(); }
    SpeechClient(const SpeechClient&) = delete;
    SpeechClient& operator=(const SpeechClient&) = delete;

    bool isLoaded() const {
        return open_ != nullptr && close_ != nullptr && cancel_ != nullptr && setLanguage_ != nullptr &&
               say_ != nullptr;
    }

    /// It tries a new connection too, in case the service has been restarted.
    bool say(const Utterance& utterance) {
        if (connection_ != nullptr && send(utterance)) return true;
        disconnect();
        constexpr int kWithoutCallbacks = 0;
        connection_ = open_("minesweeper", "main", nullptr, kWithoutCallbacks);
        return connection_ != nullptr && send(utterance);
    }

private:
    struct Connection;

    template <class Function>
    Function* find(const char* name) const {
        return library_ != nullptr ? reinterpret_cast<Function*>(dlsym(library_, name)) : nullptr;
    }

    bool send(Utterance utterance) const {
        constexpr int kMessagePriority = 2;  // such messages wait for one another
        if (utterance.turn == Voice::Turn::CutsOff && cancel_(connection_) != 0) return false;
        if (utterance.words.empty()) return true;
        std::ranges::replace(utterance.language, '_', '-');
        setLanguage_(connection_, utterance.language.c_str());
        return say_(connection_, kMessagePriority, utterance.words.c_str()) >= 0;
    }

    void disconnect() {
        if (connection_ != nullptr) close_(std::exchange(connection_, nullptr));
    }

    using Open = Connection*(const char* client, const char* connection, const char* user, int mode);
    using Close = void(Connection*);
    using Cancel = int(Connection*);
    using SetLanguage = int(Connection*, const char* language);
    using Say = int(Connection*, int priority, const char* text);

    void* library_;
    Open* open_ = find<Open>("spd_open");
    Close* close_ = find<Close>("spd_close");
    Cancel* cancel_ = find<Cancel>("spd_cancel");
    SetLanguage* setLanguage_ = find<SetLanguage>("spd_set_language");
    Say* say_ = find<Say>("spd_say");
    Connection* connection_ = nullptr;
};

/// A write to a service that has gone must fail, and not end the game.
void blockBrokenPipeSignal() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace

/// The thread shares it, and may outlive the voice if the service hangs.
struct Voice::Shared {
    /// Nothing once the voice has gone, and all is said.
    std::optional<Utterance> next() {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return isClosing || !waiting.empty(); });
        if (waiting.empty()) return std::nullopt;
        Utterance first = std::move(waiting.front());
        waiting.pop_front();
        return first;
    }

    std::optional<Trouble> speakAll(const std::string& library) {
        SpeechClient client(library);
        if (!client.isLoaded()) return Trouble::NoLibrary;
        while (const auto utterance = next()) {
            if (!client.say(*utterance)) return Trouble::NoService;
        }
        return std::nullopt;
    }

    void end(std::optional<Trouble> cause) {
        const std::lock_guard lock(mutex);
        trouble = cause;
        hasEnded = true;
        if (!isClosing) wake();
        changed.notify_all();
    }

    engine::Callback<void()> wake;
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Utterance> waiting;
    std::optional<Trouble> trouble;
    bool isClosing = false;
    bool hasEnded = false;
};

Voice::Voice(std::string library, engine::Callback<void()> wake) : shared_(std::make_shared<Shared>()) {
    shared_->wake = std::move(wake);
    std::thread([shared = shared_, library = std::move(library)] {
        blockBrokenPipeSignal();
        shared->end(shared->speakAll(library));
    }).detach();
}

Voice::~Voice() {
    constexpr std::chrono::milliseconds kLongestWait{100};
    std::unique_lock lock(shared_->mutex);
    shared_->isClosing = true;
    shared_->changed.notify_all();
    shared_->changed.wait_for(lock, kLongestWait, [this] { return shared_->hasEnded; });
}

void Voice::say(Utterance utterance) {
    const std::lock_guard lock(shared_->mutex);
    if (shared_->hasEnded) return;
    if (utterance.turn == Turn::CutsOff) shared_->waiting.clear();
    shared_->waiting.push_back(std::move(utterance));
    shared_->changed.notify_all();
}

std::optional<Voice::Trouble> Voice::takeTrouble() {
    const std::lock_guard lock(shared_->mutex);
    return std::exchange(shared_->trouble, std::nullopt);
}

}  // namespace common
