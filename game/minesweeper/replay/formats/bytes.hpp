#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "game/minesweeper/rules/setup.hpp"

// Big-endian binary data.
namespace mines {

/// Throws std::invalid_argument rather than read past the end. It allocates only for bytes that are there.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }

    std::string_view take(std::int64_t length) {
        if (length > std::ssize(rest_)) throw std::invalid_argument("it is cut off");
        const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(length));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int u24() { return static_cast<int>(number(3)); }
    std::int64_t u32() { return number(4); }
    int i16() { return static_cast<std::int16_t>(u16()); }

    /// Up to a zero byte, which it passes.
    std::string_view text() {
        const std::string_view text = rest_.substr(0, rest_.find('\0'));
        take(std::ssize(text) + 1);
        return text;
    }

    /// Pairs of column and row, counted from `first`.
    std::vector<Cell> cells(int count, int first) {
        ByteReader pairs(take(2 * count));
        std::vector<Cell> found(count);
        for (Cell& cell : found) cell = {pairs.u8() - first, pairs.u8() - first};
        return found;
    }

private:
    std::int64_t number(int bytes) {
        std::int64_t value = 0;
        for (const char byte : take(bytes)) value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    }

    std::string_view rest_;
};

/// The lowest `bytes` bytes of `value`.
inline void putNumber(std::string& out, std::int64_t value, int bytes) {
    while (bytes-- > 0) out += static_cast<char>(value >> 8 * bytes & 0xff);
}

}  // namespace mines
