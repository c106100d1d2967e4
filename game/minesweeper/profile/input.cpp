#include "game/minesweeper/profile/input.hpp"

#include <fcntl.h>

#include "game/common/storage/encoding.hpp"
#include "game/common/storage/names.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/puzzle/code.hpp"
#include "game/minesweeper/puzzle/formats/levels.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"

namespace mines {
namespace {

/// Nothing if it isn't text.
std::optional<std::string> textIn(std::string_view bytes) {
    try {
        return common::withPlainSpaces(common::plainText(bytes));
    } catch (const common::DamagedFile&) {
        return std::nullopt;
    }
}

Input inputOf(BoardText text, const common::Path& name) {
    Input input;
    if (text.field) {
        const auto problem = text.field->spec().problem();
        if (problem && !text.position) throw std::invalid_argument(*problem);
        if (!problem) input.board = sharedBoardOf(*text.field);
    }
    if (text.position && (!input.board || std::ranges::any_of(text.position->cells.values(), isNumber))) {
        input.study = {.position = std::move(*text.position),
                       .name = common::readableName(name.filename().string()),
                       .note = common::readableName(text.note),
                       .field = std::move(text.field),
                       .lacksTotal = text.lacksTotal};
    }
    return input;
}

Input inputOf(LoadedReplay loaded) {
    if (loaded.replay.format == ReplayFormat::Mbf) return {.board = sharedBoardOf(*loaded.replay.log.field)};
    return {.replay = std::move(loaded)};
}

std::string complaintOfBinaryLevel(std::string_view bytes) {
    const bool isCrossword = bytes.find("ACROSS&DOWN") != std::string_view::npos;
    return isCrossword ? "it is a crossword, and no level of Tametsi" : "it isn't text, as a level would be";
}

/// Nothing if it is like no puzzle, position, board or code.
std::optional<Input> inputInText(const std::string& text, const common::Path& name) {
    if (text.size() > kLongestMessage) throw std::invalid_argument("the text is longer than 1 MiB");
    auto levels = puzzles::readPuzzles(common::toUtf8(text, common::likelyEncodingOf(text)).value_or(text));
    if (!levels.empty()) return Input{.puzzles = std::move(levels)};
    if (auto read = readBoardText(text)) return inputOf(std::move(*read), name);
    if (auto position = findMineIn(text)) return inputOf(std::move(*position), name);
    try {
        if (auto recipe = puzzles::findPuzzleCode(text)) return Input{.recipe = std::move(recipe)};
    } catch (const std::invalid_argument&) {
        if (!findBoardIn(text)) throw;  // or else some word beside a board's code only looked like a puzzle's
    }
    if (auto board = findBoardIn(text)) return Input{.board = std::move(board)};
    return std::nullopt;
}

}  // namespace

bool hasInputEnding(const common::Path& name) {
    const std::string ending = engine::lowerCase(name.extension().string());
    return formatOf(name) || ending == ".mine" || ending == ".board" || ending == ".hexcells" || ending == ".puz";
}

void refusePuzzles(const Input& input) {
    if (input.puzzles.size() > 1)
        throw std::runtime_error(
            engine::concat("it holds ", input.puzzles.size(), " puzzles; minesweeper puzzles describes them"));
    if (input.recipe || !input.puzzles.empty())
        throw std::runtime_error(
            engine::concat("it is a puzzle", input.recipe ? "'s code" : "", "; minesweeper puzzles describes it"));
}

Input decodeInput(std::string_view bytes, const common::Path& name, const NameEncoding& encoding) {
    try {
        return inputOf(decodeReplay(bytes, name, encoding));
    } catch (const std::runtime_error&) {
        const std::string ending = engine::lowerCase(name.extension().string());
        const auto text = isSignedAsReplay(bytes) ? std::nullopt : textIn(bytes);
        if (!text && (ending == ".puz" || ending == ".hexcells"))
            throw std::runtime_error(complaintOfBinaryLevel(bytes));
        if (!text || (formatOf(name) && !readBoardText(*text))) throw;
        if (auto input = inputInText(*text, name)) return std::move(*input);
        if (ending == ".puz") throw std::runtime_error("it is no level of Tametsi: it has no <PUZZLE>");
        if (ending == ".hexcells") throw std::runtime_error("it lacks the line 'Hexcells level v1'");
        if (ending == ".mine") return inputOf(readMine(*text), name);
        if (ending == ".board") return inputOf(readMetasweeperBoard(*text), name);
        throw UnknownText();
    }
}

Input loadInput(const std::string& argument, const NameEncoding& encoding) {
    const bool isStdin = argument == "-";
    return common::namingFile(isStdin ? "stdin" : argument, [&] {
        if (isStdin) return decodeInput(common::File::standardInput().readRest(kLargestReplay), "", encoding);
        if (std::error_code ignored; !std::filesystem::exists(argument, ignored) && !hasInputEnding(argument)) {
            if (auto input = inputInText(argument, "")) return std::move(*input);
            throw std::runtime_error("there is no such file, and no board code in it");
        }
        Input input = decodeInput(common::File(argument, O_RDONLY).readRest(kLargestReplay), argument, encoding);
        if (input.replay && !input.replay->replay.date) input.replay->replay.date = dateOfFile(argument);
        return input;
    });
}

}  // namespace mines
