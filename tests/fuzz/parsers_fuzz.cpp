// One libFuzzer target for each parser; FUZZ_PARSER names it. A refusal is fine. A crash, a hang, or an export that
// ends differently is a find.

#include <fstream>
#include "game/common/program.hpp"
#include "game/common/storage/encoding.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/digger/profile/pack_file.hpp"
#include "game/digger/profile/progress.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/profile/library/game_table.hpp"
#include "game/minesweeper/profile/library/schema.hpp"
#include "game/minesweeper/profile/library/timeline.hpp"
#include "game/minesweeper/profile/library/training.hpp"
#include "game/minesweeper/profile/released/readers.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/saves/save_slot.hpp"
#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/puzzle/formats/levels.hpp"
#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/puzzle/own_text.hpp"
#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"
#include "game/minesweeper/replay/formats/evfs.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/solver/counting/clash.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/guessing/cell_forecast.hpp"
#include "game/village/ai/tournament.hpp"
#include "game/village/profile/saved_game.hpp"
#include "tests/digger/runs.hpp"

namespace {

using namespace mines;

void exercise(const Replay& replay) {
    const ReplaySummary summary = summarise(replay);
    if (replay.setup().board.size().area() <= 100) review(replay);
    if (summary.phase == Phase::Ready || replay.log.prepared) return;
    if (summarise(interpret(transcribe(replay), ReplayFormat::Evf)).phase != summary.phase) std::abort();
    if (replay.duration < std::chrono::hours{100}) decodeReplay(exported(replay, ReplayFormat::Evf), "", {});
}

/// With a checksum that fits, or nothing would get past it.
std::string resealed(std::string_view input) {
    const std::string body(input.substr(0, input.rfind("end ")));
    return body + "end " + common::checksum(body) + '\n';
}

/// The same for a save or a replay of either version.
std::string resealedGame(std::string_view input) {
    const auto lines = engine::split(input, '\n');
    if (lines[0].ends_with('1')) return resealed(input);
    std::string batch;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::string_view words = engine::trimmed(line);
        if (!words.empty() && !words.starts_with("sum ") && !words.starts_with("end "))
            batch += engine::concat(words, '\n');
    }
    return engine::concat(lines[0], '\n', batch, "end ", common::checksum(batch), '\n');
}

void saveAgain(const Attempt& attempt) {
    Bookmark bookmark;
    const std::string file = headerOf(GameFileKind::Save) + nextBatch(bookmark, attempt, {});
    if (decodeGame(file, GameFileKind::Save).attempt.game.log() != attempt.game.log()) std::abort();
}

void shareAgain(const std::optional<SharedBoard>& board) {
    if (!board) return;
    if (findBoardIn(codeOf(*board)) != board || findBoardIn(pttCodeOf(board->field))->field != board->field)
        std::abort();
    if (board->field.size().area() <= 100) parOf(board->field);
}

/// Completed with the check symbols that fit, or nothing would get past them.
std::string resealedCode(std::string_view input) {
    std::string code;
    unsigned crc = 0x7fff;
    for (const unsigned char byte : input) {
        code += kCodeSymbols[byte % 32];
        for (int bit = 4; bit >= 0; --bit) crc = (crc << 1 & 0x7fff) ^ (crc >> 14 != (byte >> bit & 1U) ? 0x4599 : 0);
    }
    return code + kCodeSymbols[crc >> 10] + kCodeSymbols[crc >> 5 & 31] + kCodeSymbols[crc & 31];
}

std::string resealedLines(std::string_view input) {
    std::string lines;
    for (const std::string_view line : engine::split(input, '\n')) {
        const std::string_view words = line.substr(0, line.rfind(' ') + 1);
        lines += engine::concat(words, common::checksum(words), '\n');
    }
    return lines;
}

void readImports(std::string_view input) {
    static const common::Path kFolder =
        std::filesystem::temp_directory_path() / engine::concat("minesweeper-fuzz-", common::freshSeed());
    common::makeFolder(kFolder);
    std::ofstream(kFolder / "index") << resealedLines(input);
    Database library = emptyLibraryInMemory();
    readImportFolder(kFolder, library);
    std::filesystem::remove_all(kFolder);
    findGames(library, listGames(library, {}, {GameColumn::Player}));
}

void analyse(const BoardText& text) {
    if (text.field && readStarGrid(writeStarGrid(*text.field)).field != text.field) std::abort();
    if (!text.position) return;
    const Position& position = *text.position;
    if (readMine(writeMine(position)).position != position) std::abort();
    Counter counter;
    const CountStatus status = oddsOf(position, counter).status;
    if (status == CountStatus::Impossible) clashIn(position);
    if (status != CountStatus::Exact) return;
    if (const auto hint = findCellToOpen(position, {})) forecastAt(position, hint->advice.cell);
}

