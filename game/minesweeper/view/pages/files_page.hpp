#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// Where the page of files begins, and how far up it goes.
struct BrowsingPlaces {
    common::Path home;
    common::Path top;
};

/// Walks through folders.
class FilesPage final : public common::Page {
public:
    enum class Purpose { Open, Import, ChooseFolder };

    FilesPage(BrowsingPlaces places, Navigation& navigation);
    /// Reads the folder anew.
    void begin(Purpose purpose);
    void beginChoosingFolder(engine::Callback<void(const common::Path&)> chosen);
    void enter(common::Path folder);
    void layOut(common::PageLayout& page) override;

private:
    struct Entry {
        std::string name;
        bool isFolder = false;
    };

    std::string advice() const;
    common::MenuItem folderItem();
    common::MenuItem itemFor(const Entry& entry, const common::Scale& u);

    BrowsingPlaces places_;
    Navigation& navigation_;
    Purpose purpose_ = Purpose::Open;
    engine::Callback<void(const common::Path&)> chosen_;
    common::Path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    common::ListWindow list_;
};

}  // namespace mines
