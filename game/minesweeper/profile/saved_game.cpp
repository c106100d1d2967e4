#include "game/minesweeper/profile/saved_game.hpp"

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kSaveName = "minesweeper-save";
constexpr int kSaveVersion = 1;
constexpr std::string_view kNoMines = "unlaid";

constexpr std::array<engine::Named<Action>, 3> kActionNames{
    {{Action::Open, "open"}, {Action::Mark, "mark"}, {Action::Chord, "chord"}}};
constexpr std::array<engine::Named<bool>, 2> kRecordedNames{{{false, "unrecorded"}, {true, "recorded"}}};

Board boardFrom(const Setup& setup, std::string_view bits) {
    if (bits == kNoMines) return Board(setup);
    std::vector<Cell> mines;
    for (int i = 0; i < std::ssize(bits); ++i) {
        if (bits[i] == '1') mines.push_back({i % setup.board.width, i / setup.board.width});
    }
    if (std::ssize(bits) != setup.board.size().area() || std::ssize(mines) != setup.board.mines) {
        throw std::invalid_argument("the mines don't fit the board");
    }
    return {setup, Minefield(setup.board.size(), mines)};
}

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
    Board board = boardFrom(setup, in.word());
    std::vector<TimedMove> moves;
    while (!in.atEnd()) moves.push_back({{in.named(kActionNames), {in.number<int>(), in.number<int>()}}, in.time()});
    return {id, Game(std::move(board), std::move(moves), clicks, elapsed), practice, recorded};
}

}  // namespace

std::string encodeSave(const Attempt& attempt) {
    const Game& game = attempt.game;
    const auto& field = game.board().field();
    std::string text =
        concat(kSaveName, ' ', kSaveVersion, "\ngame ", attempt.id, ' ', nameOf(kPracticeNames, attempt.practice), ' ',
               nameOf(kRecordedNames, attempt.recorded), "\nsetup ", fieldsOf(game.board().setup()), "\nclicks ",
               fieldsOf(game.clicks()), "\ntime ", game.clock().elapsed({}).count(), "\nmines ",
               field ? field->bits() : std::string(kNoMines), '\n');
    for (const auto& [move, at] : game.moves()) {
        text += concat(nameOf(kActionNames, move.action), ' ', move.cell.x, ' ', move.cell.y, ' ', at.count(), '\n');
    }
    return concat(text, "end ", common::checksum(text), '\n');
}

Attempt decodeSave(std::string_view file) {
    const std::string plain = common::plainText(file);
    const std::string_view text = engine::trimmed(plain);
    const auto headerEnd = text.find('\n');
    common::checkHeader(text.substr(0, headerEnd), kSaveName, kSaveVersion);
    const std::string_view body = text.substr(0, text.rfind('\n') + 1);
    if (text.substr(body.size()) != "end " + common::checksum(body))
        throw common::DamagedFile("it is cut off or altered");
    try {
        FieldReader in(body.substr(headerEnd + 1));
        return readAttempt(in);
    } catch (const std::invalid_argument& error) {
        throw common::DamagedFile(error.what());
    }
}

}  // namespace mines
