#include "game/minesweeper/view/pages/filter_page.hpp"

#include "engine/core/lists.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/table_row.hpp"

namespace mines {
namespace {

using engine::Rect;
using Period = GameFilter::Range<Day>;
using Figures = GameFilter::Range<int>;

// The names of each enum's values, in their order.
constexpr std::array kLevelChoices{trLater("Any"), trLater("Beginner"), trLater("Intermediate"), trLater("Expert"),
                                   trLater("Custom")};
constexpr std::array kRuleChoices{trLater("Any"),           trLater("Pure luck"), trLater("Safe start"),
                                  trLater("Opening start"), trLater("No-guess"),  trLater("Fair or strict"),
                                  trLater("Daily")};
constexpr std::array kResultChoices{trLater("Any"), trLater("Won"), trLater("Lost"), trLater("Unfinished")};
constexpr std::array kFlagChoices{trLater("Any"), trLater("No flags"), trLater("With flags")};
constexpr std::array kSourceChoices{trLater("Any"), trLater("Played here"), trLater("Imported")};

std::string titleOfPeriod(const Period& period) {
    const auto length = (period.last - period.first).count() + 1;
    if (length == 1) return tr("Today");
    if (length < 365) return trn("Last {n} day", "Last {n} days", length);
    return std::to_string(int{std::chrono::year_month_day(period.first).year()});
}

std::string titleOfFigures(const Figures& range) {
    return range.last == GameFilter::kNoLimit ? engine::concat(range.first, '+')
                                              : engine::concat(range.first, "–", range.last);
}

std::string titleOfHours(const GameFilter::Hours& hours) {
    return engine::concat(hours.from, ":00–", hours.until, ":00");
}

}  // namespace

std::string summaryOf(const GameFilter& filter) {
    const auto name = [](auto value, std::span<const char* const> names) {
        return value == decltype(value)::Any ? "" : tr(names[static_cast<int>(value)]);
    };
    return common::facts(
        {name(filter.level, kLevelChoices), name(filter.rules, kRuleChoices), name(filter.result, kResultChoices),
         name(filter.flagging, kFlagChoices), name(filter.source, kSourceChoices),
         filter.period ? titleOfPeriod(*filter.period) : "", filter.hours ? titleOfHours(*filter.hours) : "",
         filter.player ? shortNameOf(*filter.player) : "",
         filter.threeBv ? tr("3BV") + ' ' + titleOfFigures(*filter.threeBv) : "",
         filter.stnb ? tr("STNB") + ' ' + titleOfFigures(*filter.stnb) : "", filter.starredOnly ? tr("Starred") : ""});
}

template <class Value>
void FilterPage::set(Value GameFilter::*field, const Value& value) {
    GameFilter filter = table_.filter();
    filter.*field = value;
    table_.setFilter(filter);
}

template <class Enum>
common::MenuItem FilterPage::itemFor(std::string label, Enum GameFilter::*field, std::span<const char* const> names) {
    common::ChoiceControl choice{.chosen = static_cast<int>(table_.filter().*field),
                                 .choose = [this, field](int index) { set(field, static_cast<Enum>(index)); }};
    for (const char* name : names) choice.names.push_back(tr(name));
    return {std::move(label), "", choice};
}

template <class Value>
common::MenuItem FilterPage::itemAmong(std::string label, std::optional<Value> GameFilter::*field,
                                       const std::vector<Value>& values, std::string (*titleOf)(const Value&)) {
    using Choice = std::optional<Value>;
    std::vector<Choice> choices{std::nullopt};
    engine::append(choices, values);
    const auto title = [titleOf](const Choice& choice) { return choice ? titleOf(*choice) : tr("Any"); };
    const auto choose = [this, field](const Choice& choice) { set(field, choice); };
    return {std::move(label), "",
            common::choiceAmong<Choice>(std::move(choices), table_.filter().*field, title, choose)};
}

common::MenuItem FilterPage::switchFor(std::string label, bool GameFilter::*field) {
    return {std::move(label), "",
            common::ToggleControl{table_.filter().*field, [this, field](bool on) { set(field, on); }}};
}

std::vector<Period> FilterPage::periods() const {
    std::vector<Period> periods;
    for (const int days : {1, 7, 30, 90}) periods.push_back({today() - std::chrono::days{days - 1}, today()});
    for (const int year : choices_.years)
        periods.push_back({std::chrono::year{year} / 1 / 1, std::chrono::year{year} / 12 / 31});
    return periods;
}

void FilterPage::layOut(common::PageLayout& page) {
    constexpr int kAny = GameFilter::kNoLimit;
    loading_.takeInto(choices_);
    table_.takeAnswers();
    const common::Scale& u = page.u;
    const auto clear = [this] { table_.setFilter({}); };
    Rect room = page.begin(trLater("Filter"));
    const Rect buttons = room.cutBottom(u(46));
    room.cutBottom(u(8));
    page.addGrid(
        room, u.upright() ? engine::Size{1, 12} : engine::Size{2, 6}, u(6),
        {itemFor(tr("Level"), &GameFilter::level, kLevelChoices),
         itemFor(tr("Rules"), &GameFilter::rules, kRuleChoices),
         itemFor(tr("Result"), &GameFilter::result, kResultChoices),
         itemFor(tr("Flags"), &GameFilter::flagging, kFlagChoices),
         itemFor(tr("Source"), &GameFilter::source, kSourceChoices),
         itemAmong(tr("Player"), &GameFilter::player, choices_.players, shortNameOf),
         itemAmong(tr("Date"), &GameFilter::period, periods(), titleOfPeriod),
         itemAmong(tr("Time of day"), &GameFilter::hours, {{6, 12}, {12, 18}, {18, 24}, {0, 6}}, titleOfHours),
         itemAmong(tr("3BV"), &GameFilter::threeBv,
                   {{1, 9}, {10, 29}, {30, 59}, {60, 99}, {100, 149}, {150, 199}, {200, kAny}}, titleOfFigures),
         itemAmong(tr("STNB"), &GameFilter::stnb,
                   {{10, kAny}, {25, kAny}, {50, kAny}, {75, kAny}, {100, kAny}, {150, kAny}}, titleOfFigures),
         switchFor(tr("Only starred games"), &GameFilter::starredOnly),
         switchFor(tr("With losses on the first click"), &GameFilter::withFirstClickLosses)});
    page.addGrid(
        buttons, {2, 1}, u(6),
        {common::buttonItem(tr("Clear the filter"), clear, table_.filter() != GameFilter{}),
         common::mainItem(trn("Show {n} game", "Show {n} games", std::ssize(table_.ids())), [this] { menu_.back(); })});
}

}  // namespace mines
