#pragma once

#include "game/minesweeper/view/pages/list_window.hpp"
#include "game/minesweeper/view/screen_context.hpp"

namespace mines {

/// Builds the page that walks through folders. It remembers where it was.
class FileBrowser {
public:
    enum class Purpose { Open, Import };

    /// `context` must outlive it.
    FileBrowser(const ScreenContext& context, std::function<void(const common::Path&)> importFrom)
        : context_(context), importFrom_(std::move(importFrom)) {}

    /// Reads the folder anew.
    void begin(Purpose purpose);
    common::MenuPage page();

private:
    struct Entry {
        std::string name;
        bool isFolder = false;
    };

    void enter(common::Path folder);
    common::MenuItem itemOf(const Entry& entry);

    const ScreenContext& context_;
    std::function<void(const common::Path&)> importFrom_;
    Purpose purpose_ = Purpose::Open;
    common::Path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    ListWindow window_;
};

}  // namespace mines
