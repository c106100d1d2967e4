#include "game/common/progress_line.hpp"

#include <unistd.h>

#include <condition_variable>
#include <cstdio>

#include "engine/core/strings.hpp"

namespace common {
namespace {

struct Line {
    std::mutex mutex;
    std::int64_t done = 0;
    std::int64_t total = 0;
    std::string things;
    bool isShown = false;
    bool wasHidden = false;  ///< since it was last due to be drawn
    bool hasEnded = false;
};

Line& theLine() {
    static Line line;
    return line;
}

std::string wordsOf(const Line& line) {
    constexpr int kWidth = 20;
    if (line.total <= 1) return "working";
    const auto filled = static_cast<int>(kWidth * std::min(line.done, line.total) / line.total);
    return engine::concat('[', std::string(filled, '#'), std::string(kWidth - filled, '-'), "] ", line.done, '/',
                          line.total, ' ', line.things);
}

/// A job that the shell has put in the background must leave the terminal alone.
bool isInBackground() {
    const pid_t front = tcgetpgrp(STDERR_FILENO);
    return front >= 0 && front != getpgrp();
}

void erase(Line& line) {
    if (std::exchange(line.isShown, false) && !isInBackground()) std::fputs("\r\x1b[K", stderr);
}

void keepPainting(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds kTick{100};
    constexpr std::string_view kSpinner = "|/-\\";
    Line& line = theLine();
    std::unique_lock lock(line.mutex);
    std::condition_variable_any stopped;
    for (std::size_t tick = 0; !stopped.wait_for(lock, stop, kTick, [&] { return stop.stop_requested(); }); ++tick) {
        if (std::exchange(line.wasHidden, false) || line.hasEnded || isInBackground()) continue;
        const std::string text = engine::concat(wordsOf(line), ' ', kSpinner[tick % kSpinner.size()]);
        std::fputs(("\r\x1b[?7l" + text + "\x1b[K\x1b[?7h").c_str(), stderr);  // with wrapping off meanwhile
        line.isShown = true;
    }
    erase(line);
}

}  // namespace

ProgressLine::ProgressLine() {
    if (isatty(STDERR_FILENO) != 0) painter_ = std::jthread(keepPainting);
}

void noteProgress(std::int64_t done, std::int64_t total, std::string_view things) {
    Line& line = theLine();
    const std::scoped_lock lock(line.mutex);
    line.done = done;
    line.total = total;
    line.things = things;
}

std::unique_lock<std::mutex> hideProgress() {
    Line& line = theLine();
    std::unique_lock lock(line.mutex);
    erase(line);
    line.wasHidden = true;
    return lock;
}

void endProgress() {
    const auto hidden = hideProgress();
    theLine().hasEnded = true;
}

}  // namespace common
