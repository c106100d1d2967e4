#include "engine/core/callback.hpp"
#include "engine/core/strings.hpp"
#include "tests/support/test.hpp"

namespace engine {

TEST_CASE("callback: a copy has its own state, whether the lambda is small or large") {
    Callback<int()> counter;
    CHECK_FALSE(counter);
    SUBCASE("small") {
        counter = [count = 0]() mutable { return ++count; };
    }
    SUBCASE("large") {
        counter = [counts = std::array<int, 40>{}]() mutable { return ++counts.back(); };
    }
    SUBCASE("owning") {
        counter = [counts = std::vector<int>(1)]() mutable { return ++counts[0]; };
    }
    CHECK(counter() == 1);
    const Callback<int()> copy = counter;
    CHECK(counter() == 2);
    CHECK(counter() == 3);
    CHECK(copy() == 2);
    counter = copy;
    CHECK(counter() == 3);
    const Callback<int()> taken = std::exchange(counter, nullptr);
    CHECK(taken() == 4);
    CHECK_FALSE(counter);
}

TEST_CASE("callback: what a lambda owns is released exactly once") {
    const auto owned = std::make_shared<int>(7);
    {
        std::vector<Callback<int()>> all(3, [owned] { return *owned; });
        CHECK(owned.use_count() == 4);
        all.reserve(100);
        all[0] = all[1];
        CHECK(owned.use_count() == 4);
        all.erase(all.begin());
        CHECK(owned.use_count() == 3);
        all[0] = [] { return 0; };
        CHECK(owned.use_count() == 2);
        CHECK(all[1]() == 7);
    }
    CHECK(owned.use_count() == 1);
}

TEST_CASE("callback: references, moved values and plain functions pass through") {
    const Callback<void(int&, std::unique_ptr<int>)> add = [](int& sum, std::unique_ptr<int> more) {
        return sum += *more;
    };
    int sum = 1;
    add(sum, std::make_unique<int>(2));
    CHECK(sum == 3);
    const Callback<std::string(std::string_view)> lower = lowerCase;
    CHECK(lower("AB") == "ab");
}

}  // namespace engine
