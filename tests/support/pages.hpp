#pragma once

#include "engine/graphics/picture_cache.hpp"
#include "game/common/ui/shell.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/test.hpp"

inline constexpr std::array<engine::Size, 4> kScreenSizes{{{800, 480}, {720, 1280}, {1920, 1080}, {3840, 2160}}};

/// Draws what the shell shows now, and checks that no text is cut and nothing leaves the window.
inline void checkFitsAsItIs(const common::Shell& shell) {
    static engine::PictureCache pictures;
    const engine::Rect window = engine::Rect::of({}, shell.window());
    INFO("page '", shell.menu().page().title, "' at ", window.w, "x", window.h, " in ", common::languageChoice());
    for (const auto& row : shell.menu().page().rows) CHECK(encloses(window, row.area));
    for (const bool fresh : {false, true}) {
        engine::Frame frame{window.size()};
        engine::Canvas canvas(frame, pictures);
        shell.draw(canvas);
        if (pictures.atlas().isFull() && !fresh) {
            pictures.clear();
            continue;
        }
        CHECK_FALSE(pictures.atlas().isFull());
        for (const std::string& text : canvas.cutTexts()) FAIL_CHECK("cut short: ", text);
        return;
    }
}

/// The same, and on the smallest screen in every language.
inline void checkFits(common::Shell& shell) {
    if (shell.window() != kScreenSizes[0] || common::languageChoice() != "en") return checkFitsAsItIs(shell);
    const auto layOutAgain = [&] { shell.handle(engine::ResizeEvent{shell.window()}, shell.now()); };
    for (const common::Language& language : common::installedLanguages()) {
        const InLanguage translated(language.code);
        layOutAgain();
        checkFitsAsItIs(shell);
    }
    layOutAgain();
}

/// Finds every page that can be reached from one, by working each row of each, and checks that it fits.
class PageCrawler {
public:
    /// `openFirst` closes whatever is open, and opens the first page. `settle` waits for pages that are loaded.
    PageCrawler(common::Shell& shell, engine::Callback<void()> openFirst, engine::Callback<void()> settle)
        : shell_(shell), openFirst_(std::move(openFirst)), settle_(std::move(settle)) {}

    /// Returns the titles that it met, with each of their tabs.
    std::set<std::string> run() {
        crawl({});
        return titles_;
    }

private:
    using Route = std::vector<std::size_t>;

    /// Says whether a page is open at the end of it.
    bool follow(const Route& route) {
        openFirst_();
        settle_();
        for (const std::size_t row : route) {
            if (row >= shell_.menu().page().rows.size()) return false;
            const common::MenuItem item = itemAt(row);
            if (const auto* action = std::get_if<common::ActionControl>(&item.control);
                action != nullptr && action->run)
                action->run();
            if (const auto* radio = std::get_if<common::RadioControl>(&item.control)) radio->choose();
            common::useLanguage("en");  // in case that chose another
            common::useKeys({});        // or other keys
            settle_();
        }
        return shell_.menu().isOpen();
    }

    common::MenuItem itemAt(std::size_t row) const { return shell_.menu().page().rows[row].item; }

    void leafThrough(std::size_t row) {
        const common::MenuItem item = itemAt(row);
        const auto* choice = std::get_if<common::ChoiceControl>(&item.control);
        if (choice == nullptr) return;
        const int count = static_cast<int>(choice->names.size());
        for (int step = 1; step <= count; ++step) {
            choice->choose((choice->chosen + step) % count);
            settle_();
            checkFits(shell_);
        }
    }

    /// Tells the tabs of one page apart. Empty for a page without any.
    std::string chosenTab() const {
        for (const auto& row : shell_.menu().page().rows) {
            const auto* radio = std::get_if<common::RadioControl>(&row.item.control);
            if (radio != nullptr && radio->chosen && row.item.shape == common::ItemShape::Button) return row.item.label;
        }
        return {};
    }

    void crawl(const Route& route) {
        const bool open = follow(route);
        const std::string title = shell_.menu().page().title;
        if (open && !titles_.insert(chosenTab().empty() ? title : title + ": " + chosenTab()).second) return;
        checkFits(shell_);
        if (!open) return;
        const std::size_t rows = shell_.menu().page().rows.size();
        for (std::size_t row = 0; row < rows; ++row) leafThrough(row);
        for (std::size_t row = 0; row < rows; ++row) {
            Route longer = route;
            longer.push_back(row);
            crawl(longer);
        }
    }

    common::Shell& shell_;
    engine::Callback<void()> openFirst_;
    engine::Callback<void()> settle_;
    std::set<std::string> titles_;
};
