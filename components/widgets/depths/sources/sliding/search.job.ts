export { slidingDepths as default } from "#maths/sliding/depths.ts";
