#pragma once

#include "game/common/storage/store.hpp"
#include "game/minesweeper/profile/drafts.hpp"
#include "game/minesweeper/profile/librarian.hpp"
#include "game/minesweeper/profile/saves/save_slot.hpp"
#include "game/minesweeper/profile/settings.hpp"

namespace mines {

/// A game's place on the disk. Dropping it leaves the file there, for a later start to take up.
struct SavedGame {
    GameId id = 0;
    std::shared_ptr<SaveSlot> slot;  ///< shared with the jobs that write to it
    Bookmark bookmark;
};

struct RestoredGame {
    Attempt attempt;
    SavedGame saved;
};

/// Everything that is kept between runs.
class Profile : public common::Store {
public:
    Profile(common::Folders folders, engine::Log warn, engine::Callback<void()> wake);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    Settings loadSettings();
    void changeSettings(const Settings& before, const Settings& after);
    /// Nothing has ever been set or played here.
    bool isNew() const;
    void writeSettingsIfMissing(const Settings& first = {});

    /// The newest saved game, or the newest of one kind.
    std::optional<RestoredGame> loadGame(std::optional<GameKind> wanted = {});
    SavedGame placeFor(const Attempt& attempt) const;
    /// Appends what is new in `attempt`.
    void saveGame(SavedGame& saved, const Attempt& attempt, engine::Millis elapsed);
    void discardGame(SavedGame saved);
    /// A game has ended for the first time. Its save is closed, and goes once the library has the game.
    void keepFinishedGame(SavedGame saved, const Attempt& attempt, std::chrono::sys_seconds date);

    std::optional<Study> loadStudy();
    std::optional<HandBoard> loadHandBoard();
    void saveDraft(const Study& study) { saveDraftAs(kStudyName, encodeDraft(study)); }
    void saveDraft(const HandBoard& board) { saveDraftAs(kHandBoardName, encodeDraft(board)); }

    Librarian& library() { return library_; }
    /// For work on a thread of the caller's.
    LibraryFile libraryFile();
    /// Call it once the board shows. It starts nothing unless there may be something to take in.
    void tidyLibrary();

private:
    common::Path gamesFolder() const;
    /// What the writes for one game are queued under. Its file gets a name only with the first.
    common::Path queueOf(const SavedGame& saved) const;
    common::Path draftFile(std::string_view name) const;
    void saveDraftAs(std::string_view name, std::string text);
    common::Report reporter();
    void addBatch(const SavedGame& saved, std::string batch);

    Librarian library_;
};

}  // namespace mines
