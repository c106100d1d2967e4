#include "game/minesweeper/view/pages/share_page.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;

/// For showing. Codes are ASCII.
std::string beginningOfCode(const std::string& code) {
    constexpr std::size_t kLongest = 35;
    return code.size() <= kLongest ? code : code.substr(0, kLongest - 6) + "…";
}

void drawReach(engine::Canvas& canvas, const common::Style& style, Rect area, engine::ClipboardReach reach) {
    const auto& [palette, u] = style;
    const bool leaves = reach == engine::ClipboardReach::Desktop;
    if (leaves) drawIcon(canvas, style, common::Icon::Tick, area.cutLeft(u(26)), palette.good);
    drawParagraph(canvas, common::wordsFor(reach), area,
                  {u(15), leaves ? palette.good : palette.warning, engine::Weight::Bold});
}

/// A long code has no spaces at which its lines could break.
std::string withBreaks(std::string_view text) {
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

}  // namespace

SharePage::SharePage(const SharedBoard& board, const Duel& duel, common::Shell& shell, engine::Log output)
    : shell_(shell), output_(std::move(output)), code_(codeOf(board)), ptt_(pttCodeOf(board.field)) {
    const auto day = dayOfDaily(board.setup);
    line_ = shareLineOf(board, day ? notationOf(*day) : "", duel);
    copy(line_);
}

void SharePage::copy(const std::string& text) {
    copied_ = text;
    reach_ = shell_.copyText(text);
    output_(text);
}

void SharePage::layOut(common::PageLayout& page) {
    constexpr std::size_t kLongestShown = 260;
    const common::Scale& u = page.u;
    const common::Palette& palette = page.palette;
    const bool isOnlyWords = copied_ == line_ && line_.find(code_) == std::string::npos;
    Rect room = page.begin(trLater("Share"), isOnlyWords ? tr("Send this reply to your friend.")
                                                         : tr("Your friend pastes it into the game with Ctrl+V."));
    std::vector<common::MenuItem> buttons{common::mainItem(tr("Copy the message"), [this] { copy(line_); }),
                                          common::buttonItem(tr("Copy the code alone"), [this] { copy(code_); }),
                                          common::buttonItem(tr("Copy as a PTT code"), [this] { copy(ptt_); })};
    if (!position_.empty()) buttons.push_back(common::buttonItem(tr("Copy the position"), [this] { copyPosition(); }));
    const int count = static_cast<int>(buttons.size());
    page.addGrid(room.cutBottom(u(u.upright() ? 53 * count : 48)),
                 u.upright() ? engine::Size{1, count} : engine::Size{count, 1}, u(8), buttons);
    room.cutBottom(u(10));
    const auto halves = common::gridOf(room, {1, 2}, u(10));

    page.panel(halves[0]);
    Rect inside = halves[0].centred({room.w - u(28), u(120)});
    page.paragraph(inside.cutBottom(u(44)),
                   beginningOfCode(code_) == code_
                       ? tr("Read it out or send it. It gives your friend the same board and rules.")
                       : tr("This code lists every mine, so it is too long to read out. Send it instead."),
                   {u(14), palette.muted, engine::Weight::Regular, engine::Align::Centre});
    page.line(inside, beginningOfCode(code_),
              {u(u.upright() ? 26 : 42), palette.accent, engine::Weight::Bold, engine::Align::Centre});

    page.panel(halves[1]);
    inside = halves[1].inset(u(16), u(10));
    page.paint(inside.cutTop(u(u.upright() ? 44 : 28)), [this](engine::Canvas& canvas, const common::Style& style,
                                                               Rect area) { drawReach(canvas, style, area, reach_); });
    page.paragraph(inside.cutBottom(u(u.upright() ? 40 : 22)),
                   tr("If you started the game from a terminal, it is printed there too."), {u(14), palette.muted});
    std::string copied = copied_.size() <= kLongestShown ? withBreaks(copied_)
                                                         : trn("{n} character", "{n} characters", std::ssize(copied_));
    if (copied_ == position_) copied = tr("The position, without its hidden mines.");
    page.paragraph(inside, copied, {u(17), palette.text});
}

}  // namespace mines
