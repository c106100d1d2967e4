#include "game/minesweeper/profile/library/kept_replay.hpp"

#include <zlib.h>

#include <cmath>

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/replay/formats/bytes.hpp"

namespace mines {
namespace {

constexpr std::size_t kLongestSmall = 10;

/// Seven bits to a byte, the lowest first, with the sign in the lowest bit of all. Returns the end.
char* putSmall(char* out, std::int64_t number) {
    auto rest = static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number);
    for (; rest >= 0x80; rest >>= 7) *out++ = static_cast<char>((rest & 0x7f) | 0x80);
    *out++ = static_cast<char>(rest);
    return out;
}

std::int64_t takeSmall(ByteReader& in) {
    constexpr int kMostBits = 42;
    std::int64_t value = 0;
    for (int shift = 0; shift < kMostBits; shift += 7) {
        const std::int64_t byte = in.u8();
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) return value % 2 == 0 ? value / 2 : -(value + 1) / 2;
    }
    throw std::invalid_argument("a number is wrong");
}

}  // namespace

std::string packed(const KeptReplay& replay) {
    Bookmark pastThePath{.samples = replay.attempt.path.size()};
    const std::string text =
        headerOf(GameFileKind::Replay) + lastBatch(pastThePath, replay.attempt, replay.date.value_or(kUnknownDate));
    std::string numbers(kLongestSmall * (1 + 3 * replay.attempt.path.size()), '\0');
    char* end = putSmall(numbers.data(), replay.travel ? std::llround(std::min(*replay.travel, 1e12)) : -1);
    PointerSample before;
    for (const PointerSample& sample : replay.attempt.path) {
        end = putSmall(end, (sample.at - before.at).count());
        end = putSmall(end, sample.place.x - before.place.x);
        end = putSmall(end, sample.place.y - before.place.y);
        before = sample;
    }
    return (text + '\0').append(numbers.data(), end);
}

std::optional<KeptReplay> unpacked(std::string_view bytes) try {
    constexpr std::int64_t kFarthest = 1'000'000;
    ByteReader in(bytes);
    GameFile file = decodeGame(in.text(), GameFileKind::Replay);
    if (!file.attempt.game.board().field()) return std::nullopt;
    KeptReplay replay{std::move(file.attempt), file.date};
    if (const std::int64_t travel = takeSmall(in); travel >= 0) replay.travel = static_cast<double>(travel);
    const auto moved = [&](int from) {
        return static_cast<int>(std::clamp(from + takeSmall(in), -kFarthest, kFarthest));
    };
    for (PointerSample sample; !in.rest().empty(); replay.attempt.path.push_back(sample)) {
        sample.at += engine::Millis{takeSmall(in)};
        sample.place = {moved(sample.place.x), moved(sample.place.y)};
    }
    return replay;
} catch (const std::runtime_error&) {
    return std::nullopt;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

GameId fingerprintOf(const Game& game) {
    std::uint64_t hash = game.board().size().w;
    const auto mix = [&](std::int64_t value) { hash = engine::scramble(hash + 1) ^ static_cast<std::uint64_t>(value); };
    for (const Cell mine : game.board().field()->mines()) mix(mine.x << 8 | mine.y);
    for (const auto& [move, at] : game.moves()) {
        mix(at.count());
        mix(move.cell.x << 8 | move.cell.y);
    }
    return engine::scramble(hash) | kImportedMark;
}

std::string deflated(std::string_view bytes) {
    uLongf length = compressBound(bytes.size());
    std::string out(kLongestSmall + length, '\0');
    const std::size_t start = putSmall(out.data(), std::ssize(bytes)) - out.data();
    if (compress2(reinterpret_cast<Bytef*>(&out[start]), &length, reinterpret_cast<const Bytef*>(bytes.data()),
                  bytes.size(), Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    out.resize(start + length);
    return out;
}

std::optional<std::string> inflated(std::string_view bytes) try {
    constexpr std::int64_t kLargest = 4 * kLargestReplay;
    ByteReader in(bytes);
    const std::int64_t size = takeSmall(in);
    if (size < 0 || size > kLargest) return std::nullopt;
    std::string out(static_cast<std::size_t>(size), '\0');
    uLongf length = out.size();
    const int code = uncompress(reinterpret_cast<Bytef*>(out.data()), &length,
                                reinterpret_cast<const Bytef*>(in.rest().data()), in.rest().size());
    if (code != Z_OK || length != out.size()) return std::nullopt;
    return out;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

}  // namespace mines
