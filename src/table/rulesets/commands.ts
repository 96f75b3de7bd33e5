// What every actor sheet's rows, pools and conditions do.
import { actorModelOf } from "../actor-model.ts";
import type { Command, Edit } from "../sheets/actor-sheet.ts";
import { SHEET_COMMANDS, useAt } from "../sheets/commands.ts";
import { closePicker } from "../sheets/frame.ts";
import { readShift } from "../sheets/numbers.ts";
import { adjustByHand } from "./adjust.ts";
import { launchAction } from "./launch.ts";

const shiftBy =
  (value: number): Command =>
  ({ actor }, { dataset: { what: key = "" } }) =>
    adjustByHand(actor, { key, value, relative: true });

export const ACTOR_COMMANDS: Record<string, Command> = {
  ...SHEET_COMMANDS,
  use({ actor }, target, event) {
    const { kind, what, narrowed } = useAt(target);
    return launchAction(actorModelOf(actor)?.ruleset ?? "", kind, { actor, what, ...narrowed }, event);
  },
  raise: shiftBy(1),
  lower: shiftBy(-1),
  addCondition(sheet, target, event) {
    closePicker(sheet);
    return shiftBy(1)(sheet, target, event);
  },
  dismiss: ({ actor }, { dataset: { what: key = "" } }) => adjustByHand(actor, { key, effect: true }),
};

export const ACTOR_EDITS: Record<string, Edit> = {
  pool: ({ actor }, { value, dataset: { what: key = "" } }) =>
    adjustByHand(actor, { key, ...readShift(value, { integer: true }) }),
};
