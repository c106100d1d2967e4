#include "game/minesweeper/view/speech/spoken_marks.hpp"

#include "game/minesweeper/text/wording.hpp"

namespace mines {

void SpokenMarks::add(const std::string& name, const std::vector<Cell>& cells) const {
    std::vector<std::string> places;
    for (const Cell cell : cells) {
        places.push_back(spokenPlace(columnAndRowOf(cell)));
        if (std::ranges::count(transcript.marked, cell) == 0) transcript.marked.push_back(cell);
    }
    transcript.add(engine::Role::Mark, spokenList(name, places));
}

void SpokenMarks::ringed(const std::vector<Cell>& cells) const {
    add(tr("Ringed"), cells);
}

void SpokenMarks::shaded(const std::vector<Cell>& cells) const {
    add(tr("Shaded"), cells);
}

void SpokenMarks::numbers(const std::vector<Cell>& marked, const std::vector<Cell>& lettered) const {
    if (lettered.size() != 2) return add(tr("Marked"), marked);
    add("A", {lettered[0]});
    add("B", {lettered[1]});
}

void SpokenMarks::supposed(const std::vector<Cell>& mines, const std::vector<Cell>& safe) const {
    add(tr("Mines in this step"), mines);
    add(tr("Safe in this step"), safe);
}

}  // namespace mines
