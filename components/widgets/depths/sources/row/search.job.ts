export { rowDepths as default } from "#maths/jushbox/row-depths.ts";
