#include "game/minesweeper/profile/saves/cell_bits.hpp"

namespace mines {
namespace {

constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kCellsPerLetter = 6;

int lettersFor(engine::Size size) {
    return (size.area() + kCellsPerLetter - 1) / kCellsPerLetter;
}

unsigned bitFor(int cellNumber) {
    return 0x20U >> cellNumber % kCellsPerLetter;
}

}  // namespace

std::string packCells(engine::Size size, const engine::Callback<bool(Cell)>& isIn) {
    std::vector<unsigned> values(lettersFor(size));
    for (int number = 0; number < size.area(); ++number) {
        if (isIn({number % size.w, number / size.w})) values[number / kCellsPerLetter] |= bitFor(number);
    }
    std::string word;
    for (const unsigned value : values) word += kLetters[value];
    return word;
}

std::vector<Cell> unpackCells(std::string_view word, engine::Size size) {
    if (std::ssize(word) != lettersFor(size) || word.find_first_not_of(kLetters) != std::string_view::npos)
        throw std::invalid_argument("a map of cells doesn't fit the board");
    std::vector<Cell> cells;
    for (int number = 0; number < size.area(); ++number) {
        if ((kLetters.find(word[number / kCellsPerLetter]) & bitFor(number)) != 0)
            cells.push_back({number % size.w, number / size.w});
    }
    return cells;
}

std::string packMines(const Minefield& field) {
    return packCells(field.size(), [&](Cell cell) { return field.isMine(cell); });
}

std::string packCovers(const engine::Grid<Cover>& covers) {
    const auto pack = [&](Cover cover) {
        return packCells(covers.size(), [&](Cell cell) { return covers[cell] == cover; });
    };
    return engine::concat(pack(Cover::Open), ' ', pack(Cover::Flag), ' ', pack(Cover::Question));
}

engine::Grid<Cover> unpackCovers(common::WordReader& in, engine::Size size) {
    engine::Grid<Cover> covers(size, Cover::Plain);
    for (const Cover cover : {Cover::Open, Cover::Flag, Cover::Question}) {
        for (const Cell cell : unpackCells(in.word(), size)) covers[cell] = cover;
    }
    return covers;
}

}  // namespace mines
