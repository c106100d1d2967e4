#include "game/minesweeper/view/document.hpp"

#include "game/common/translation.hpp"
#include "game/minesweeper/profile/library/import_run.hpp"

namespace mines {
namespace {

Document documentWith(Input input, const std::string& name) {
    if (input.recipe) return {std::move(*input.recipe)};
    if (!input.puzzles.empty()) return {std::move(input.puzzles)};
    if (input.study) return {std::move(*input.study)};
    if (input.board) return {std::move(*input.board)};
    return {OpenedReplay{std::move(input.replay->replay), name}, std::move(input.replay->caveat)};
}

}  // namespace

Document openDocument(const std::string& name, const NameEncoding& encoding) {
    const common::Path path = name == "-" ? "stdin" : name;
    if (std::error_code ignored; isCollection(path) && exists(path, ignored)) return {Collection{path}};
    return documentWith(loadInput(name, encoding), path.stem());
}

Document documentInText(std::string_view text) {
    try {
        return documentWith(decodeInput(text, "", "UTF-8"), "pasted");
    } catch (const UnknownText&) {
        throw std::runtime_error(common::tr("There is no board code, board, position or replay in that text."));
    } catch (const std::exception& error) {
        throw std::runtime_error(common::tr("That can't be opened: {cause}", {{"cause", error.what()}}));
    }
}

}  // namespace mines
