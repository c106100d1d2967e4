#pragma once

#include <set>

#include "engine/core/log.hpp"
#include "game/common/storage/settings_format.hpp"
#include "game/common/storage/write_queue.hpp"
#include "game/common/worker.hpp"

namespace common {

/// The base of each game's profile: its folders, a thread for the disk, and what to tell the player. Only loading
/// waits for the disk; the rest happens in order on that thread. Nothing here throws: trouble becomes a notice, and
/// play goes on. A write that fails is tried again with each later one, by retry(), and at the end.
class Store {
public:
    /// `warn` gets each notice too. `wake` is called from another thread when deliver() has something to do.
    Store(Folders folders, engine::Log warn, std::function<void()> wake)
        : folders_(std::move(folders)), warn_(std::move(warn)), worker_(std::move(wake)) {}

    const Folders& folders() const { return folders_; }

    /// Runs the callbacks that are due, and gathers notices.
    void deliver() { worker_.deliver(); }
    /// Tries again what failed, waits for the disk, then delivers.
    void flush();
    /// For the end of the program: flushes, and warns of whatever is lost.
    void finishWriting();

    /// Whether something has failed to be written, and is still waiting.
    bool hasUnsaved() const { return writes_.hasFailures(); }
    void retry();

    /// For the player. The same one is given only once.
    void notify(const Message& notice);
    void notify(std::string_view notice) { notify(Message{std::string(notice), std::string(notice)}); }
    /// A notice that answers what the player has just done: it comes first, and may come again.
    void interrupt(std::string_view notice);
    const std::vector<std::string>& notices() const { return notices_; }
    /// The oldest.
    void dismissNotice();

protected:
    /// A profile whose jobs use its own members must drain the worker in its destructor.
    Worker& worker() { return worker_; }
    void notifyLater(Message notice);
    void notifyLater(std::string notice) { notifyLater(Message{notice, std::move(notice)}); }
    /// Runs `job` here and now, and turns what it throws into a notice about `file`.
    void guarded(const Path& file, const std::function<void()>& job);
    /// The same, on the worker's thread, and again until it succeeds. The jobs for one `file` succeed in order.
    void post(Path file, std::function<void()> job);
    /// The same, for a job that makes the earlier ones for `file` needless.
    void postInstead(Path file, std::function<void()> job);

    /// Hands `read` a small file, if there is one. If that throws DamagedFile, the file is moved aside.
    void load(const Path& file, const std::function<void(std::string_view)>& read);
    /// Replaces a small file with what `change` makes of it, if anything. Other running copies wait their turn.
    using Change = std::function<std::optional<std::string>(const std::optional<std::string>&)>;
    void update(const Path& file, Change change);

    template <class Settings>
    Settings readSettings(const SettingsFormat<Settings>& format) {
        ParsedSettings<Settings> parsed;
        load(settingsFile(), [&](std::string_view file) { parsed = format.parse(file); });
        if (parsed.newer) {
            notify(newerNotice(settingsFile()));
        } else {
            warnOfSettings(parsed.warnings);
        }
        return parsed.settings;
    }

    /// Writes what differs, and makes the file if there is none.
    template <class Settings>
    void writeSettings(const SettingsFormat<Settings>& format, const Settings& before, const Settings& after) {
        update(settingsFile(), [=](const std::optional<std::string>& file) -> std::optional<std::string> {
            if (file && before == after) return std::nullopt;
            return format.withChanges(file.value_or(format.defaultFile()), before, after);
        });
    }
    /// So that there is a file to edit. Nothing of the player's is lost if it fails, so it is tried only once.
    template <class Settings>
    void writeSettingsIfMissing(const SettingsFormat<Settings>& format) {
        createOnce(settingsFile(), format.defaultFile());
    }
    template <class Settings>
    void writeSettingsIfMissing(const SettingsFormat<Settings>& format, const Settings& first) {
        createOnce(settingsFile(), format.withChanges(format.defaultFile(), {}, first));
    }
    Path settingsFile() const { return folders_.config / "settings.ini"; }

private:
    bool attempt(const Path& file, const std::function<void()>& job);
    void tryWrites();
    void createOnce(const Path& file, std::string text);
    static Message newerNotice(const Path& file);
    void warnOfSettings(std::span<const std::string> warnings);

    Folders folders_;
    engine::Log warn_;
    std::vector<std::string> notices_;
    std::set<std::string, std::less<>> given_;
    std::set<std::error_code> diskFailures_;  ///< already told; the worker's own, once it has started
    std::string lastFailure_;                 ///< of a write; the worker's own
    WriteQueue writes_;                       ///< likewise
    Worker worker_;
};

}  // namespace common
