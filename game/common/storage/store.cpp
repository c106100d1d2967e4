#include "game/common/storage/store.hpp"

#include <fcntl.h>

#include <utility>

namespace common {
namespace {

constexpr std::size_t kLargestSmallFile = std::size_t{1} << 20;
constexpr std::size_t kMostWarnings = 20;

}  // namespace

using engine::concat;

Store::Store(Folders folders, engine::Log warn, engine::Callback<void()> wake)
    : folders_(std::move(folders)), warn_(std::move(warn)), wake_(std::move(wake)) {
    addLane();
}

Store::~Store() {
    drain();
}

Message Store::newerNotice(const Path& file) {
    return trMessage("{file} is from a newer version, so it is left alone and nothing is saved to it.",
                     {{"file", file.filename().string()}});
}

Store::Lane& Store::lane() {
    return lanes_.front();
}

Store::Lane& Store::addLane() {
    return lanes_.emplace_back(*this);
}

void Store::drain() {
    for (Lane& lane : lanes_) lane.worker().drain();
    lane().worker().drain();
}

void Store::flush() {
    retry();
    drain();
}

void Store::finishWriting() {
    drain();
    flush();
    if (hasUnsaved()) warn_("not everything was saved: " + lastFailure_);
}

bool Store::hasUnsaved() const {
    return std::ranges::any_of(lanes_, &Lane::hasUnsaved);
}

void Store::retry() {
    for (Lane& lane : lanes_) lane.retry();
}

void Store::report(const Message& trouble) {
    if (const std::lock_guard lock(reportsMutex_); !reported_.insert(trouble.english).second) return;
    reportAgain(trouble);
}

void Store::reportAgain(const Message& trouble) {
    const std::lock_guard lock(reportsMutex_);
    warn_(trouble.english);
    reports_.push_back(trouble.shown);
    wake_();
}

std::vector<std::string> Store::takeReports() {
    const std::lock_guard lock(reportsMutex_);
    return std::exchange(reports_, {});
}

Path Store::settingsFile() const {
    return folders_.config / "settings.ini";
}

bool Store::attempt(const Path& file, const engine::Callback<void()>& job) {
    try {
        job();
        return true;
    } catch (const NewerFile& error) {
        const std::lock_guard lock(failuresMutex_);
        lastFailure_ = concat(file.string(), ": ", error.what());
        report(newerNotice(file));
    } catch (const std::system_error& error) {
        const std::lock_guard lock(failuresMutex_);
        lastFailure_ = error.what();
        if (diskFailures_.insert(error.code()).second)  // it may fail in the same way again, after it had recovered
            reportAgain(trMessage("Can't save to the disk, but you can play on. {cause}", {{"cause", error.what()}}));
    } catch (const std::exception& error) {
        const std::lock_guard lock(failuresMutex_);
        lastFailure_ = concat(file.string(), ": ", error.what());
        report(
            trMessage("{file} was left alone: {cause}", {{"file", file.filename().string()}, {"cause", error.what()}}));
    }
    return false;
}

void Store::Lane::tryWrites() {
    const bool hadUnsaved = hasUnsaved();
    writes_.tryAll([this](const Path& file, const WriteQueue::Job& job) { return guarded(file, job); });
    if (const std::lock_guard lock(store_.failuresMutex_); hadUnsaved && !store_.hasUnsaved())
        store_.diskFailures_.clear();
    if (hasUnsaved() != hadUnsaved) worker_.wake();  // so that the window is drawn again, with or without its sign
}

void Store::Lane::retry() {
    if (hasUnsaved()) worker_.post([this] { tryWrites(); });
}

Store::Lane::Lane(Store& store) : store_(store), worker_(store.wake_) {}

void Store::Lane::post(Path file, engine::Callback<void()> job) {
    worker_.post([this, file = std::move(file), job = std::move(job)] {
        writes_.add(file, job);
        tryWrites();
    });
}

void Store::Lane::postInstead(Path file, engine::Callback<void()> job) {
    worker_.post([this, file] { writes_.drop(file); });
    post(std::move(file), std::move(job));
}

void Store::createOnce(const Path& file, std::string text) {
    lane().worker().post([this, file, text = std::move(text)] {
        attempt(file, [&] {
            const auto folder = lockFolderOf(file);
            if (!std::filesystem::exists(file)) replaceFile(file, text);
        });
    });
}

void Store::load(const Path& file, const engine::Callback<void(std::string_view)>& read) {
    attempt(file, [&] {
        try {
            if (const auto text = readFile(file, kLargestSmallFile)) read(*text);
        } catch (const DamagedFile& error) {
            report(copyAsideAndExplain(file, error));
            std::filesystem::remove(file);
        }
    });
}

void Store::update(const Path& file, Change change) {
    lane().post(file, [file, change = std::move(change)] {
        const auto folder = lockFolderOf(file);
        if (const auto text = change(readFile(file, kLargestSmallFile))) replaceFile(file, *text);
    });
}

void Store::warnOfSettings(std::span<const std::string> warnings) {
    for (const std::string& warning : warnings.first(std::min(warnings.size(), kMostWarnings))) {
        report(trMessage("settings.ini, {cause}", {{"cause", warning}}));
    }
}

}  // namespace common
