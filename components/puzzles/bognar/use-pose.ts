import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { writePosition } from "#maths/bognar/write-position.ts";
import { prefersReducedMotion } from "#runtime/motion.ts";
import { motionBetween, type Pose, type Shown } from "./motion.ts";

/** The pose of a move under way, or `undefined` at rest. A change of more than one move is a cut. */
export function usePose(shown: Shown): Pose | undefined {
  const [pose, setPose] = useState<Pose>();
  const previous = useRef(shown);

  useLayoutEffect(() => {
    const motion = motionBetween(previous.current, shown);
    previous.current = shown;
    if (!motion || prefersReducedMotion()) return setPose(undefined);
    const start = performance.now();
    let frame = 0;
    const draw = (): void => {
      const time = performance.now() - start;
      if (time >= motion.duration) return setPose(undefined);
      setPose(motion.poseAt(time));
      frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [writePosition(shown.position)]);

  return pose;
}
