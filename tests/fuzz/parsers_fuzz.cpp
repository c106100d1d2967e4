// One libFuzzer target for each parser; FUZZ_PARSER names it. A refusal is fine. A crash, a hang, or an export that
// ends differently is a find.

#include "game/common/storage/text_file.hpp"
#include "game/digger/profile/pack_file.hpp"
#include "game/digger/profile/progress.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/save_slot.hpp"
#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/solver/analysis.hpp"
#include "game/village/ai/tournament.hpp"
#include "game/village/profile/saved_game.hpp"
#include "tests/digger/runs.hpp"

namespace {

using namespace mines;

void exercise(const Replay& replay) {
    const ReplaySummary summary = summarise(replay);
    if (replay.setup.board.size().area() <= 100) review(replay);
    if (summary.phase == Phase::Ready) return;
    if (summarise(interpret(transcribe(replay), ReplayFormat::Evf)).phase != summary.phase) std::abort();
    if (replay.duration < std::chrono::hours{100}) decodeReplay(exported(replay, ReplayFormat::Evf), "");
}

/// With a checksum that fits, or nothing would get past it.
std::string resealed(std::string_view input) {
    const std::string body(input.substr(0, input.rfind("end ")));
    return body + "end " + common::checksum(body) + '\n';
}

void parse(std::string_view parser, std::string_view input) {
    if (parser == "avf") exercise(interpret(readAvf(input), ReplayFormat::Avf));
    if (parser == "rmv") exercise(interpret(readRmv(input), ReplayFormat::Rmv));
    if (parser == "evf") exercise(interpret(readEvf(input), ReplayFormat::Evf));
    if (parser == "mvf") exercise(interpret(readMvf(input), ReplayFormat::Mvf));
    if (parser == "mbf") exercise(interpret(readMbf(input), ReplayFormat::Mbf));
    if (parser == "rawvf") exercise(decodeReplay(input, "a.rawvf"));
    if (parser == "replay") exercise(decodeReplay(resealed(input), ""));
    if (parser == "save") encodeSave(decodeSave(resealed(input)));
    if (parser == "settings")
        kSettingsFormat.withChanges(input, kSettingsFormat.parse(input).settings, {kBeginner, {}, "a#b"});
    if (parser == "history") {  // and the clock file, which is made of the same fields
        const std::string_view fields = input.substr(0, input.rfind(' ') + 1);
        if (const auto record = decodeRecord(std::string(fields) + common::checksum(fields))) dayOf(*record);
        decodeClock(input, 77);
    }
    if (parser == "levels") {
        digger::Pack pack = digger::parsePack(input);
        warnOfLostDiamonds(pack);
        digger::Game game = digger::startRun(pack.levels);
        digger::playRun(game, "rrdluu");
    }
    if (parser == "progress") encodeProgress(digger::decodeProgress(resealed(input)));
    if (parser == "village") {
        village::Game game(village::decodeWorld(resealed(input)));
        village::playOut(game, game.world().round + 3);
    }
    if (parser == "position") {
        const Position position = parsePosition(common::plainText(input));
        Counter counter;
        if (oddsOf(position, counter).status == CountStatus::Exact) findHint(position, {});
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const kParser = std::getenv("FUZZ_PARSER");
    if (kParser == nullptr) std::abort();
    try {
        parse(kParser, {reinterpret_cast<const char*>(data), size});
    } catch (const std::invalid_argument&) {
    } catch (const std::runtime_error&) {
    }
    return 0;
}
