#pragma once

#include <cmath>

namespace mines {

/// A number of arrangements: a double with a much wider exponent, since counts pass 10^1000 on large boards. It is
/// either exactly zero or at least about one, so nothing ever underflows to zero.
class BigCount {
public:
    constexpr BigCount(double value = 0) : value_(value) {
        while (value_ >= kBase) carry();
    }

    constexpr bool isZero() const { return value_ == 0; }
    /// Infinite if it is too large.
    double toDouble() const { return std::ldexp(value_, kBits * scale_); }

    constexpr BigCount& operator+=(BigCount other) {
        if (other.scale_ > scale_) {
            const BigCount smaller = *this;
            *this = other;
            other = smaller;
        }
        if (other.scale_ == scale_) value_ += other.value_;
        if (other.scale_ == scale_ - 1) value_ += other.value_ / kBase;
        if (value_ >= kBase) carry();
        return *this;
    }

    friend constexpr BigCount operator+(BigCount a, BigCount b) { return a += b; }

    friend constexpr BigCount operator*(BigCount a, BigCount b) {
        a.value_ *= b.value_;
        a.scale_ = a.isZero() ? 0 : a.scale_ + b.scale_;
        if (a.value_ >= kBase) {
            a.carry();
        } else if (a.value_ < 1 && a.scale_ > 0) {
            a.value_ *= kBase;
            --a.scale_;
        }
        return a;
    }

    friend double operator/(BigCount a, BigCount b) {
        return std::ldexp(a.value_ / b.value_, kBits * (a.scale_ - b.scale_));
    }

private:
    static constexpr int kBits = 256;
    static constexpr double kBase = 0x1p256;

    constexpr void carry() {
        value_ /= kBase;
        ++scale_;
    }

    double value_;
    int scale_ = 0;  ///< the count is value_ * kBase^scale_
};

}  // namespace mines
