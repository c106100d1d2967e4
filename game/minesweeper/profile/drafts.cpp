#include "game/minesweeper/profile/drafts.hpp"

#include "engine/core/strings.hpp"
#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

template <class Read>
auto readDraft(std::string_view file, std::string_view name, Read read) {
    try {
        return read(common::unsealedUpTo(file, name, kDraftVersion).body);
    } catch (const std::invalid_argument& error) {
        throw common::DamagedFile(error.what());
    }
}

}  // namespace

std::string encodeDraft(const Study& study) {
    return common::sealed(kStudyName, kDraftVersion, writeMine(study.position, study.note));
}

std::string encodeDraft(const HandBoard& board) {
    const std::string start = board.start ? engine::concat(board.start->x, ',', board.start->y) : "-";
    return common::sealed(kHandBoardName, kDraftVersion, engine::concat(start, '\n', writeStarGrid(board.field)));
}

Study decodeStudy(std::string_view file) {
    return readDraft(file, kStudyName, [](std::string_view body) {
        BoardText text = readMine(body);
        return Study{.position = std::move(*text.position), .note = std::move(text.note)};
    });
}

HandBoard decodeHandBoard(std::string_view file) {
    return readDraft(file, kHandBoardName, [](std::string_view body) {
        const std::string_view start = body.substr(0, body.find('\n'));
        HandBoard board{*readStarGrid(body.substr(start.size())).field};
        if (start != "-") board.start = parseCell(start);
        if (!board.field.size().contains(board.start.value_or(Cell{})))
            throw std::invalid_argument("its start is off the board");
        return board;
    });
}

}  // namespace mines
