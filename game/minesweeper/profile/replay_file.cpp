#include "game/minesweeper/profile/replay_file.hpp"

#include <fcntl.h>

#include "game/common/program.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kReplayName = "minesweeper-replay";
constexpr int kReplayVersion = 1;

Replay readOwn(std::string_view file) {
    const std::string body = common::unsealed(file, kReplayName, kReplayVersion);
    FieldReader in(body);
    in.expect("game");
    const bool practice = in.named(kPracticeNames);
    in.expect("setup");
    const Setup setup = in.setup();
    in.expect("mines");
    Replay replay{ReplayFormat::Own, setup, in.minefield(setup.board), in.tape(setup.board.size())};
    if (!in.atEnd()) throw std::invalid_argument("it has a line too many");
    if (!replay.tape.steps.empty()) replay.duration = replay.tape.steps.back().at;
    replay.practice = practice;
    return replay;
}

/// Stray CRs occur within RAWVF's header lines, so they end lines only where nothing else does.
std::string rawvfText(std::string_view file) {
    const bool utf16 = file.starts_with("\xff\xfe") || file.starts_with("\xfe\xff");
    if (utf16 || file.find('\n') == std::string_view::npos) return common::withPlainSpaces(common::plainText(file));
    return common::withPlainSpaces(file.substr(file.starts_with("\ufeff") ? 3 : 0));
}

Replay readAs(ReplayFormat format, std::string_view file) {
    switch (format) {
        case ReplayFormat::Own: break;
        case ReplayFormat::Avf: return interpret(readAvf(file), format);
        case ReplayFormat::Rmv: return interpret(readRmv(file), format);
        case ReplayFormat::Evf: return interpret(readEvf(file), format);
        case ReplayFormat::Mvf: return interpret(readMvf(file), format);
        case ReplayFormat::Rawvf: return interpret(readRawvf(rawvfText(file)), format);
        case ReplayFormat::Mbf: return interpret(readMbf(file), format);
    }
    return readOwn(file);
}

/// For the formats that say what they are.
std::optional<ReplayFormat> formatBySignature(std::string_view file) {
    if (file.starts_with("*rmv")) return ReplayFormat::Rmv;
    if (file.starts_with("\x11\x4d") && file.size() > 27 && file[27] >= '5' && file[27] <= '8')
        return ReplayFormat::Mvf;
    std::string start = engine::lowerCase(file.substr(0, 4096));
    std::erase(start, '\0');  // UTF-16
    if (start.find(kReplayName) < 8) return ReplayFormat::Own;
    const bool rawvf = start.find("rawvf_version") < 16 ||
                       (start.find("width") != std::string::npos && start.find("\nboard") != std::string::npos);
    return rawvf ? std::optional(ReplayFormat::Rawvf) : std::nullopt;
}

}  // namespace

Replay replayOf(const Attempt& attempt) {
    const Board& board = attempt.game.board();
    const auto& steps = attempt.tape.steps;
    return {ReplayFormat::Own,
            board.setup(),
            *board.field(),
            attempt.tape,
            steps.empty() ? engine::Millis{} : steps.back().at,
            attempt.practice};
}

std::string encodeReplay(const Replay& replay) {
    return common::sealed(kReplayName, kReplayVersion,
                          concat("game ", nameOf(kPracticeNames, replay.practice), "\nsetup ", fieldsOf(replay.setup),
                                 "\nmines ", replay.field.bits(), '\n', linesOf(replay.tape)));
}

Replay decodeReplay(std::string_view file, const common::Path& name) {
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
            Replay replay = readAs(format, file);
            replay.player = common::readableName(replay.player);
            return replay;
        } catch (const std::exception& error) {
            if (format == claimed) complaint = concat("read as ", nameOf(kFormatNames, format), ", ", error.what());
        }
    }
    throw std::runtime_error(complaint);
}

Replay loadReplay(const common::Path& path) {
    return common::namingFile(
        path, [&] { return decodeReplay(common::File(path, O_RDONLY).readRest(kLargestReplay), path); });
}

std::optional<ReplayFormat> formatOf(const common::Path& path) {
    const std::string ending = engine::lowerCase(path.extension().string());
    for (const auto& [format, name] : kFormatNames) {
        if (ending == concat('.', name)) return format;
    }
    return std::nullopt;
}

bool canExport(ReplayFormat format) {
    return format == ReplayFormat::Evf || format == ReplayFormat::Rawvf || format == ReplayFormat::Mbf;
}

std::string exported(const Replay& replay, ReplayFormat format) {
    assert(canExport(format));
    const Credits credits{"minesweeper (SDL2)", std::string(common::version())};
    if (format == ReplayFormat::Mbf) return writeMbf(replay);
    return format == ReplayFormat::Evf ? writeEvf(replay, credits) : writeRawvf(replay, credits);
}

}  // namespace mines
