#include "game/minesweeper/text/sharing_text.hpp"

#include <array>

#include "game/minesweeper/replay/sharing/board_code.hpp"

namespace mines {

std::string shareLineOf(const SharedBoard& board, std::string_view day, std::optional<engine::Millis> timeToBeat) {
    const bool hasRules = board.source != SharedBoard::Source::MinesOnly;
    const common::Placeholder game{
        "game", common::facts({day.empty() ? "" : tr("Daily board of {date}", {{"date", day}}),
                               titleOf(board.setup.board), hasRules ? titleOf(board.setup.rules) : ""})};
    const common::Placeholder code{"code", codeOf(board)};
    if (!timeToBeat) return tr("Try this Minesweeper board ({game}): {code}", {game, code});
    return tr("Beat {time} on this Minesweeper board ({game}): {code}",
              {{"time", durationText(*timeToBeat)}, game, code});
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
    const common::Placeholder time{"time", durationText(result.time)};
    switch (result.ending) {
        case DailyResult::Ending::Unfinished: return tr("Begun, but not finished");
        case DailyResult::Ending::Won: return tr("Won in {time}", {time});
        case DailyResult::Ending::Helped: return tr("Cleared with help");
        case DailyResult::Ending::GivenUp: return tr("Given up");
        case DailyResult::Ending::Lost: return tr("Lost after {time}", {time});
    }
    return {};
}

std::string commentOn(const Par& par, int clicks) {
    if (!par.perfectGame)
        return trn("{n} click; ZiNi's estimate is {zini}", "{n} clicks; ZiNi's estimate is {zini}", clicks,
                   {{"zini", par.zini}});
    const auto more = clicks - std::ssize(*par.perfectGame);
    if (more <= 0) return trn("{n} click: none to spare", "{n} clicks: none to spare", clicks);
    return trn("{n} click, {more} over the fewest", "{n} clicks, {more} over the fewest", clicks, {{"more", more}});
}

}  // namespace mines
