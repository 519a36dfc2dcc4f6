export { searchRow as default } from "#maths/jushbox/row-depths.ts";
