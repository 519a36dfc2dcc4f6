export { bognarDepths as default } from "#maths/bognar/depths.ts";
