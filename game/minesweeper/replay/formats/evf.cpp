// Metasweeper's format: reads versions 0 to 4, and writes 3, or 4 for a game too long for it.
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Millis;

constexpr int kLongestInVersion3 = 0xffffff;
constexpr int kLastMouseCode = 12;

// The bits of the summary.
constexpr int kWonBit = 0x80;
constexpr int kOfficialBit = 0x40;
constexpr int kFairBit = 0x20;
constexpr int kNoFlagsBit = 0x10;
constexpr int kConvertedBit = 0x08;

// The words of our exports' distinguishing tag. The summary can't tell a loss with help from one without.
constexpr std::string_view kOriginalTag = "original=";
constexpr std::string_view kPracticeTag = "practice";

/// Codes 10 to 12 only say that a button changed, so this keeps track of which are down.
class EvfButtons {
public:
    MouseKind kindOf(int code) {
        constexpr int kFirstToggle = 10;
        if (code >= kFirstToggle) code = 2 + 2 * (code - kFirstToggle) + (down_[code - kFirstToggle] ? 1 : 0);
        if (code >= 2 && code <= 7) down_[code / 2 - 1] = code % 2 == 0;
        if (static_cast<MouseKind>(code) == MouseKind::SecondPress) down_[0] = down_[1] = true;
        return static_cast<MouseKind>(code);
    }

private:
    std::array<bool, 3> down_{};  ///< left, right, middle
};

/// Nothing for a number that can't be a game's date.
std::optional<std::chrono::sys_seconds> dateOf(std::int64_t microseconds) {
    using namespace std::chrono;
    const sys_seconds date{duration_cast<seconds>(std::chrono::microseconds{microseconds})};
    const bool plausible = date > sys_days{1990y / 1 / 1} && date < sys_days{2200y / 1 / 1};
    return plausible ? std::optional(date) : std::nullopt;
}

/// From the program's name to the distinguishing tag.
void readEvfNames(ByteReader& in, int version, int summary, Recording& recording) {
    const bool ours = in.text().starts_with(kOurProgram);
    const bool converted = version == 4 && (summary & kConvertedBit) != 0;
    for (int skipped = 0; converted && skipped < 2; ++skipped) in.text();
    recording.declaresUtf8 = ours || version == 4;
    recording.player = in.text();
    in.text();  // the competition
    const std::string_view tag = in.text();
    if (!ours) {
        // A converter can't know whether there was help.
        if (!converted && (summary & (kWonBit | kFairBit)) == kWonBit) recording.mode.practice = true;
        return;
    }
    for (const std::string_view word : engine::split(tag, ' ')) {
        if (word == kPracticeTag) recording.mode.practice = true;
        if (word.starts_with(kOriginalTag))
            recording.original = engine::parseInteger<std::uint64_t>(word.substr(kOriginalTag.size()));
    }
}

void readMineMap(ByteReader& in, int mines, Recording& recording) {
    const std::string_view map = in.take((recording.size.area() + 7) / 8);
    forEachPoint(recording.size, [&](Cell cell) {
        const int number = cell.y * recording.size.w + cell.x;
        if ((map[number / 8] & 0x80 >> number % 8) != 0) recording.mines.push_back(cell);
    });
    if (std::ssize(recording.mines) != mines)
        throw std::invalid_argument("its mine map doesn't have the number of mines that it says");
}

void readOldEvents(ByteReader& in, Recording& recording) {
    EvfButtons buttons;
    for (int code = in.u8(); code != 255; code = in.u8()) {
        if (code == 0) {
            in.take(32);
            return;
        }
        if (code > kLastMouseCode) throw std::invalid_argument(concat("it has an unknown event, ", code));
        recording.events.push_back({buttons.kindOf(code), Millis{in.u24()}, {in.u16(), in.u16()}});
    }
}

void readNewEvents(ByteReader& in, Recording& recording) {
    EvfButtons buttons;
    Millis time{};
    engine::Point place;
    for (int code = in.u8(); code != 0; code = in.u8()) {
        time += Millis{code == 255 ? in.u16() : in.u8()};
        if (code <= kLastMouseCode) {
            place = place + engine::Point{in.i16(), in.i16()};
            if (kingDistance(place, {}) > 1'000'000) throw std::invalid_argument("its pointer runs away");
            recording.events.push_back({buttons.kindOf(code), time, place});
        } else if (code >= 100 && code <= 121) {
            in.take(2);  // a cell's picture
        } else if (code == 200 || code == 201) {
            in.take(2);  // a measurement
            code == 200 ? in.take(8) : in.text();
        } else if (code != 255 && code != 99 && (code < 81 || code > 83)) {
            throw std::invalid_argument(concat("it has an unknown event, ", code));
        }
    }
    in.take(in.u16());
}

void putMineMap(std::string& out, const Minefield& field) {
    const std::string bits = field.bits() + "0000000";
    for (std::size_t first = 0; first + 8 <= bits.size(); first += 8)
        putNumber(out, std::stoi(bits.substr(first, 8), nullptr, 2), 1);
}

