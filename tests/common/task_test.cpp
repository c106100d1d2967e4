#include <latch>

#include "game/common/worker.hpp"
#include "tests/support/test.hpp"

namespace common {

TEST_CASE("task: its answer comes once, and wakes the loop") {
    int wakes = 0;
    Worker worker([&] { ++wakes; });
    Task<int> task = worker.ask([] { return 7; });
    worker.drain();
    CHECK(wakes == 1);
    CHECK(task.isPending());
    CHECK(task.take().value() == 7);
    CHECK_FALSE(task.isPending());
    CHECK_FALSE(task.take());
}

TEST_CASE("task: replacing it stops a job that has begun, skips one that hasn't, and drops both answers") {
    Worker worker([] {});
    std::latch begun(1);
    bool secondRan = false;
    Task<int> first = worker.ask([&](const std::stop_token& stop) {
        begun.count_down();
        while (!stop.stop_requested()) std::this_thread::yield();
        return 1;
    });
    Task<bool> second = worker.ask([&] { return secondRan = true; });
    begun.wait();
    second = {};
    first = worker.ask([] { return 3; });
    worker.drain();
    CHECK_FALSE(secondRan);
    CHECK(first.take().value() == 3);
}

TEST_CASE("task: a job that is stopped early still answers") {
    Worker worker([] {});
    Task<int> task = worker.ask([](const std::stop_token& stop) {
        while (!stop.stop_requested()) std::this_thread::yield();
        return 1;
    });
    task.stopEarly();
    worker.drain();
    CHECK(task.take().value() == 1);
}

}  // namespace common
