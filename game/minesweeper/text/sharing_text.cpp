#include "game/minesweeper/text/sharing_text.hpp"

#include <array>

#include "game/minesweeper/replay/sharing/board_code.hpp"

namespace mines {

std::string shareLineOf(const SharedBoard& board, std::string_view day, const Duel& duel) {
    const bool hasRules = board.source != SharedBoard::Source::MinesOnly;
    const common::Placeholder game{
        "game", common::facts({day.empty() ? "" : tr("Daily board of {date}", {{"date", day}}),
                               titleOf(board.setup.board), hasRules ? titleOf(board.setup.rules) : ""})};
    const common::Placeholder code{"code", codeOf(board)};
    const common::Placeholder time{"time", durationText(duel.mine.value_or(engine::Millis{}))};
    if (!duel.theirs) {
        return duel.mine ? tr("Beat {time} on this Minesweeper board ({game}): {code}", {time, game, code})
                         : tr("Try this Minesweeper board ({game}): {code}", {game, code});
    }
    const common::Placeholder theirs{"theirs", durationText(*duel.theirs)};
    if (!duel.mine)
        return tr("You win, with {theirs}: I hit a mine on your Minesweeper board ({game}).", {theirs, game});
    const engine::Millis gap = gapAsShown(*duel.mine, *duel.theirs);
    if (gap.count() > 0)
        return tr("You win, with {theirs}: I took {time} on your Minesweeper board ({game}).", {theirs, time, game});
    if (gap.count() == 0) return tr("A tie: I took {time} too on your Minesweeper board ({game}).", {time, game});
    // Translators: {time} must come after {theirs}, and before {code}. The game reads it back as the time to beat.
    return tr("I beat your {theirs} with {time} on this Minesweeper board ({game}): {code}",
              {theirs, time, game, code});
}

std::string titleOf(std::chrono::year_month month) {
    constexpr std::array kMonths{trLater("January {year}"), trLater("February {year}"), trLater("March {year}"),
                                 trLater("April {year}"),   trLater("May {year}"),      trLater("June {year}"),
                                 trLater("July {year}"),    trLater("August {year}"),   trLater("September {year}"),
                                 trLater("October {year}"), trLater("November {year}"), trLater("December {year}")};
    return tr(kMonths[unsigned{month.month()} - 1], {{"year", int{month.year()}}});
}

std::string shortTitleOf(std::chrono::weekday day) {
    constexpr std::array kDays{trLater("Mon"), trLater("Tue"), trLater("Wed"), trLater("Thu"),
                               trLater("Fri"), trLater("Sat"), trLater("Sun")};
    return tr(kDays[day.iso_encoding() - 1]);
}

std::string explanationOf(const DailyResult& result) {
    switch (result.ending) {
        case DailyResult::Ending::Unfinished: return tr("Begun");
        case DailyResult::Ending::Won: return durationText(result.time);
        case DailyResult::Ending::Helped: return tr("With help");
        case DailyResult::Ending::GivenUp: return tr("Given up");
        case DailyResult::Ending::Lost: return tr("Lost");
    }
    return {};
}

std::string commentOn(const Par& par, int clicks) {
    if (!par.perfectGame)
        return trn("{n} click; the fewest is about {zini}", "{n} clicks; the fewest is about {zini}", clicks,
                   {{"zini", par.zini}});
    const auto more = clicks - std::ssize(*par.perfectGame);
    if (more <= 0) return trn("{n} click: none to spare", "{n} clicks: none to spare", clicks);
    return trn("{n} click, {more} over the fewest", "{n} clicks, {more} over the fewest", clicks, {{"more", more}});
}

}  // namespace mines
