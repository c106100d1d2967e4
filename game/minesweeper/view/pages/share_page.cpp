#include "game/minesweeper/view/pages/share_page.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/text/sharing_text.hpp"

namespace mines {
namespace {

using engine::Rect;

/// For showing. Codes are ASCII.
std::string beginningOfCode(const std::string& code) {
    constexpr std::size_t kLongest = 35;
    return code.size() <= kLongest ? code : code.substr(0, kLongest - 6) + "…";
}

struct ShareLayout {
    ShareLayout(Rect room, const common::Scale& u) {
        buttons = u.upright() ? common::gridOf(room.cutBottom(u(160)), {1, 3}, u(8))
                              : common::gridOf(room.cutBottom(u(48)), {3, 1}, u(8));
        room.cutBottom(u(10));
        const auto halves = common::gridOf(room, {1, 2}, u(10));
        code = halves[0];
        copied = halves[1];
    }

    Rect code;
    Rect copied;
    std::vector<Rect> buttons;
};

void drawReach(engine::Canvas& canvas, const common::Style& style, Rect area, engine::ClipboardReach reach) {
    const auto& [palette, u] = style;
    if (reach == engine::ClipboardReach::Desktop) {
        drawIcon(canvas, style, common::Icon::Tick, area.cutLeft(u(26)), palette.good);
        drawParagraph(canvas, tr("Copied. Paste it before you quit the game."), area,
                      {u(15), palette.good, engine::Weight::Bold});
    } else {
        drawParagraph(canvas, tr("Other programs can't paste this: there is no clipboard here."), area,
                      {u(15), palette.warning, engine::Weight::Bold});
    }
}

class SharePage {
public:
    SharePage(const SharedBoard& board, std::optional<engine::Millis> timeToBeat, const ScreenContext& context)
        : context_(&context), code_(codeOf(board)), ptt_(pttCodeOf(board.field)) {
        const auto day = dayOfDaily(board.setup);
        line_ = shareLineOf(board, day ? notationOf(*day) : "", timeToBeat);
        copy(line_);
    }

    common::MenuPage operator()() {
        constexpr std::size_t kLongestShown = 260;
        const bool isShort = beginningOfCode(code_) == code_;
        const std::string advice =
            isShort ? tr("Read it out or send it. It holds the board, its rules and any safe start.")
                    : tr("This code lists every mine, so it is too long to read out. Send it instead.");
        const std::string copied =
            copied_.size() <= kLongestShown ? copied_ : trn("{n} character", "{n} characters", std::ssize(copied_));
        const auto panel = [advice, copied, reach = reach_, code = beginningOfCode(code_)](
                               engine::Canvas& canvas, const common::Style& style, Rect room) {
            const auto& [palette, u] = style;
            const ShareLayout places(room, u);
            drawPanel(canvas, style, places.code);
            Rect inside = places.code.centred({places.code.w - u(28), u(120)});
            drawParagraph(canvas, advice, inside.cutBottom(u(44)),
                          {u(14), palette.muted, engine::Weight::Regular, engine::Align::Centre});
            drawText(canvas, code, inside,
                     {u(u.upright() ? 26 : 42), palette.accent, engine::Weight::Bold, engine::Align::Centre});
            drawPanel(canvas, style, places.copied);
            inside = places.copied.inset(u(16), u(10));
            drawReach(canvas, style, inside.cutTop(u(u.upright() ? 44 : 28)), reach);
            drawParagraph(canvas, tr("If you started the game from a terminal, it is printed there too."),
                          inside.cutBottom(u(u.upright() ? 40 : 22)), {u(14), palette.muted});
            drawParagraph(canvas, withBreaks(copied), inside, {u(17), palette.text});
        };
        return {.title = trLater("Share"),
                .columns = {{common::mainItem(tr("Copy the message"), [this] { copy(line_); }),
                             common::buttonItem(tr("Copy the code alone"), [this] { copy(code_); }),
                             common::buttonItem(tr("Copy as a PTT code"), [this] { copy(ptt_); })}},
                .note = tr("Your friend pastes it into the game with Ctrl+V."),
                .panel = panel,
                .arrange = [](Rect room, const common::Scale& u) { return ShareLayout(room, u).buttons; }};
    }

private:
    /// A long code has no spaces at which its lines could break.
    static std::string withBreaks(std::string_view text) {
        constexpr int kLongestRun = 36;
        std::string broken;
        int run = 0;
        for (const char letter : text) {
            run = letter > ' ' && letter <= '~' ? run + 1 : 0;
            broken += letter;
            if (run > 0 && run % kLongestRun == 0) broken += ' ';
        }
        return broken;
    }

    void copy(const std::string& text) {
        copied_ = text;
        reach_ = context_->shell.copyText(text);
        context_->output(text);
    }

    const ScreenContext* context_;
    std::string code_;
    std::string ptt_;
    std::string line_;
    std::string copied_;
    engine::ClipboardReach reach_ = engine::ClipboardReach::Desktop;
};

}  // namespace

void share(common::Menu& menu, const SharedBoard& board, std::optional<engine::Millis> timeToBeat,
           const ScreenContext& context) {
    context.log("share: code=" + codeOf(board));
    menu.open(SharePage(board, timeToBeat, context));
}

std::optional<std::string> playBoardIn(std::string_view text, Navigation& navigation) {
    std::optional<SharedBoard> board;
    try {
        board = findBoardIn(text);
    } catch (const std::invalid_argument& error) {
        return tr("That board can't be opened: {cause}", {{"cause", error.what()}});
    }
    if (!board) return tr("There is no board code in that text.");
    navigation.playShared(*board);
    return std::nullopt;
}

void pasteBoard(const ScreenContext& context) {
    const std::string text = context.shell.copiedText();
    const auto problem = text.empty() ? tr("Nothing has been copied.") : playBoardIn(text, context.navigation);
    if (problem) context.profile.interrupt(*problem);
}

}  // namespace mines
