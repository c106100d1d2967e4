#include <fcntl.h>

#include <set>
#include <string>

#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/common/translation.hpp"
#include "tests/support/home.hpp"
#include "tests/support/test.hpp"

namespace common {

TEST_CASE("files: replacing one touches no other, and clears only the drafts that a crash left") {
    const TestHome home;
    for (const char* name : {"o.evf.new", ".minesweeper-draft-1", ".minesweeper-draft-2", ".minesweeper-draft-notes"})
        writeFile(home.root / name, "x");
    const File inUse(home.root / ".minesweeper-draft-2", O_RDONLY);
    inUse.lock();

    replaceFile(home.root / "o.evf", "new");
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(home.root)) names.insert(entry.path().filename());
    CHECK(names == std::set<std::string>{"o.evf", "o.evf.new", ".minesweeper-draft-2", ".minesweeper-draft-notes"});
    CHECK(contentsOf(home.root / "o.evf.new") == "x");
}

TEST_CASE("files: a reader is told the version, and an older one is never called damaged") {
    const VersionedBody older = unsealedUpTo(sealed("game", 1, "body\n"), "game", 3);
    CHECK(older.version == 1);
    CHECK(older.body == "body\n");
    CHECK_THROWS_AS(unsealedUpTo(sealed("game", 4, ""), "game", 3), NewerFile);
}

TEST_CASE("translation: placeholders are filled by name, and what fills them stays text") {
    CHECK(tr("{b} beat {a}.", {{"a", "{b}"}, {"b", 7}}) == "7 beat {b}.");
    CHECK(trn("{n} mine", "{n} mines", 1) == "1 mine");
    CHECK(trnMessage("{n} mine", "{n} mines", 0).english == "0 mines");
    CHECK(facts({"", "a", "", "b"}) == "a · b");
}

}  // namespace common
