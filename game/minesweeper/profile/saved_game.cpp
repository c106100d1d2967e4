#include "game/minesweeper/profile/saved_game.hpp"

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kSaveName = "minesweeper-save";
constexpr int kSaveVersion = 1;
constexpr std::string_view kNoMines = "unlaid";

constexpr std::array<engine::Named<bool>, 2> kRecordedNames{{{false, "unrecorded"}, {true, "recorded"}}};

Attempt readAttempt(FieldReader& in) {
    in.expect("game");
    const auto id = in.number<GameId>();
    const bool practice = in.named(kPracticeNames);
    const bool recorded = in.named(kRecordedNames);
    in.expect("setup");
    const Setup setup = in.setup();
    in.expect("clicks");
    const Clicks clicks = in.clicks();
    in.expect("time");
    const engine::Millis elapsed = in.time();
    in.expect("mines");
    Board board = in.takes(kNoMines) ? Board(setup) : Board(setup, in.minefield(setup.board));
    Tape tape = in.tape(setup.board.size());
    std::vector<TimedMove> moves;
    while (!in.atEnd()) moves.push_back({{in.named(kActionNames), {in.number<int>(), in.number<int>()}}, in.time()});
    return {id, Game(std::move(board), std::move(moves), clicks, elapsed), practice, recorded, std::move(tape)};
}

}  // namespace

std::string encodeSave(const Attempt& attempt) {
    const Game& game = attempt.game;
    const auto& field = game.board().field();
    std::string text = concat("game ", attempt.id, ' ', nameOf(kPracticeNames, attempt.practice), ' ',
                              nameOf(kRecordedNames, attempt.recorded), "\nsetup ", fieldsOf(game.board().setup()),
                              "\nclicks ", fieldsOf(game.clicks()), "\ntime ", game.clock().elapsed({}).count(),
                              "\nmines ", field ? field->bits() : std::string(kNoMines), '\n', linesOf(attempt.tape));
    for (const auto& [move, at] : game.moves()) {
        text += concat(nameOf(kActionNames, move.action), ' ', move.cell.x, ' ', move.cell.y, ' ', at.count(), '\n');
    }
    return common::sealed(kSaveName, kSaveVersion, text);
}

Attempt decodeSave(std::string_view file) {
    const std::string body = common::unsealed(file, kSaveName, kSaveVersion);
    try {
        FieldReader in(body);
        return readAttempt(in);
    } catch (const std::invalid_argument& error) {
        throw common::DamagedFile(error.what());
    }
}

}  // namespace mines