void parseBoardText(std::string_view parser, std::string_view input) {
    if (parser == "position") analyse(readMine(common::plainText(input)));
    if (parser == "board") analyse(readMetasweeperBoard(input));
    if (parser == "rows") analyse(readRowList(input));
    if (parser == "stars") analyse(readStarGrid(input));
    if (parser == "input") decodeInput(input, "", {});
    if (parser == "study") decodeStudy(resealed(input));
    if (parser == "layout") decodeHandBoard(resealed(input));
}

/// A kept puzzle is read again from its source, which must give the same one.
void readLevelsAgain(std::string_view input) {
    for (const puzzles::Puzzle& puzzle : puzzles::readPuzzles(input)) {
        try {
            const std::vector<puzzles::Puzzle> again = puzzles::readPuzzles(puzzle.source);
            if (again.size() != 1 || again[0].source != puzzle.source) std::abort();
        } catch (const std::invalid_argument&) {
            std::abort();
        }
        if (!common::toUtf8(puzzle.title + puzzle.author + puzzle.text, "UTF-8")) std::abort();
    }
}

void playOwnPuzzle(const std::optional<puzzles::Puzzle>& puzzle) {
    if (!puzzle) return;
    const std::string text = ownTextOf(*puzzle);
    if (text.size() < 1000 && ownTextOf(*puzzles::readOwnPuzzle(text)) != text) std::abort();
    const puzzles::Settled settled = settledAtStart(*puzzle);
    const auto hint = hintFor(*puzzle, settled, 0);
    if (hint && (hint->truth == Known::Mine) != puzzle->cells[hint->cell].isMine) std::abort();
    rulingOn(*puzzle, settled, 0, Known::Safe);
    ratingOf(*puzzle);
}

/// Also as a code whose check fits, or little would get past it.
void findPuzzleCodeAgain(std::string_view input) {
    std::string code = "PZ";
    for (const unsigned char byte : input.substr(0, input.size() < 18 ? 10 : 18)) code += kCodeSymbols[byte % 32];
    std::size_t check = 0;
    for (const char symbol : code + "000") check = (32 * check + kCodeSymbols.find(symbol)) % 32749;
    code += {kCodeSymbols[check >> 10], kCodeSymbols[check >> 5 & 31], kCodeSymbols[check & 31]};
    for (const std::string_view message : {input, std::string_view(code)}) {
        const auto recipe = puzzles::findPuzzleCode(message);
        if (recipe && puzzles::findPuzzleCode(codeOf(*recipe)) != recipe) std::abort();
    }
}

void parseSharing(std::string_view parser, std::string_view input) {
    if (parser == "message") shareAgain(findBoardIn(input));
    if (parser == "code") shareAgain(readCode(resealedCode(input)));
    if (parser == "puzzle") playOwnPuzzle(puzzles::readOwnPuzzle(input));
    if (parser == "recipe") findPuzzleCodeAgain(input);
    if (parser == "date") dailySetupOf({parseDay(input), kExpert});
    if (parser == "evfs") {
        for (const SetMember& member : readEvfs(input).members) readEvf(member.evf);
    }
    if (parser == "pack") {
        const std::size_t text = std::min(input.find(kReplayName), input.size());
        const std::size_t end = std::min(input.find('\0', text), input.size());
        if (const auto kept = unpacked(resealedGame(input.substr(text, end - text)) + std::string(input.substr(end))))
            figuresOf(replayOf(kept->attempt, kept->date));
    }
    if (parser == "imports") readImports(input);
    if (parser == "training") {
        Database library = emptyLibraryInMemory();
        readTraining(resealedLines(input), library);
        progressOf(library);
    }
}

void parse(std::string_view parser, std::string_view input) {
    parseSharing(parser, input);
    if (parser == "avf") exercise(interpret(readAvf(input), ReplayFormat::Avf));
    if (parser == "rmv") exercise(interpret(readRmv(input), ReplayFormat::Rmv));
    if (parser == "evf") exercise(interpret(readEvf(input), ReplayFormat::Evf));
    if (parser == "mvf") exercise(interpret(readMvf(input), ReplayFormat::Mvf));
    if (parser == "mbf") exercise(interpret(readMbf(input), ReplayFormat::Mbf));
    if (parser == "rawvf") exercise(decodeReplay(input, "a.rawvf", {}).replay);
    if (parser == "replay") exercise(decodeReplay(resealedGame(input), "", {}).replay);
    if (parser == "save") saveAgain(decodeGame(resealedGame(input), GameFileKind::Save).attempt);
    if (parser == "settings")
        kSettingsFormat.withChanges(input, kSettingsFormat.parse(input).settings, {kBeginner, {}, "a#b"});
    if (parser == "history") {  // and the clock file, which is made of the same fields
        Database library = emptyLibraryInMemory();
        readHistory(resealedLines(input), library);
        statisticsOf(library, Scope::Here);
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
    if (parser == "hexcells" || parser == "tametsi") readLevelsAgain(input);
    parseBoardText(parser, input);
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
