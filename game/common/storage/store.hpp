#pragma once

#include <algorithm>
#include <deque>
#include <set>

#include "engine/core/log.hpp"
#include "game/common/storage/settings_format.hpp"
#include "game/common/storage/write_queue.hpp"
#include "game/common/worker.hpp"

namespace common {

/// The base of each game's profile: its folders, and a thread for the disk. Only loading waits for the disk; the rest
/// happens in order on that thread. Nothing here throws: trouble is reported, and play goes on. A write that fails is
/// tried again with each later one, by retry(), and at the end.
class Store {
public:
    /// A thread for the disk, and the writes that wait their turn on it.
    class Lane {
    public:
        explicit Lane(Store& store);

        Worker& worker() { return worker_; }
        /// Runs `job` here and now, and turns what it throws into a report about `file`. Says whether it succeeded.
        bool guarded(const Path& file, const engine::Callback<void()>& job) { return store_.attempt(file, job); }
        /// The same, on the worker's thread, and again until it succeeds. The jobs for one `file` succeed in order.
        void post(Path file, engine::Callback<void()> job);
        /// The same, for a job that makes the earlier ones for `file` needless.
        void postInstead(Path file, engine::Callback<void()> job);
        bool hasUnsaved() const { return writes_.hasFailures(); }
        void retry();

    private:
        void tryWrites();

        Store& store_;
        WriteQueue writes_;  ///< the worker's own
        Worker worker_;
    };

    /// `warn` gets each report at once. Both may be called from another thread.
    Store(Folders folders, engine::Log warn, engine::Callback<void()> wake);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    const Folders& folders() const { return folders_; }

    /// Tries again what failed, and waits for the disk.
    void flush();
    /// For the end of the program: flushes, and warns of whatever is lost.
    void finishWriting();

    /// Whether something has failed to be written, and is still waiting.
    bool hasUnsaved() const;
    void retry();

    /// Trouble with the files. The same is reported only once. Any thread may call it.
    void report(const Message& trouble);
    /// What has been reported since the last call, in the player's language.
    std::vector<std::string> takeReports();

protected:
    /// The first. A profile whose jobs use its own members must drain() in its destructor.
    Lane& lane();
    /// For slow work that mustn't hold up the rest. Call it before any job is posted. Its jobs may post to the first.
    Lane& addLane();
    void drain();

    /// Hands `read` a small file, if there is one. If that throws DamagedFile, the file is moved aside.
    void load(const Path& file, const engine::Callback<void(std::string_view)>& read);
    /// Replaces a small file with what `change` makes of it, if anything. Other running copies wait their turn.
    using Change = engine::Callback<std::optional<std::string>(const std::optional<std::string>&)>;
    void update(const Path& file, Change change);

    template <class Settings>
    Settings readSettings(const SettingsFormat<Settings>& format) {
        ParsedSettings<Settings> parsed;
        load(settingsFile(), [&](std::string_view file) { parsed = format.parse(file); });
        if (parsed.newer) {
            report(newerNotice(settingsFile()));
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
    Path settingsFile() const;

private:
    bool attempt(const Path& file, const engine::Callback<void()>& job);
    void reportAgain(const Message& trouble);
    void createOnce(const Path& file, std::string text);
    static Message newerNotice(const Path& file);
    void warnOfSettings(std::span<const std::string> warnings);

    Folders folders_;
    engine::Log warn_;
    engine::Callback<void()> wake_;
    std::mutex reportsMutex_;
    std::vector<std::string> reports_;
    std::set<std::string> reported_;
    std::mutex failuresMutex_;
    std::set<std::error_code> diskFailures_;  ///< already told
    std::string lastFailure_;
    std::deque<Lane> lanes_;
};

}  // namespace common
