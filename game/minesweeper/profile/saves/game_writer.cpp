#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "engine/core/overloaded.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/saves/cell_bits.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"

namespace mines {
namespace {

using engine::concat;

std::string openingLines(const Attempt& attempt) {
    const GameLog& log = attempt.game.log();
    std::string text = concat("game id=", attempt.id, ' ', namedFieldsOf(log.setup));
    if (log.start) text += concat(" start=", log.start->x, ',', log.start->y);
    text += '\n';
    return log.prepared ? concat(text, "prepared ", packCovers(*log.prepared), '\n') : text;
}

std::string gestureLine(const Gesture& gesture, engine::Millis at) {
    const auto& [move, clicks] = gesture;
    std::string line =
        move ? concat(nameOf(kActionNames, move->action), ' ', at.count(), ' ', move->cell.x, ' ', move->cell.y)
             : concat("miss ", at.count());
    if (clicks != (move ? Clicks::of(move->action) : Clicks{}))
        line += concat(" clicks=", clicks.left, ',', clicks.right, ',', clicks.chord);
    return line + '\n';
}

std::string stepLine(const Step& step) {
    return std::visit(
        engine::Overloaded{
            [&](const Gesture& gesture) { return gestureLine(gesture, step.at); },
            [&](MarkRules rules) { return concat("rules ", step.at.count(), ' ', namedFieldsOf(rules), '\n'); },
            [&](Undo) { return concat("undo ", step.at.count(), '\n'); },
            [&](const Redeal& redeal) {
                return concat("redeal ", step.at.count(), ' ', packMines(redeal.field), '\n');
            }},
        step.what);
}

std::string pathLine(const PointerPath& path, std::size_t first) {
    if (first == path.size()) return {};
    std::string line = "path";
    for (std::size_t index = first; index < path.size(); ++index) {
        const PointerSample before = index > 0 ? path[index - 1] : PointerSample{};
        const engine::Point moved = path[index].place - before.place;
        line += concat(' ', (path[index].at - before.at).count(), ' ', moved.x, ' ', moved.y);
    }
    return line + '\n';
}

std::string challengeFields(std::optional<Challenge> challenge) {
    return challenge ? concat(" to-beat=", challenge->time.count(), challenge->isVoid ? " void=yes" : "") : "";
}

std::string stateLine(const Attempt& attempt, engine::Millis elapsed) {
    const std::string kind = attempt.boardKind == BoardKind::Ordinary
                                 ? ""
                                 : concat(" board-kind=", nameOf(kBoardKindNames, attempt.boardKind));
    return concat("state time=", elapsed.count(), attempt.practice ? " practice=yes" : "",
                  attempt.recorded ? " recorded=yes" : "", attempt.shared ? " shared=yes" : "",
                  challengeFields(attempt.challenge), kind);
}

std::string batch(Bookmark& bookmark, const Attempt& attempt, const std::string& state, std::string_view closingWord) {
    const GameLog& log = attempt.game.log();
    std::string text = bookmark.checksum.empty() ? openingLines(attempt) : "";
    if (log.field && !bookmark.hasMines) text += concat("mines ", packMines(*log.field), '\n');
    for (const Step& step : std::span(log.steps).subspan(bookmark.steps)) text += stepLine(step);
    text += pathLine(attempt.path, bookmark.samples);
    if (state != bookmark.state) text += state + '\n';
    if (text.empty()) return text;

    bookmark = {.checksum = common::checksum(bookmark.checksum + text),
                .hasMines = log.field.has_value(),
                .steps = log.steps.size(),
                .samples = attempt.path.size(),
                .state = state};
    return concat(text, closingWord, ' ', bookmark.checksum, '\n');
}

}  // namespace

std::string headerOf(GameFileKind kind) {
    const std::string replay = concat(kReplayName, ' ', kGameFileVersion);
    std::string header = kind == GameFileKind::Save ? concat(kSaveName, ' ', kGameFileVersion) : replay;
    header.resize(replay.size(), ' ');
    return header + '\n';
}

std::string nextBatch(Bookmark& bookmark, const Attempt& attempt, engine::Millis elapsed) {
    return batch(bookmark, attempt, stateLine(attempt, elapsed), "sum");
}

std::string lastBatch(Bookmark& bookmark, const Attempt& attempt, std::chrono::sys_seconds date,
                      std::string_view player) {
    const std::string state = stateLine(attempt, attempt.game.clock().elapsed({}));
    const std::string name = player.empty() ? "" : " player=" + escapedWord(player);
    return batch(bookmark, attempt, concat(state, " date=", date.time_since_epoch().count(), name), "end");
}

}  // namespace mines
