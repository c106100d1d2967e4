#include "game/minesweeper/view/pages/open_page.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/share_page.hpp"

namespace mines {
namespace {

using engine::Rect;

/// That of a dealt board of any size.
constexpr std::size_t kMostTyped = 30;

struct OpenBoardLayout {
    OpenBoardLayout(Rect room, const common::Scale& u) {
        const int gap = u(6);
        code = room.cutTop(u(64));
        words = room.cutTop(u(u.upright() ? 56 : 36));
        const auto actions = u.upright() ? common::gridOf(room.cutBottom(u(104)), {2, 2}, gap)
                                         : common::gridOf(room.cutBottom(u(48)), {4, 1}, gap);
        room.cutBottom(u(12));
        items = common::gridOf(room, u.upright() ? engine::Size{4, 8} : engine::Size{8, 4}, gap);
        common::append(items, actions);
    }

    Rect code;
    Rect words;
    std::vector<Rect> items;
};

/// A place for each symbol, and a bar under the next.
void drawTypedCode(engine::Canvas& canvas, const common::Style& style, Rect area, const std::string& typed) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    const std::size_t places = typed.size() > kShortCodeLength ? kMostTyped : kShortCodeLength;
    const std::string text = inGroups(typed + std::string(places - typed.size(), ' '));
    const auto slots = common::gridOf(area.inset(u(12), u(9)), {static_cast<int>(text.size()), 1}, u(2));
    for (std::size_t index = 0; index < text.size(); ++index) {
        Rect slot = slots[index];
        if (text[index] == ' ') {
            canvas.fill(slot.cutBottom(u(3)), index == text.find(' ') ? palette.accent : palette.muted.faded(0.3F));
        } else {
            drawText(canvas, text.substr(index, 1), slot,
                     {std::min(u(30), slot.w), text[index] == '-' ? palette.muted : palette.text, engine::Weight::Bold,
                      engine::Align::Centre});
        }
    }
}

}  // namespace

void OpenBoardPage::type(char symbol) {
    if (typed_.size() < kMostTyped) typed_ += symbol;
    const bool isWhole = typed_.size() == kShortCodeLength || typed_.size() == kMostTyped;
    problem_ = isWhole && problemWithCode(typed_) ? tr("That isn't a code yet. Look for a typing slip.") : "";
}

void OpenBoardPage::erase() {
    if (!typed_.empty()) typed_.pop_back();
    problem_.clear();
}

void OpenBoardPage::play() {
    if (const auto fault = problemWithCode(typed_)) {
        problem_ = tr("That board can't be opened: {cause}", {{"cause", *fault}});
    } else if (auto problem = playBoardIn(std::string(typed_), context_->navigation)) {
        problem_ = std::move(*problem);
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
    } else if (event.key == SDLK_RETURN && !problemWithCode(typed_)) {
        play();
    } else {
        return event.key == SDLK_MINUS || event.key == SDLK_SPACE;
    }
    return true;
}

common::MenuPage OpenBoardPage::operator()() {
    std::vector<common::MenuItem> items;
    for (const char symbol : kCodeSymbols)
        items.push_back(common::buttonItem({symbol}, [this, symbol] { type(symbol); }));
    items.push_back(common::buttonItem(tr("Browse for a file"), browse_));
    items.push_back({tr("Paste"), "",
                     common::ActionControl{[context = context_] { pasteBoard(*context); }, tr("Ctrl+V")},
                     common::ItemShape::Button});
    items.push_back(common::buttonItem(
        tr("Delete"), [this] { erase(); }, !typed_.empty()));
    items.push_back(common::mainItem(
        tr("Play"), [this] { play(); }, !typed_.empty()));
    const auto panel = [typed = typed_, problem = problem_](engine::Canvas& canvas, const common::Style& style,
                                                            Rect room) {
        const auto& [palette, u] = style;
        const OpenBoardLayout places(room, u);
        drawTypedCode(canvas, style, places.code, typed);
        drawParagraph(
            canvas, problem.empty() ? tr("Type a code, or paste a message, a PTT code or MBF in hex.") : problem,
            places.words,
            {u(14), problem.empty() ? palette.muted : palette.bad, engine::Weight::Regular, engine::Align::Centre});
    };
    return {.title = trLater("Open a board"),
            .columns = {items},
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return OpenBoardLayout(room, u).items; },
            .takeKey = [this](const engine::KeyEvent& event) { return takeKey(event); }};
}

}  // namespace mines