void putOldEvents(std::string& out, const Recording& recording) {
    for (const auto& [kind, at, place] : recording.events) {
        putNumber(out, static_cast<int>(kind), 1);
        putNumber(out, at.count(), 3);
        putNumber(out, place.x, 2);
        putNumber(out, place.y, 2);
    }
    putNumber(out, 255, 1);
}

void putNewEvents(std::string& out, const Recording& recording) {
    MouseEvent last;
    for (const MouseEvent& event : recording.events) {
        auto gap = (event.at - last.at).count();
        for (; gap > 255; gap -= std::min<Millis::rep>(gap, 0xffff)) {
            putNumber(out, 255, 1);
            putNumber(out, std::min<Millis::rep>(gap, 0xffff), 2);
        }
        putNumber(out, static_cast<int>(event.kind), 1);
        putNumber(out, gap, 1);
        putNumber(out, event.place.x - last.place.x, 2);
        putNumber(out, event.place.y - last.place.y, 2);
        last = event;
    }
    putNumber(out, 0, 3);  // the end, and no checksum
}

}  // namespace

Recording readEvf(std::string_view file) {
    ByteReader in(file);
    const int version = in.u8();
    if (version > 4) throw std::invalid_argument(concat("its version, ", version, ", is unknown"));
    const int summary = in.u8();
    in.take(version >= 3 ? 1 : 0);  // settings: programs disagree on them, and all play without question marks
    Recording recording;
    recording.size.h = in.u8();
    recording.size.w = in.u8();
    const int mines = in.u16();
    recording.cellSize = in.u8();
    recording.mode = numberedMode(in.u16());
    const auto skipTexts = [&](int count) {
        while (count-- > 0) in.text();
    };
    if (version < 4) {
        in.take(2 + 3);  // 3BV and time
        readEvfNames(in, version, summary, recording);
        skipTexts(1);  // the start
        recording.date = dateOf(engine::parseInteger<std::int64_t>(in.text()).value_or(0));
        skipTexts(version >= 2 ? 2 : 1);
        readMineMap(in, mines, recording);
        readOldEvents(in, recording);
    } else {
        in.take(2 + 4 + 2 + 8);  // 3BV, time, country and start
        const std::int64_t high = in.u32() & 0x7fffffff;
        recording.date = dateOf(high << 32 | in.u32());
        readEvfNames(in, version, summary, recording);
        in.take(in.u16());
        readMineMap(in, mines, recording);
        skipTexts(in.u16());
        readNewEvents(in, recording);
    }
    return recording;
}

std::string writeEvf(const Replay& replay, const Credits& credits) {
    if (replay.duration.count() > 0xffffffff)
        throw std::invalid_argument("the game is too long for EVF, which holds 49 days");
    const Recording recording = transcribe(replay);
    const ReplaySummary summary = summarise(interpret(recording, ReplayFormat::Evf));
    const Minefield field = finalFieldOf(replay);
    const bool version4 = replay.duration.count() > kLongestInVersion3;
    const Mode mode = modeOf(replay);
    const int modeNumber = numberOfMode(mode);
    const bool won = summary.phase == Phase::Won;
    const bool fair = won && replay.format == ReplayFormat::Own && !mode.practice;  // we can't vouch for others' games
    const bool flaggedMine =
        std::any_of(recording.events.begin(), recording.events.end(), [&](const MouseEvent& event) {
            const Cell cell{event.place.x / recording.cellSize, event.place.y / recording.cellSize};
            return event.kind == MouseKind::RightPress && recording.size.contains(cell) && field.isMine(cell);
        });
    const bool noFlags = version4 ? !flaggedMine : summary.clicks.right == 0;

    std::string out;
    putNumber(out, version4 ? 4 : 3, 1);
    putNumber(out,
              (won ? kWonBit : 0) | (fair && modeNumber == 0 ? kOfficialBit : 0) | (fair ? kFairBit : 0) |
                  (noFlags ? kNoFlagsBit : 0),
              1);
    putNumber(out, 0, 1);
    putNumber(out, recording.size.h, 1);
    putNumber(out, recording.size.w, 1);
    putNumber(out, replay.setup().board.mines, 2);
    putNumber(out, recording.cellSize, 1);
    putNumber(out, modeNumber, 2);
    putNumber(out, summary.threeBv.total, 2);
    putNumber(out, replay.duration.count(), version4 ? 4 : 3);
    std::string player = replay.player;
    std::erase(player, '\0');
    std::string tag = concat(kOriginalTag, credits.original);
    if (mode.practice) tag += concat(' ', kPracticeTag);
    const std::string names = concat(credits.program, ' ', credits.version, '\0', player, '\0', '\0', tag, '\0');
    const std::chrono::microseconds end = replay.date.value_or(std::chrono::sys_seconds{}).time_since_epoch();
    const std::chrono::microseconds start = replay.date ? end - replay.duration : end;
    if (version4) {
        out += "XX";
        putNumber(out, start.count(), 8);
        putNumber(out, end.count(), 8);
        out += concat(names, '\0', '\0');
        putMineMap(out, field);
        putNumber(out, 0, 2);
        putNewEvents(out, recording);
    } else {
        out += concat(names, start.count(), '\0', end.count(), '\0', "XX", '\0', '\0');
        putMineMap(out, field);
        putOldEvents(out, recording);
    }
    return out;
}

}  // namespace mines
