#include "game/minesweeper/view/pages/open_page.hpp"

#include "game/minesweeper/puzzle/code.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;

/// How a kind of code is typed.
struct CodeForm {
    std::size_t shortest;
    std::size_t longest;
    std::size_t groupLength;
    std::optional<std::string> (*problemWith)(std::string_view typed);
};

CodeForm formOf(std::string_view typed) {
    constexpr std::size_t kDealtBoardOfAnySize = 30;
    if (typed.starts_with(puzzles::kPuzzlePrefix))
        return {puzzles::kShortPuzzleCode, puzzles::kLongPuzzleCode, puzzles::kPuzzleGroupLength,
                puzzles::problemWithPuzzleCode};
    return {kShortCodeLength, kDealtBoardOfAnySize, kCodeGroupLength, problemWithCode};
}

std::optional<std::string> problemWithTyped(std::string_view typed) {
    return formOf(typed).problemWith(typed);
}

/// A place for each symbol, and a bar under the next.
void drawTypedCode(engine::Canvas& canvas, const common::Style& style, Rect area, const std::string& typed) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    const CodeForm form = formOf(typed);
    const std::size_t places = typed.size() > form.shortest ? form.longest : form.shortest;
    const std::string text = inGroups(typed + std::string(places - typed.size(), ' '), form.groupLength);
    const auto slots = common::gridOf(area.inset(u(12), u(9)), {static_cast<int>(text.size()), 1}, u(2));
    for (std::size_t index = 0; index < text.size(); ++index) {
        Rect slot = slots[index];
        if (text[index] == ' ') {
            canvas.fill(slot.cutBottom(u(3)), index == text.find(' ') ? palette.accent : palette.muted.faded(0.3F));
        } else {
            const engine::Unspoken unspoken(text[index] == '-' ? canvas.transcript() : nullptr);
            drawText(canvas, text.substr(index, 1), slot,
                     {std::min(u(30), slot.w), text[index] == '-' ? palette.muted : palette.text, engine::Weight::Bold,
                      engine::Align::Centre});
        }
    }
}

}  // namespace

void OpenBoardPage::type(char symbol) {
    const CodeForm form = formOf(typed_);
    if (typed_.size() < form.longest) typed_ += symbol;
    const bool isWhole = typed_.size() == form.shortest || typed_.size() == form.longest;
    problem_ = isWhole && problemWithTyped(typed_) ? tr("That isn't a code yet. Look for a typing slip.") : "";
}

void OpenBoardPage::erase() {
    if (!typed_.empty()) typed_.pop_back();
    problem_.clear();
}

void OpenBoardPage::play() {
    if (const auto fault = problemWithTyped(typed_)) {
        problem_ = tr("That can't be opened: {cause}", {{"cause", *fault}});
        return;
    }
    try {
        navigation_.open(documentInText(typed_));
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
    }
}

bool OpenBoardPage::takeKey(const engine::KeyEvent& event) {
    if (event.modifier == engine::Modifier::Control || event.modifier == engine::Modifier::Alt) return false;
    if (event.key >= SDLK_a && event.key <= SDLK_z) {
        type(static_cast<char>('A' + event.key - SDLK_a));
    } else if (event.key >= SDLK_0 && event.key <= SDLK_9) {
        type(static_cast<char>(event.key));
    } else if (event.key == SDLK_BACKSPACE) {
        erase();
    } else if (event.key == SDLK_RETURN && !problemWithTyped(typed_)) {
        play();
    } else {
        return event.key == SDLK_MINUS || event.key == SDLK_SPACE;
    }
    return true;
}

void OpenBoardPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("Open a board"));
    page.paint(room.cutTop(u(64)), [this](engine::Canvas& canvas, const common::Style& style, Rect area) {
        drawTypedCode(canvas, style, area, typed_);
    });
    page.paragraph(
        room.cutTop(u(u.upright() ? 56 : 36)),
        problem_.empty() ? tr("Type a code, or paste a message, a board, a position or a replay.") : problem_,
        {u(14), problem_.empty() ? page.palette.muted : page.palette.bad, engine::Weight::Regular,
         engine::Align::Centre});
    const Rect foot = room.cutBottom(u(u.upright() ? 104 : 48));
    room.cutBottom(u(12));
    std::vector<common::MenuItem> symbols;
    for (const char symbol : kCodeSymbols)
        symbols.push_back(common::buttonItem({symbol}, [this, symbol] { type(symbol); }));
    page.addGrid(room, u.upright() ? engine::Size{4, 8} : engine::Size{8, 4}, u(6), symbols);
    page.addGrid(foot, u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, u(6),
                 {common::buttonItem(tr("Browse for a file"), [this] { navigation_.show(PageName::FilesToOpen); }),
                  commandItem(gameKeys().faceOf(Command::Paste), [this] { navigation_.paste(); }),
                  common::buttonItem(
                      tr("Delete"), [this] { erase(); }, !typed_.empty()),
                  common::mainItem(
                      tr("Play"), [this] { play(); }, !typed_.empty())});
}

}  // namespace mines
