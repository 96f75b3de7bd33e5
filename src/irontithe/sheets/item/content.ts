export { change, command } from "./edits.ts";
export { itemSheetView } from "./view.ts";
