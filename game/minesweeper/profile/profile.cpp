#include "game/minesweeper/profile/profile.hpp"

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/released/released_files.hpp"

namespace mines {

Profile::~Profile() {
    drain();
}

Profile::Profile(common::Folders folders, engine::Log warn, engine::Callback<void()> wake)
    : Store(std::move(folders), std::move(warn), std::move(wake)),
      library_(addLane(), this->folders().data, reporter()) {}

common::Report Profile::reporter() {
    return [this](const common::Message& trouble) { report(trouble); };
}

void Profile::changeSettings(const Settings& before, const Settings& after) {
    writeSettings(kSettingsFormat, before, after);
}

bool Profile::isNew() const {
    std::error_code ignored;
    return !exists(settingsFile(), ignored) && !exists(LibraryFile::pathIn(folders().data), ignored) &&
           !hasReleasedFiles(folders().data);
}

LibraryFile Profile::libraryFile() {
    return {folders().data, reporter()};
}

void Profile::tidyLibrary() {
    if (hasReleasedFiles(folders().data) || !common::Slot::oldestFirst(gamesFolder()).empty())
        library_.tidyUp(gamesFolder());
}

Settings Profile::loadSettings() {
    Settings settings = readSettings(kSettingsFormat);
    if (settings.rules.grade && settings.rules.start != StartRule::NoGuess) {
        report(common::trMessage("settings.ini: a grade needs start = no-guess, so it is ignored."));
        settings.rules.grade.reset();
    }
    return settings;
}

std::optional<Study> Profile::loadStudy() {
    std::optional<Study> study;
    load(draftFile(kStudyName), [&](std::string_view file) { study = decodeStudy(file); });
    return study;
}

std::optional<HandBoard> Profile::loadHandBoard() {
    std::optional<HandBoard> board;
    load(draftFile(kHandBoardName), [&](std::string_view file) { board = decodeHandBoard(file); });
    return board;
}

common::Path Profile::gamesFolder() const {
    return folders().data / "games";
}

common::Path Profile::queueOf(const SavedGame& saved) const {
    return gamesFolder() / std::to_string(saved.id);
}

common::Path Profile::draftFile(std::string_view name) const {
    return folders().data / name.substr(name.find('-') + 1);
}

void Profile::saveDraftAs(std::string_view name, std::string text) {
    update(draftFile(name), [name, text = std::move(text)](const std::optional<std::string>& old) {
        if (old)
            common::versionIn(old->substr(0, old->find('\n')), name, kDraftVersion);  // throws for a later release's
        return text;
    });
}

void Profile::writeSettingsIfMissing(const Settings& first) {
    Store::writeSettingsIfMissing(kSettingsFormat, first);
}

std::optional<RestoredGame> Profile::loadGame(std::optional<GameKind> wanted) {
    using Fate = common::Slot::Fate;
    lane().worker().drain();  // so that the saves are as they should be
    const auto fateOf = [&](const GameFile& game) {
        if (game.attempt.game.board().isOver()) return Fate::Unwanted;  // it is on its way to the library
        return !wanted || wanted == GameKind::of(game.attempt.game.board().setup()) ? Fate::Resume : Fate::Unwanted;
    };
    const auto slot = std::make_shared<SaveSlot>(gamesFolder());
    std::optional<GameFile> game;
    lane().guarded(gamesFolder(), [&] { game = slot->restore(fateOf, reporter()); });
    if (!game) return std::nullopt;
    SavedGame saved{game->attempt.id, slot, game->bookmark.value_or(Bookmark{})};
    if (!wanted && game->attempt.practice && slot->leftOlderSaves()) {
        report(common::trMessage(
            "This game is practice. An older one is saved too, and comes back at a start after this one has ended."));
    }
    return RestoredGame{std::move(game->attempt), std::move(saved)};
}

SavedGame Profile::placeFor(const Attempt& attempt) const {
    return {attempt.id, std::make_shared<SaveSlot>(gamesFolder())};
}

void Profile::addBatch(const SavedGame& saved, std::string batch) {
    lane().worker().post([slot = saved.slot, batch = std::move(batch)] { slot->add(batch); });
}

void Profile::saveGame(SavedGame& saved, const Attempt& attempt, engine::Millis elapsed) {
    std::string batch = nextBatch(saved.bookmark, attempt, elapsed);
    if (batch.empty()) return;
    addBatch(saved, std::move(batch));
    lane().postInstead(queueOf(saved), [slot = saved.slot, id = saved.id] { slot->write(id); });
}

void Profile::discardGame(SavedGame saved) {
    const common::Path queue = queueOf(saved);
    lane().postInstead(queue, [slot = std::move(saved.slot)] { slot->clear(); });
}

void Profile::keepFinishedGame(SavedGame saved, const Attempt& attempt, std::chrono::sys_seconds date) {
    addBatch(saved, lastBatch(saved.bookmark, attempt, date));
    lane().postInstead(queueOf(saved), [] {});
    // Ended games share a queue, so that on a full disk only the first is tried.
    lane().post(gamesFolder(), [slot = saved.slot, id = saved.id] { slot->write(id); });
    const auto waitForTheSave = [this] { lane().worker().drain(); };
    library_.keep(attempt, date, waitForTheSave, [this, saved] { discardGame(saved); });
}

}  // namespace mines
