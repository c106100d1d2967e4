#include "game/minesweeper/profile/imports/import_archive.hpp"

#include <fcntl.h>
#include <set>

#include "game/common/program.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {
namespace {

constexpr std::string_view kPackName = "minesweeper-pack";

constexpr std::array<engine::Named<ImportMark>, 5> kImportMarkNames{{{ImportMark::Starred, "starred"},
                                                                     {ImportMark::Unstarred, "unstarred"},
                                                                     {ImportMark::Mine, "mine"},
                                                                     {ImportMark::NotMine, "not-mine"},
                                                                     {ImportMark::Removed, "removed"}}};

/// A name has no control characters, so tabs can stand for its spaces.
std::string replaced(std::string_view text, char before, char after) {
    std::string changed(text);
    std::ranges::replace(changed, before, after);
    return changed;
}

void applyMark(ImportedGame& game, ImportMark mark) {
    switch (mark) {
        case ImportMark::Starred: game.starred = true; break;
        case ImportMark::Unstarred: game.starred = false; break;
        case ImportMark::Mine: game.mine = true; break;
        case ImportMark::NotMine: game.mine = false; break;
        case ImportMark::Removed: game.removed = true; break;
    }
}

}  // namespace

void ImportArchive::readLine(std::string_view words) {
    FieldReader in(words);
    if (!in.takes("game")) {
        const ImportMark mark = in.named(kImportMarkNames);
        if (const auto found = indexOf_.find(in.number<GameId>()); found != indexOf_.end())
            applyMark(games_[found->second], mark);
        return;
    }
    ImportedGame game;
    game.place = {in.number<std::uint64_t>(), in.number<std::uint64_t>(),
                  in.number<std::uint32_t>(0, 4 * kLargestReplay)};
    game.format = in.named(kFormatNames);
    const std::string_view player = in.word();
    if (!player.starts_with("by=")) throw std::invalid_argument("the player is missing");
    game.player = replaced(player.substr(3), '\t', ' ');
    game.record = recordFromWords(in.restOfLine());
    const auto [entry, isNew] = indexOf_.try_emplace(game.record.id, games_.size());
    if (isNew) {
        games_.push_back(std::move(game));
    } else if (games_[entry->second].removed) {
        games_[entry->second] = std::move(game);
    }
}

Journal::Skipped ImportArchive::readNew() {
    const auto read = [this](std::string_view line) {
        const auto words = wordsOfLine(line);
        try {
            if (words) readLine(*words);
            return words.has_value();
        } catch (const common::NewerFile&) {
            return false;
        } catch (const std::invalid_argument&) {
            return false;
        }
    };
    return journal_.readNew(read, [this] {
        games_.clear();
        indexOf_.clear();
    });
}

bool ImportArchive::holds(GameId id) const {
    const auto found = indexOf_.find(id);
    return found != indexOf_.end() && !games_[found->second].removed;
}

void ImportArchive::add(std::span<const PackedGame> games) const {
    if (games.empty()) return;
    const std::uint64_t number = common::freshSeed();
    std::string pack = engine::concat(kPackName, " 1\n");
    std::string lines;
    for (const auto& [record, format, player, bytes] : games) {
        lines += checkedLine(engine::concat("game ", number, ' ', pack.size(), ' ', bytes.size(), ' ',
                                            nameOf(kFormatNames, format), " by=", replaced(player, ' ', '\t'), ' ',
                                            wordsOfRecord(record)));
        pack += bytes;
    }
    common::replaceFile(pathOf(number), pack);
    journal_.append(lines);
}

void ImportArchive::mark(std::span<const GameId> ids, ImportMark mark) const {
    if (ids.empty()) return;
    std::string lines;
    for (const GameId id : ids) lines += checkedLine(engine::concat(nameOf(kImportMarkNames, mark), ' ', id));
    journal_.append(lines);
    if (mark != ImportMark::Removed) return;

    ImportArchive whole(folder_.parent_path());
    const auto [damaged, newer] = whole.readNew();
    if (damaged + newer > 0) return;  // those lines may need any pack
    std::set<std::uint64_t> unused;
    for (const ImportedGame& game : whole.games_) unused.insert(game.place.pack);
    for (const ImportedGame& game : whole.games_) {
        if (!game.removed) unused.erase(game.place.pack);
    }
    for (const std::uint64_t pack : unused) std::filesystem::remove(pathOf(pack));
}

Replay ImportArchive::load(const ImportedGame& game) const {
    const common::Path path = pathOf(game.place.pack);
    return common::namingFile(path, [&] {
        const common::File pack(path, O_RDONLY);
        common::versionIn(engine::split(pack.readAt(0, 2 * kPackName.size()), '\n')[0], kPackName, 1);
        Replay replay = unpackGame(pack.readAt(game.place.offset, game.place.length));
        replay.format = game.format;
        replay.player = game.player;
        replay.duration = game.record.time;
        return replay;
    });
}

}  // namespace mines
