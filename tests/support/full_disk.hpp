#pragma once

#include <sys/resource.h>

#include <csignal>

/// While it lives, no file can grow past `bytes`, as on a full disk.
struct FullDisk {
    explicit FullDisk(rlim_t bytes = 0) {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit limit{bytes, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    rlimit before{};
};
