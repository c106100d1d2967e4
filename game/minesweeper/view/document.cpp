#include "game/minesweeper/view/document.hpp"

#include <utility>

#include "game/minesweeper/profile/position_file.hpp"

namespace mines {

Document openDocument(const std::string& name, const NameEncoding& encoding) {
    const common::Path path = name == "-" ? "stdin" : name;
    return common::namingFile(path, [&]() -> Document {
        const std::string file = readInput(name, kLargestReplay);
        if (isPositionFile(file, path)) {
            auto [position, odds, note] = decodePosition(file);
            auto hint = findHint(position, engine::Rect::of({}, position.cells.size()).centre());
            return {Study{path.filename(), std::move(note), std::move(position), std::move(odds), std::move(hint)}};
        }
        auto [replay, caveat] = decodeReplay(file, path, encoding);
        if (!replay.date) replay.date = dateOfFile(name);
        return {OpenedReplay{std::move(replay), path.stem()}, std::move(caveat)};
    });
}

}  // namespace mines
