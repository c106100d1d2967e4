#include "game/minesweeper/replay/sharing/board_code.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {
namespace {

using Bits = std::vector<bool>;

constexpr int kBitsInASymbol = 5;
constexpr int kCheckBits = 15;
constexpr std::size_t kBitsInAGroup = kBitsInASymbol * kCodeGroupLength;
constexpr std::array kCodeLevels{kBeginner, kIntermediate, kExpert};
constexpr int kLongForm = kCodeLevels.size();
constexpr int kFirstGrade = 4;  ///< after the start rules

void putBits(Bits& bits, std::uint64_t value, int count) {
    while (count-- > 0) bits.push_back((value >> count & 1) != 0);
}

class BitReader {
public:
    explicit BitReader(const Bits& bits) : bits_(bits) {}

    std::uint64_t wide(int count) {
        if (taken_ + count > bits_.size()) throw std::invalid_argument("the code is cut off");
        std::uint64_t value = 0;
        while (count-- > 0) value = value << 1 | (bits_[taken_++] ? 1 : 0);
        return value;
    }
    int number(int count) { return static_cast<int>(wide(count)); }
    std::size_t left() const { return bits_.size() - taken_; }

private:
    const Bits& bits_;
    std::size_t taken_ = 0;
};

/// CRC-15/CAN, begun with ones. It catches every slip within three neighbouring symbols. Over a whole code it is 0.
unsigned crcOf(const Bits& bits) {
    unsigned crc = 0x7fff;
    for (const bool bit : bits) crc = (crc << 1 & 0x7fff) ^ ((crc >> (kCheckBits - 1) != 0) != bit ? 0x4599 : 0);
    return crc;
}

std::optional<Bits> bitsOfSymbols(std::string_view symbols) {
    static const std::string kLower = engine::lowerCase(kCodeSymbols);
    Bits bits;
    for (char symbol : engine::lowerCase(symbols)) {
        if (symbol == 'i' || symbol == 'l') symbol = '1';
        if (symbol == 'o') symbol = '0';
        const std::size_t value = kLower.find(symbol);
        if (value == std::string::npos) return std::nullopt;
        putBits(bits, value, kBitsInASymbol);
    }
    return bits;
}

void putRules(Bits& bits, const Rules& rules) {
    putBits(bits, rules.grade ? kFirstGrade + static_cast<int>(*rules.grade) : static_cast<int>(rules.start), 3);
    putBits(bits, static_cast<int>(rules.guessing), 2);
    bits.push_back(rules.flags == Flags::Protected);
    bits.push_back(rules.questionMarks == QuestionMarks::Off);
    bits.push_back(rules.obviousMines == ObviousMines::Flagged);
}

[[noreturn]] void refuseNewerCode() {
    throw std::invalid_argument("the code is from a newer version");
}

Rules takeRules(BitReader& in) {
    Rules rules;
    const int start = in.number(3);
    if (start < kFirstGrade) {
        rules.start = static_cast<StartRule>(start);
    } else {
        rules.setGrade(static_cast<Grade>(start - kFirstGrade));
    }
    const int guessing = in.number(2);
    if (guessing > static_cast<int>(Guessing::Strict)) refuseNewerCode();
    rules.guessing = static_cast<Guessing>(guessing);
    rules.flags = in.number(1) == 1 ? Flags::Protected : Flags::Openable;
    rules.questionMarks = in.number(1) == 1 ? QuestionMarks::Off : QuestionMarks::On;
    rules.obviousMines = in.number(1) == 1 ? ObviousMines::Flagged : ObviousMines::Left;
    return rules;
}

std::optional<Cell> takeStart(BitReader& in, engine::Size size, int bits) {
    const int number = in.number(bits) - 1;
    if (number >= size.area()) throw std::invalid_argument("the code's start is off the board");
    return number < 0 ? std::nullopt : std::optional(Cell{number % size.w, number / size.w});
}

std::optional<Minefield> takeMines(BitReader& in, engine::Size size) {
    std::vector<Cell> mines;
    forEachPoint(size, [&](Cell cell) {
        if (in.number(1) == 1) mines.push_back(cell);
    });
    return Minefield(size, mines);
}

}  // namespace

std::string codeOf(const SharedBoard& board) {
    const auto& [spec, rules, seed] = board.setup;
    const bool dealt = board.source == SharedBoard::Source::Dealt;
    const auto form = dealt ? std::ranges::find(kCodeLevels, spec) - kCodeLevels.begin() : kLongForm;
    Bits bits;
    putBits(bits, 0, 2);  // the version
    putBits(bits, form, 2);
    putRules(bits, rules);
    if (form == kLongForm) {
        putBits(bits, static_cast<int>(board.source), 2);
        putBits(bits, spec.width, 8);
        putBits(bits, spec.height, 8);
        putBits(bits, spec.mines, 16);
    }
    putBits(bits, board.start ? 1 + board.start->y * spec.width + board.start->x : 0, form == kLongForm ? 16 : 9);
    if (dealt) {
        putBits(bits, seed, 64);
    } else {
        forEachPoint(spec.size(), [&](Cell cell) { bits.push_back(board.field.isMine(cell)); });
    }
    while ((bits.size() + kCheckBits) % kBitsInAGroup != 0) bits.push_back(false);
    putBits(bits, crcOf(bits), kCheckBits);

    std::string symbols;
    for (BitReader in(bits); in.left() > 0;) symbols += kCodeSymbols[in.number(kBitsInASymbol)];
    return inGroups(symbols, kCodeGroupLength);
}

std::optional<std::string> problemWithCode(std::string_view symbols) {
    if (symbols.size() < kShortCodeLength || symbols.size() % kCodeGroupLength != 0) {
        return engine::concat("the code has ", symbols.size(),
                              " letters and digits, but codes have four or more groups of five");
    }
    const auto bits = bitsOfSymbols(symbols);
    if (!bits) return "the code has a typing slip: codes have no U";
    if (crcOf(*bits) != 0) return "the code has a typing slip, or a part of it is missing";
    return std::nullopt;
}

SharedBoard readCode(std::string_view symbols) {
    using Source = SharedBoard::Source;
    if (const auto problem = problemWithCode(symbols)) throw std::invalid_argument(*problem);
    const Bits bits = *bitsOfSymbols(symbols);
    BitReader in(bits);
    if (in.number(2) != 0) refuseNewerCode();
    const int form = in.number(2);
    Setup setup{.rules = takeRules(in)};
    const int source = form == kLongForm ? in.number(2) : static_cast<int>(Source::Dealt);
    if (source > static_cast<int>(Source::MinesOnly)) refuseNewerCode();
    setup.board = form == kLongForm ? BoardSpec{in.number(8), in.number(8), in.number(16)} : kCodeLevels[form];
    if (const auto problem = setup.board.problem())
        throw std::invalid_argument("the code's board can't be played: " + *problem);
    const auto start = takeStart(in, setup.board.size(), form == kLongForm ? 16 : 9);

    const bool dealt = source == static_cast<int>(Source::Dealt);
    if (dealt) setup.seed = in.wide(64);
    auto field = dealt ? dealMines(setup, start.value_or(Cell{})) : takeMines(in, setup.board.size());
    if (in.left() < kCheckBits || in.left() >= kCheckBits + kBitsInAGroup)
        throw std::invalid_argument("the code has the wrong length");
    if (!field || field->spec() != setup.board) throw std::invalid_argument("the code gives no board");
    if (start && field->isMine(*start)) throw std::invalid_argument("the code's start is a mine");
    return {static_cast<Source>(source), setup, std::move(*field), start};
}

}  // namespace mines
