// Paying a round's fee to fight or to run in full, and keeping an Iron Vortex on the move.
import { setCounter } from "../../../table/engine/changes.ts";
import { readFlag } from "../../../table/engine/input.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { affording, breathOf, drain, feeOwed, payFee } from "../rules/breath.ts";
import { need, addNote } from "../rules/fighter.ts";
import { fightingRank, isPeaking, hasCounter, windOf } from "../rules/form.ts";
import { rankLabel, speedParts } from "../rules/numbers.ts";
import { able, freeOf, inItsRound } from "../rules/requirements.ts";
import { freshRound, setMoving, VORTEX_FEET } from "../rules/rounds.ts";
import { control, type NamedAction } from "./named.ts";

export const SURGE: NamedAction = {
  requires({ actor }) {
    const who = inItsRound(actor);
    return [able(who), need("uses", who, !isPeaking(who), "paid"), ...affording(who, feeOwed(who))];
  },
  play(run, { actor }) {
    freshRound(run, actor);
    payFee(run, actor);
    addNote(run, actor, "surge", { rank: rankLabel(fightingRank(actor)) });
  },
};

/** One who runs without the fee is Winded by it. */
export const FORCE_MOVE: NamedAction<boolean> = {
  read: (options) => readFlag(options, "unpaid") === true,
  controls: () => [control("unpaid", "flag", { wide: true })],
  requires({ actor }, unpaid) {
    const who = inItsRound(actor, hasCounter(actor, "round:ran"));
    const fee = unpaid || windOf(who) === "winded" ? 0 : feeOwed(who);
    return [able(who), freeOf(who, "exhausted"), freeOf(who, "entangled"), ...affording(who, fee)];
  },
  play(run, { actor }, unpaid) {
    freshRound(run, actor, hasCounter(actor, "round:ran"));
    setCounter(run, actor, "round:ran", 1);
    addNote(run, actor, "ran", { feet: sumOf(speedParts(actor, true)) });
    if (!unpaid && windOf(actor) !== "winded") payFee(run, actor);
    else if (!isPeaking(actor)) drain(run, actor, breathOf(actor), "cost");
    setMoving(run, actor, true);
  },
};

export const KEEP_MOVING: NamedAction = {
  requires: ({ actor }) => [
    able(actor),
    need("state", actor, sumOf(speedParts(actor, true)) >= VORTEX_FEET, "tooSlow"),
  ],
  play(run, { actor }) {
    addNote(run, actor, "moved");
    setMoving(run, actor, true);
  },
};
