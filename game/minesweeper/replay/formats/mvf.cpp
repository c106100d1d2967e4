// Minesweeper Clone's formats, which store snapshots of the mouse rather than events.
#include <cmath>

#include "engine/core/lists.hpp"
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"

namespace mines {
namespace {

using engine::Millis;

struct Snapshot {
    Millis at{};
    engine::Point place;
    std::array<bool, 3> down{};  ///< left, right, middle
};

void addChanges(Snapshot& last, const Snapshot& next, Recording& recording) {
    const auto add = [&](MouseKind kind) { recording.events.push_back({kind, next.at, next.place}); };
    if (next.place != last.place) add(MouseKind::Move);
    for (const bool press : {true, false}) {
        for (int button = 0; button < 3; ++button) {
            if (next.down[button] == press && last.down[button] != press)
                add(static_cast<MouseKind>(2 + 2 * button + (press ? 0 : 1)));
        }
    }
    last = next;
}

/// Where each plain bit of a snapshot is stored.
std::vector<int> bitPlaces(int key, int bytes) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    const std::array values{std::cos(c + 1000), std::sin(std::sqrt(b)),
                            std::cos(c),        std::sin(std::sqrt(a) + 1000),
                            std::cos(d),        std::sin(d)};
    std::string digits;
    for (const double value : std::span(values).first(bytes)) {
        digits += std::to_string(std::llround(std::abs(value) * 1e8) % 100'000'000 + 100'000'000).substr(1);
    }
    return engine::sortedIndices(static_cast<int>(digits.size()),
                                 [&](int one, int other) { return digits[one] < digits[other]; });
}

enum class Edition { V097, V2006 };

Recording readShuffledMvf(ByteReader in, Edition edition) {
    constexpr int kDensity = 2;
    constexpr int kKnownBoard = 3;
    constexpr int kCheat = 4;
    const bool old = edition == Edition::V097;
    const auto [month, day, year] = std::array{in.u8(), in.u8(), in.u16()};
    const auto date = localDateOf({year, month, std::max(day, 1), in.u8(), in.u8(), in.u8()});
    in.take(1);  // the level
    const int mode = in.u8();
    in.take(old ? 3 + 10 : 3);  // the time and the statistics
    Recording recording{.localDate = date};
    if (in.u8() != 0) recording.questionMarks = QuestionMarks::On;
    recording.size = {in.u8(), in.u8()};
    recording.mines = in.cells(in.u16(), 1);
    recording.player = in.take(in.u8());

    const int bytes = old ? 5 : 6;
    const std::vector<int> places = bitPlaces(in.u16(), bytes);
    Snapshot last;
    for (int count = in.u24(); count > 0; --count) {
        const std::string_view stored = in.take(bytes);
        const auto field = [&](int first, int length) {
            int value = 0;
            for (int bit = 0; bit < length; ++bit)
                value |= (stored[places[first + bit] / 8] >> places[first + bit] % 8 & 1) << bit;
            return value;
        };
        const std::array down{field(2, 1) != 0, field(0, 1) != 0, field(1, 1) != 0};
        addChanges(last,
                   old ? Snapshot{Millis{field(28, 10) * 1000 + field(21, 7) * 10}, {field(12, 9), field(3, 9)}, down}
                       : Snapshot{Millis{field(25, 22)}, {field(14, 11) - 32, field(3, 11) - 32}, down},
                   recording);
    }
    in.take(32);
    if (mode == kCheat) throw std::invalid_argument("it was played in cheat mode, which has other rules");
    if (mode == kDensity) recording.mode.boardKind = BoardKind::Density;
    recording.mode.practice = mode == kKnownBoard;
    return recording;
}

/// Version 0.96 and older: no signature, and no count of snapshots.
Recording readPlainMvf(std::string_view file) {
    ByteReader in(file);
    const BoardSpec board{in.u8(), in.u8(), in.u16()};
    if (board != BoardSpec{8, 8, 10} && board != kIntermediate && board != kExpert)
        throw std::invalid_argument("its board is none of the three standard ones");
    Recording recording{board.size(), in.cells(board.mines, 0)};
    if (in.u8() != 0) recording.questionMarks = QuestionMarks::On;
    in.take(1);

    const std::string_view rest = in.rest();
    const auto isDigit = [&](std::size_t back) {
        return back <= rest.size() && rest[rest.size() - back] >= '0' && rest[rest.size() - back] <= '9';
    };
    ByteReader(rest).take(13);
    int tailLength = rest.substr(rest.size() - 13, 3) == "   " ? 113 : 13;
    if (!isDigit(1) && !isDigit(22)) tailLength = 125;
    ByteReader(rest).take(tailLength);
    ByteReader snapshots(in.take(std::ssize(rest) - tailLength));
    const int seconds = in.u16();
    const Millis finalTime{seconds * 1000 + in.u8() * 10};
    if (tailLength > 13) recording.player = in.take(100);

    Snapshot last;
    while (snapshots.rest().size() >= 8) {
        const int whole = snapshots.u8();
        const Millis at{whole * 1000 + snapshots.u8() * 10};
        const int buttons = snapshots.u8();
        const Snapshot next{
            at, {snapshots.u16(), snapshots.u16()}, {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0}};
        snapshots.take(1);
        if (at < last.at || at > finalTime) break;
        addChanges(last, next, recording);
    }
    // Nothing else shows whether the end of the file is really its end.
    if (finalTime - last.at > Millis{500} || snapshots.rest().size() > 200)
        throw std::invalid_argument("it is cut off");
    addChanges(last, {last.at, last.place}, recording);
    return recording;
}

}  // namespace

Recording readMvf(std::string_view file) {
    ByteReader in(file);
    const int signature = in.u16();
    if (signature == 0) {
        in.take(5);
        return readShuffledMvf(in, Edition::V097);
    }
    if (signature != 0x114d) return readPlainMvf(file);
    const char release = in.take(26).back();
    if (release < '5' || release > '8') throw std::invalid_argument("its version is unknown");
    const Edition edition = release == '6' || release == '7' ? Edition::V2006 : Edition::V097;
    in.take((edition == Edition::V097 ? 74 : 71) - 28);
    return readShuffledMvf(in, edition);
}

}  // namespace mines
