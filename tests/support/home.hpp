#pragma once

#include "game/common/storage/files.hpp"
#include "tests/support/test.hpp"

inline std::string contentsOf(const common::Path& path) {
    return common::readFile(path, std::size_t{1} << 26).value();
}

inline std::string fixture(const std::string& name) {
    return contentsOf(common::Path(SOURCE_DIR) / "tests/fixtures" / name);
}

inline void writeFile(const common::Path& path, std::string_view text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text;
}

/// A folder for a test's files, which goes when the test ends.
struct TestHome {
    TestHome() {
        std::string name = std::filesystem::temp_directory_path() / "minesweeper-test-XXXXXX";
        REQUIRE(mkdtemp(name.data()) != nullptr);
        root = name;
    }
    ~TestHome() { std::filesystem::remove_all(root); }
    TestHome(const TestHome&) = delete;
    TestHome& operator=(const TestHome&) = delete;

    common::Folders folders() const { return {root / "config", root / "data"}; }
    common::Path settings() const { return root / "config/settings.ini"; }
    common::Path history() const { return root / "data/history"; }
    common::Path library() const { return root / "data/library.sqlite"; }
    common::Path save() const { return root / "data/games/1.save"; }
    common::Path clock() const { return root / "data/games/1.clock"; }

    common::Path root;
};
