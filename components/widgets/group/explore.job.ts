export { explore as default } from "#maths/group/explore.ts";
