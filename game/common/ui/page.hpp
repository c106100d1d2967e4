#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/list_window.hpp"

namespace common {

enum class MenuPart { Back, Row, Less, More, Slider };

/// Something to click on a page.
struct MenuSpot {
    MenuPart part = MenuPart::Back;
    int row = 0;

    friend bool operator==(MenuSpot, MenuSpot) = default;
};

/// All that a page shows, and where: for drawing and for hit-testing. Tab visits the items in the order of adding.
struct PageLayout {
    /// Parts that an item's control doesn't have are empty.
    struct Row {
        MenuItem item;
        engine::Rect area;
        engine::Rect text;
        engine::Rect less;
        engine::Rect value;
        engine::Rect more;
        engine::Rect slider;
    };

    /// Call it first. It returns the room below the title, which is marked with trLater().
    engine::Rect begin(const char* pageTitle, std::string pageNote = {});
    void add(engine::Rect area, MenuItem item);
    /// Row by row, in the cells of a grid. Cells may be left over.
    void addGrid(engine::Rect area, engine::Size cells, int gap, std::vector<MenuItem> items);
    /// The rows that are in view. The wheel, Page Up, Page Down, Home and End then move the list. With several
    /// `columns`, it runs down each in turn, and the rows in view must be a multiple of them.
    void addList(ListWindow& shown, engine::Rect area, int gap, const engine::Callback<MenuItem(int index)>& itemAt,
                 int columns = 1);
    /// Side by side on a wide screen, one below the other on an upright one. It returns the room that is left.
    engine::Rect addColumns(engine::Rect room, std::vector<std::vector<MenuItem>> columns);

    // These lie beneath the items.
    void paint(engine::Rect area, Painter painter);
    void panel(engine::Rect area);
    void line(engine::Rect area, std::string words, engine::TextStyle how);
    void paragraph(engine::Rect area, std::string words, engine::TextStyle how);

    /// Once all is added: gives long labels room, and places the parts of each control.
    void finish();
    std::optional<MenuSpot> spotAt(engine::Point point) const;

    engine::Size window{800, 480};
    Palette palette;
    Scale u;

    std::string title;    ///< in English, as logs give it
    std::string heading;  ///< to show in its place
    std::string note;     ///< beside the title
    Painter emblem;       ///< before it
    engine::Rect back;
    engine::Rect titleArea;
    engine::Rect noteArea;
    std::vector<Row> rows;
    std::vector<std::pair<engine::Rect, Painter>> pictures;
    std::optional<engine::Duration> staleAfter;  ///< for a page that goes by the time of day
    ListWindow* list = nullptr;
    bool inColumns = false;  ///< Up and Down go round the items, not to the nearest one
};

/// One page of the menu, with whatever it has to remember.
class Page {
public:
    virtual ~Page() = default;
    /// It is called in every pass of the loop and after every event, so a page never has to say that it has changed.
    virtual void layOut(PageLayout& page) = 0;
    /// It has been opened, or is no longer covered: the time to ask for what it shows.
    virtual void onShown() {}
    /// It is offered each key first, and says whether it took it.
    virtual bool takeKey(const engine::KeyEvent& /*event*/) { return false; }
    /// Whether letters are typed on it, so that Q doesn't quit.
    virtual bool takesLetters() const { return false; }
    /// Whether it wants the next key whatever that is, even one that works everywhere else.
    virtual bool waitsForAKey() const { return false; }
};

}  // namespace common
