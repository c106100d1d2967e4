#include <algorithm>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/released/version1.hpp"
#include "game/minesweeper/profile/saves/cell_bits.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

/// The lines of the batches that are sound, up to the first that isn't.
struct SoundBatches {
    std::vector<std::string_view> lines;
    std::string checksum;
    bool closed = false;
    bool damaged = false;
};

SoundBatches soundBatchesOf(std::string_view body) {
    SoundBatches sound;
    std::size_t soundLines = 0;
    std::string checked;
    for (const std::string_view raw : engine::linesOf(body)) {
        const std::string_view line = engine::trimmed(raw);
        if (line.empty()) continue;
        sound.damaged = true;  // until a checksum says otherwise
        if (sound.closed) break;
        if (!line.starts_with("sum ") && !line.starts_with("end ")) {
            sound.lines.push_back(line);
            checked.append(line).append("\n");
            continue;
        }
        if (line.substr(4) != common::checksum(checked)) break;
        sound.checksum = line.substr(4);
        sound.closed = line.starts_with("end");
        sound.damaged = false;
        soundLines = sound.lines.size();
        checked = sound.checksum;
    }
    sound.lines.resize(soundLines);
    return sound;
}

Clicks parseClicks(std::string_view text) {
    constexpr int kMost = 100'000'000;
    std::string words(text);
    std::ranges::replace(words, ',', ' ');
    FieldReader in(words);
    return {in.number(-kMost, kMost), in.number(-kMost, kMost), in.number(-kMost, kMost)};
}

/// Builds an attempt from lines whose checksums were right. So a line that it doesn't know is a later version's.
class LineReader {
public:
    void read(std::string_view line) {
        FieldReader in(line);
        const std::string_view word = in.word();
        if (begun_ == (word == "game")) throw std::invalid_argument("it must begin with one game line");
        begun_ = true;
        readFixedFields(word, in);
        NamedFields named(in.restOfLine());
        readNamedFields(word, named);
        named.checkRulesAreKnown();
        if (word == "state") stateLine_ = line;
    }

    GameFile finish(const std::string& checksum) && {
        if (!log_.field && log_.setup.board.problem()) throw std::invalid_argument("its mines are missing");
        Bookmark bookmark{
            .checksum = checksum, .hasMines = log_.field.has_value(), .samples = path_.size(), .state = stateLine_};
        Game game(std::move(log_), elapsed_);
        bookmark.steps = game.log().steps.size();
        return {
            .attempt = {id_, std::move(game), practice_, recorded_, std::move(path_), shared_, challenge_, boardKind_},
            .date = date_ != kUnknownDate ? std::optional(date_) : std::nullopt,
            .bookmark = bookmark,
            .player = std::move(player_)};
    }

private:
    engine::Size size() const { return log_.setup.board.size(); }

    Minefield readMines(FieldReader& in) const {
        Minefield field(size(), unpackCells(in.word(), size()));
        if (field.spec() != log_.setup.board) throw std::invalid_argument("the mines don't fit the board");
        return field;
    }

    engine::Millis readStepTime(FieldReader& in) const {
        const engine::Millis at = in.time();
        if (!log_.steps.empty() && at < log_.steps.back().at) throw std::invalid_argument("its time runs backwards");
        return at;
    }

    void readFixedFields(std::string_view word, FieldReader& in) {
        if (const auto* action = std::ranges::find(kActionNames, word, &engine::Named<Action>::name);
            action != kActionNames.end()) {
            const engine::Millis at = readStepTime(in);
            const Move move{action->value, {in.number(0, size().w - 1), in.number(0, size().h - 1)}};
            log_.steps.push_back({at, Gesture{move, Clicks::of(move.action)}});
        } else if (word == "miss") {
            log_.steps.push_back({readStepTime(in), Gesture{}});
        } else if (word == "undo") {
            log_.steps.push_back({readStepTime(in), Undo{}});
        } else if (word == "rules") {
            log_.steps.push_back({readStepTime(in), MarkRules{}});
        } else if (word == "redeal") {
            log_.steps.push_back({readStepTime(in), Redeal{readMines(in)}});
        } else if (word == "mines") {
            log_.field = readMines(in);
        } else if (word == "prepared") {
            log_.prepared = unpackCovers(in, size());
        } else if (word == "path") {
            while (!in.atEnd()) path_.push_back(in.sampleAfter(path_.empty() ? PointerSample{} : path_.back()));
        } else if (word != "game" && word != "state") {
            throw common::NewerFile();
        }
    }

