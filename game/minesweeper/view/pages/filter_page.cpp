#include "game/minesweeper/view/pages/filter_page.hpp"

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using Period = std::optional<GameFilter::Period>;

// The names of each enum's values, in their order.
constexpr std::array kLevelChoices{trLater("Any"), trLater("Beginner"), trLater("Intermediate"), trLater("Expert"),
                                   trLater("Custom")};
constexpr std::array kRuleChoices{trLater("Any"),           trLater("Pure luck"), trLater("Safe start"),
                                  trLater("Opening start"), trLater("No-guess"),  trLater("Fair or strict"),
                                  trLater("Daily")};
constexpr std::array kResultChoices{trLater("Any"), trLater("Won"), trLater("Lost")};
constexpr std::array kFlagChoices{trLater("Any"), trLater("No flags"), trLater("With flags")};
constexpr std::array kSourceChoices{trLater("Any"), trLater("Played here"), trLater("Imported")};

template <class Enum>
common::MenuItem filterItem(std::string label, const FilterChoices& choices, Enum GameFilter::*field,
                            std::span<const char* const> names) {
    common::ChoiceControl choice{.chosen = static_cast<int>(choices.filter.*field),
                                 .choose = [choices, field](int index) {
                                     GameFilter filter = choices.filter;
                                     filter.*field = static_cast<Enum>(index);
                                     choices.set(filter);
                                 }};
    for (const char* name : names) choice.names.push_back(tr(name));
    return {std::move(label), "", choice};
}

std::string titleOfPeriod(const Period& period) {
    if (!period) return tr("Any");
    const auto length = (period->last - period->first).count() + 1;
    if (length == 1) return tr("Today");
    if (length < 365) return trn("Last {n} day", "Last {n} days", length);
    return std::to_string(int{std::chrono::year_month_day(period->first).year()});
}

common::MenuItem periodItem(const FilterChoices& choices) {
    std::vector<Period> periods{std::nullopt};
    for (const int days : {1, 7, 30, 90})
        periods.emplace_back(GameFilter::Period{today() - std::chrono::days{days - 1}, today()});
    for (const int year : choices.years)
        periods.emplace_back(GameFilter::Period{std::chrono::year{year} / 1 / 1, std::chrono::year{year} / 12 / 31});
    return {tr("Date"), "",
            common::choiceAmong<Period>(periods, choices.filter.period, titleOfPeriod, [choices](const Period& period) {
                GameFilter filter = choices.filter;
                filter.period = period;
                choices.set(filter);
            })};
}

std::vector<engine::Rect> arrangeFilter(engine::Rect room, const common::Scale& u) {
    const engine::Rect button = room.cutBottom(u(50));
    room.cutBottom(u(10));
    auto places = common::gridOf(room, u.upright() ? engine::Size{1, 8} : engine::Size{2, 4}, u(8));
    places.push_back(button);
    return places;
}

}  // namespace

std::string summaryOf(const GameFilter& filter) {
    const auto name = [](auto value, std::span<const char* const> names) {
        return value == decltype(value)::Any ? "" : tr(names[static_cast<int>(value)]);
    };
    return common::facts({name(filter.level, kLevelChoices), name(filter.rules, kRuleChoices),
                          name(filter.result, kResultChoices), name(filter.flagging, kFlagChoices),
                          name(filter.source, kSourceChoices), filter.period ? titleOfPeriod(filter.period) : "",
                          filter.starredOnly ? tr("Starred") : ""});
}

common::MenuPage filterPage(const FilterChoices& choices) {
    const auto setStarred = [choices](bool on) {
        GameFilter filter = choices.filter;
        filter.starredOnly = on;
        choices.set(filter);
    };
    return {
        .title = trLater("Filter"),
        .columns = {{filterItem(tr("Level"), choices, &GameFilter::level, kLevelChoices),
                     filterItem(tr("Rules"), choices, &GameFilter::rules, kRuleChoices),
                     filterItem(tr("Result"), choices, &GameFilter::result, kResultChoices),
                     filterItem(tr("Flags"), choices, &GameFilter::flagging, kFlagChoices),
                     filterItem(tr("Source"), choices, &GameFilter::source, kSourceChoices),
                     periodItem(choices),
                     {tr("Only starred games"), "", common::ToggleControl{choices.filter.starredOnly, setStarred}},
                     common::buttonItem(
                         tr("Clear the filter"), [set = choices.set] { set({}); }, choices.filter != GameFilter{}),
                     common::mainItem(trn("Show {n} game", "Show {n} games", static_cast<long long>(choices.matches)),
                                      choices.done)}},
        .arrange = arrangeFilter};
}

}  // namespace mines
