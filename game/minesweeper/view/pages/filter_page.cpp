#include "game/minesweeper/view/pages/filter_page.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;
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

std::string titleOfPeriod(const Period& period) {
    if (!period) return tr("Any");
    const auto length = (period->last - period->first).count() + 1;
    if (length == 1) return tr("Today");
    if (length < 365) return trn("Last {n} day", "Last {n} days", length);
    return std::to_string(int{std::chrono::year_month_day(period->first).year()});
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

common::MenuItem FilterPage::periodItem() {
    std::vector<Period> periods{std::nullopt};
    for (const int days : {1, 7, 30, 90})
        periods.emplace_back(GameFilter::Period{today() - std::chrono::days{days - 1}, today()});
    for (const int year : years_)
        periods.emplace_back(GameFilter::Period{std::chrono::year{year} / 1 / 1, std::chrono::year{year} / 12 / 31});
    const auto choose = [this](const Period& period) { set(&GameFilter::period, period); };
    return {tr("Date"), "", common::choiceAmong<Period>(periods, table_.filter().period, titleOfPeriod, choose)};
}

void FilterPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const auto setStarred = [this](bool on) { set(&GameFilter::starredOnly, on); };
    const auto clear = [this] { table_.setFilter({}); };
    Rect room = page.begin(trLater("Filter"));
    const Rect button = room.cutBottom(u(50));
    room.cutBottom(u(10));
    page.addGrid(room, u.upright() ? engine::Size{1, 8} : engine::Size{2, 4}, u(8),
                 {itemFor(tr("Level"), &GameFilter::level, kLevelChoices),
                  itemFor(tr("Rules"), &GameFilter::rules, kRuleChoices),
                  itemFor(tr("Result"), &GameFilter::result, kResultChoices),
                  itemFor(tr("Flags"), &GameFilter::flagging, kFlagChoices),
                  itemFor(tr("Source"), &GameFilter::source, kSourceChoices),
                  periodItem(),
                  {tr("Only starred games"), "", common::ToggleControl{table_.filter().starredOnly, setStarred}},
                  common::buttonItem(tr("Clear the filter"), clear, table_.filter() != GameFilter{})});
    page.add(button,
             common::mainItem(trn("Show {n} game", "Show {n} games", table_.count()), [this] { menu_.back(); }));
}

}  // namespace mines