    void readNamedFields(std::string_view word, NamedFields& named) {
        if (word == "game") {
            id_ = FieldReader(named.take("id").value_or("0")).number<GameId>();
            log_.setup = takeSetup(named);
            if (const auto start = named.take("start")) log_.start = parseCell(*start);
            if (log_.start && !size().contains(*log_.start)) throw std::invalid_argument("its start is off the board");
        } else if (word == "rules") {
            log_.steps.back().what = takeMarkRules(named);
        } else if (word == "state") {
            elapsed_ = FieldReader(named.take("time").value_or("0")).time();
            practice_ = named.take("practice") == "yes";
            recorded_ = named.take("recorded") == "yes";
            shared_ = named.take("shared") == "yes";
            if (const auto time = named.take("to-beat"))
                challenge_ = {FieldReader(*time).time(), named.take("void") == "yes"};
            const auto* kind = std::ranges::find(kBoardKindNames, named.take("board-kind").value_or(""),
                                                 &engine::Named<BoardKind>::name);
            boardKind_ = kind != kBoardKindNames.end() ? kind->value : BoardKind::Ordinary;
            if (const auto name = named.take("player")) player_ = common::decodedName(unescapedWord(*name), "UTF-8");
            date_ = FieldReader(named.take("date").value_or("0")).date();
        } else if (const auto clicks = named.take("clicks"); clicks && !log_.steps.empty()) {
            if (auto* gesture = std::get_if<Gesture>(&log_.steps.back().what)) gesture->clicks = parseClicks(*clicks);
        }
    }

    bool begun_ = false;
    GameId id_ = 0;
    GameLog log_;
    PointerPath path_;
    std::string stateLine_;
    std::string player_;
    engine::Millis elapsed_{};
    bool practice_ = false;
    bool recorded_ = false;
    bool shared_ = false;
    std::optional<Challenge> challenge_;
    BoardKind boardKind_ = BoardKind::Ordinary;
    std::chrono::sys_seconds date_ = kUnknownDate;
};

GameFile readVersion1(std::string_view file, std::string_view name) {
    const std::string body = common::unsealedUpTo(file, name, 1).body;
    return {name == kSaveName ? readVersion1Save(body) : readVersion1Replay(body)};
}

GameFile readBatches(std::string_view body, std::string_view name) {
    const SoundBatches sound = soundBatchesOf(body);
    if (sound.lines.empty() || (name == kReplayName && !sound.closed))
        throw common::DamagedFile("it is cut off or altered");
    LineReader reader;
    for (const std::string_view line : sound.lines) reader.read(line);
    GameFile game = std::move(reader).finish(sound.checksum);
    game.damaged = sound.damaged;
    if (sound.damaged || sound.closed) game.bookmark.reset();
    return game;
}

}  // namespace

GameFile decodeGame(std::string_view file, GameFileKind kind) try {
    const std::string plain = common::plainTextWithHoles(file);
    const std::string_view text = engine::trimmed(plain);
    // The save of a game that has ended is a replay too.
    const bool isReplay = kind == GameFileKind::Replay && !text.starts_with(kSaveName);
    const std::string_view name = isReplay ? kReplayName : kSaveName;
    const std::string_view header = text.substr(0, text.find('\n'));
    if (common::versionIn(header, name, kGameFileVersion) == 1) return readVersion1(file, name);

    GameFile game = readBatches(text.substr(header.size()), name);
    const bool asWeWroteIt = plain == file && file.starts_with(headerOf(GameFileKind::Save)) && file.ends_with('\n');
    if (!asWeWroteIt) game.bookmark.reset();
    return game;
} catch (const std::invalid_argument& error) {
    throw common::DamagedFile(error.what());
}

}  // namespace mines
