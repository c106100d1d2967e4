#include "game/minesweeper/profile/replay_file.hpp"

#include <fcntl.h>

#include "game/common/program.hpp"
#include "game/common/storage/encoding.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/library/kept_replay.hpp"
#include "game/minesweeper/profile/other_files.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"

namespace mines {
namespace {

using engine::concat;

LoadedReplay readOwn(std::string_view file) {
    const GameFile game = decodeGame(file, GameFileKind::Replay);
    if (game.damaged) throw std::invalid_argument("it is cut off or altered");
    if (!game.attempt.game.board().field()) throw std::invalid_argument("no cell was ever opened, so it has no mines");
    Replay replay = replayOf(game.attempt, game.date);
    replay.player = game.player;
    return {.replay = std::move(replay),
            .id = game.attempt.id != 0 ? std::optional(game.attempt.id) : std::nullopt,
            .shared = game.attempt.shared};
}

std::string rawvfText(std::string_view file) {
    if (common::isUtf16(file)) return common::withPlainSpaces(common::plainText(file));
    if (file.starts_with("\ufeff")) file.remove_prefix(3);
    if (file.ends_with('\x1a')) file.remove_suffix(1);
    // In other encodings, the bytes of a no-break space can be part of a name.
    return common::toUtf8(std::string(file), "UTF-8") ? common::withPlainSpaces(file) : std::string(file);
}

Recording readRecording(ReplayFormat format, std::string_view file) {
    switch (format) {
        case ReplayFormat::Avf: return readAvf(file);
        case ReplayFormat::Rmv: return readRmv(file);
        case ReplayFormat::Evf: return readEvf(file);
        case ReplayFormat::Mvf: return readMvf(file);
        case ReplayFormat::Mbf: return readMbf(file);
        default: break;
    }
    Recording recording = readRawvf(rawvfText(file));
    if (common::isUtf16(file) || file.starts_with("\ufeff")) recording.declaresUtf8 = true;
    return recording;
}

LoadedReplay readAs(ReplayFormat format, std::string_view file, NameEncoding encoding) {
    if (format == ReplayFormat::Own) return readOwn(file);
    const Recording recording = readRecording(format, file);
    LoadedReplay loaded{.replay = interpret(recording, format), .original = recording.original};

    if (recording.localDate) loaded.replay.date = momentOf(*recording.localDate);
    if (recording.declaresUtf8) encoding = "UTF-8";
    const std::string used = encoding.value_or(common::likelyEncodingOf(recording.player));
    loaded.replay.player = common::decodedName(recording.player, used);
    const bool ascii = std::ranges::all_of(recording.player, [](unsigned char byte) { return byte < 0x80; });
    if (!ascii && !recording.declaresUtf8) loaded.nameBytes = recording.player;
    if (!common::toUtf8(recording.player, used)) {
        loaded.caveat = common::trMessage(
            "The player's name isn't valid {encoding}. --encoding, or the setting of that name, chooses another.",
            {{"encoding", used}});
    } else if (!encoding && !ascii) {
        loaded.caveat = common::trMessage(
            "The file declares no encoding, so {encoding} was assumed for the name {name}. The encoding setting, or "
            "--encoding, chooses another.",
            {{"encoding", used}, {"name", loaded.replay.player}});
    }
    return loaded;
}

/// For the formats that say what they are.
std::optional<ReplayFormat> formatBySignature(std::string_view file) {
    if (file.starts_with("*rmv")) return ReplayFormat::Rmv;
    if (file.starts_with("\x11\x4d") && file.size() > 27 && file[27] >= '5' && file[27] <= '8')
        return ReplayFormat::Mvf;
    std::string start = engine::lowerCase(file.substr(0, 4096));
    std::erase(start, '\0');  // UTF-16
    if (start.find(kReplayName) < 16 || start.find(kSaveName) < 16) return ReplayFormat::Own;
    const auto beginsBoard = [](std::string_view line) { return engine::trimmed(line).starts_with("board"); };
    const bool rawvf = start.find("rawvf_version") < 16 || (start.find("width") != std::string::npos &&
                                                            std::ranges::any_of(engine::linesOf(start), beginsBoard));
    return rawvf ? std::optional(ReplayFormat::Rawvf) : std::nullopt;
}

}  // namespace

LoadedReplay decodeReplay(std::string_view file, const common::Path& name, const NameEncoding& encoding) {
    using enum ReplayFormat;
    if (file.empty()) throw std::runtime_error("it is empty");
    const auto signature = formatBySignature(file);
    const auto claimed = signature ? signature : formatOf(name);
    std::string complaint =
        "it is in none of the formats that can be read: AVF, RMV, EVF, MVF, RAWVF, MBF and our own replays";
    // The rest have no signature, but are strict enough not to be taken for one another.
    for (const ReplayFormat format : {Own, Rmv, Mbf, Evf, Avf, Mvf, Rawvf}) {
        if (signature && format != signature) continue;
        try {
            return readAs(format, file, encoding);
        } catch (const std::exception& error) {
            if (format == claimed) complaint = concat("read as ", nameOf(kFormatNames, format), ", ", error.what());
        }
    }
    throw std::runtime_error(adviceOnOtherFile(file).value_or(complaint));
}

LoadedReplay loadReplay(const common::Path& path, const NameEncoding& encoding) {
    LoadedReplay loaded = common::namingFile(
        path, [&] { return decodeReplay(common::File(path, O_RDONLY).readRest(kLargestReplay), path, encoding); });
    if (!loaded.replay.date) loaded.replay.date = dateOfFile(path);
    return loaded;
}

std::optional<std::chrono::sys_seconds> dateOfFile(const common::Path& path) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(path, error);
    if (error) return std::nullopt;
    return std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(written));
}

std::optional<ReplayFormat> formatOf(const common::Path& path) {
    const std::string ending = engine::lowerCase(path.extension().string());
    if (ending == ".abf") return ReplayFormat::Mbf;  // Arbiter's name for it
    for (const auto& [format, name] : kFormatNames) {
        if (ending == concat('.', name)) return format;
    }
    return std::nullopt;
}

bool isSignedAsReplay(std::string_view file) {
    return formatBySignature(file).has_value();
}

bool canExport(ReplayFormat format) {
    return format == ReplayFormat::Evf || format == ReplayFormat::Rawvf || format == ReplayFormat::Mbf;
}

std::string exported(const Replay& replay, ReplayFormat format) {
    assert(canExport(format));
    const Credits credits{std::string(kOurProgram), std::string(common::version()), fingerprintOf(Game(replay.log))};
    if (format == ReplayFormat::Mbf) return writeMbf(replay);
    return format == ReplayFormat::Evf ? writeEvf(replay, credits) : writeRawvf(replay, credits);
}

}  // namespace mines
