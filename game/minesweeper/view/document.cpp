#include "game/minesweeper/view/document.hpp"

#include <utility>

#include "game/minesweeper/profile/board_source.hpp"
#include "game/minesweeper/profile/library/import_run.hpp"
#include "game/minesweeper/profile/position_file.hpp"

namespace mines {

Document openDocument(const std::string& name, const NameEncoding& encoding) {
    const common::Path path = name == "-" ? "stdin" : name;
    if (std::error_code ignored; isCollection(path) && exists(path, ignored)) return {Collection{path}};
    return common::namingFile(path, [&]() -> Document {
        const std::string file = readInput(name, kLargestReplay);
        if (isPositionFile(file, path)) {
            auto [position, odds, note] = decodePosition(file);
            auto hint = findHint(position, engine::Rect::of({}, position.cells.size()).centre());
            return {Study{path.filename(), std::move(note), std::move(position), std::move(odds), std::move(hint)}};
        }
        std::optional<LoadedReplay> loaded;
        try {
            loaded = decodeReplay(file, path, encoding);
        } catch (const std::runtime_error&) {
            if (auto board = formatOf(path) ? std::nullopt : boardInTextFile(file)) return {std::move(*board)};
            throw;
        }
        Replay& replay = loaded->replay;
        if (replay.format == ReplayFormat::Mbf) return {sharedBoardOf(*replay.log.field)};
        if (!replay.date) replay.date = dateOfFile(name);
        return {OpenedReplay{std::move(replay), path.stem()}, std::move(loaded->caveat)};
    });
}

SharedBoard boardInMessage(std::string_view text) {
    try {
        if (auto board = findBoardIn(text)) return std::move(*board);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(common::tr("That board can't be opened: {cause}", {{"cause", error.what()}}));
    }
    throw std::runtime_error(common::tr("There is no board code in that text."));
}

}  // namespace mines
