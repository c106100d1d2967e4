#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace bench {

inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

template <class Work>
double medianSeconds(int runs, Work work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    return median(times);
}

}  // namespace bench
