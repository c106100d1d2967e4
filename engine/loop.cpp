#include "engine/loop.hpp"

#include "engine/core/fixed_step.hpp"

namespace engine {

void runLoop(Platform& platform, Scene& scene) {
    platform.setSceneToSave(&scene);
    FixedStep steps;
    std::optional<Instant> deadline = platform.now();
    while (true) {
        platform.pump(scene, deadline);
        const Instant now = platform.now();
        if (!platform.isOpen()) {
            scene.update(now);
            platform.setSceneToSave(nullptr);
            scene.onExit(now);
            return;
        }

        for (int due = steps.takeDue(now); due > 0; --due) scene.step();
        if (steps.next()) scene.interpolate(steps.fraction(now));
        scene.update(now);
        platform.present(scene);
        scene.presented();

        const Schedule schedule = scene.schedule();
        if (schedule.stepping) {
            steps.start(now);
        } else {
            steps.stop();
        }
        deadline = earliest(steps.next(), schedule.wakeAt);
        if (schedule.stepping && schedule.smooth) deadline = earliest(deadline, now + platform.refreshInterval());
    }
}

}  // namespace engine
