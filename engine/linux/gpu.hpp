#pragma once

#include <glob.h>

namespace engine {

/// Looks for a GPU's device file, which is far quicker than starting OpenGL to ask.
inline bool machineHasGpu() {
    glob_t found{};
    const bool any = glob("/dev/{dri/renderD*,nvidia0,mali0,dxg}", GLOB_BRACE | GLOB_NOSORT, nullptr, &found) == 0;
    globfree(&found);
    return any;
}

}  // namespace engine
