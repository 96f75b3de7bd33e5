// The Heal discipline. With no target the healer treats themself.
import { dropEffect, setCounter, shift } from "../../../../table/engine/changes.ts";
import { counterOf, effectOf, hasCondition } from "../../../../table/engine/state.ts";
import { type RequirementKind, firm } from "../../../../table/engine/gate.ts";
import { defenceOf } from "../combat/defences.ts";
import { heal } from "../combat/harm.ts";
import { WOUND } from "../combat/riders.ts";
import { type Context, addNote, atMost, need, setCondition, addFatigue } from "../context.ts";
import { type Check, check, roll, rollWantedLow, test } from "../dice.ts";
import { type Fighter, impairmentCounter } from "../fighter.ts";
import { isDying, TENDED } from "../health.ts";
import { DAMAGE_TYPES, term } from "../terms.ts";
import { task, type Demands, LONG_WORK, QUICK_TOUCH } from "./demands.ts";

const HEALED = "day:healed";
const MOST_TENDED = 8;
/** Results above this do more. */
const FINE = 20;
const LONG_TOUCH: Demands = { ...LONG_WORK, touch: true };
const SLOW_TOUCH: Demands = { ...QUICK_TOUCH, time: "minute" };

const patientOf = ({ actor, targets }: Context) => targets[0] ?? actor;

const ofPatient = (kind: RequirementKind, fits: (patient: Fighter) => boolean, why: string) => (ctx: Context) => [
  need(kind, ctx, fits(patientOf(ctx)), why, { target: patientOf(ctx).name }),
];

const healing = (ctx: Context): Check => ({
  discipline: "heal",
  attribute: "wisdom",
  parts: { [term("onSelf")]: patientOf(ctx) === ctx.actor ? -2 : 0 },
});

const treat = (ctx: Context, dc: number) => test(ctx, ctx.actor, healing(ctx), dc);

const impairmentOf = (patient: Fighter, named: string) =>
  DAMAGE_TYPES.find((one) => [one, "auto"].includes(named) && counterOf(patient, impairmentCounter(one)) > 0);

export const HEAL_TASKS = {
  firstAid: task(QUICK_TOUCH, {
    inputs: { dc: 10 },
    targeted: true,
    requires: ofPatient("targets", isDying, "notDying"),
    play(ctx, { dc }) {
      const patient = patientOf(ctx);
      if (!treat(ctx, dc).success) return false;
      setCondition(ctx, patient, "stable", true);
      addNote(ctx, patient, "stable");
      return true;
    },
  }),
  care: task(LONG_WORK, {
    inputs: { dc: 10 },
    targeted: true,
    requires: (ctx) => [
      need("targets", ctx, ctx.targets.length > 0 && !ctx.targets.includes(ctx.actor), "othersOnly"),
      atMost(ctx, MOST_TENDED),
    ],
    play(ctx, { dc }) {
      const { targets } = ctx;
      const { success } = treat(ctx, dc);
      for (const patient of success ? targets : []) {
        setCounter(ctx.run, patient, TENDED, 1);
        addNote(ctx, patient, "tended", { hp: Math.max(1, patient.attributes.constitution) });
      }
      return success;
    },
  }),
  treatPoison: task(SLOW_TOUCH, {
    inputs: {},
    targeted: true,
    play(ctx) {
      const patient = patientOf(ctx);
      const [{ total }, { total: vigor }] = [check(ctx, ctx.actor, healing(ctx)), defenceOf(patient, "vigor")];
      addNote(ctx, patient, "resists", { defence: Math.max(total, vigor) }, true);
      return total > vigor;
    },
  }),
  treatImpairment: task(LONG_TOUCH, {
    inputs: { dc: 10, impairment: ["auto", ...DAMAGE_TYPES] },
    targeted: true,
    requires(ctx, { impairment }) {
      const patient = patientOf(ctx);
      return [
        firm(need("targets", { actor: patient }, impairmentOf(patient, impairment) !== undefined, "noImpairment")),
      ];
    },
    play(ctx, { dc, impairment }) {
      const patient = patientOf(ctx);
      const type = impairmentOf(patient, impairment);
      if (!type) return false;
      addFatigue(ctx, ctx.actor, 1);
      const { success, total } = treat(ctx, dc);
      const amount = Math.max(0, rollWantedLow(ctx, ctx.actor, "fatigue", "2d6") - Math.max(0, total - FINE));
      addNote(ctx, patient, "tired", { amount });
      addFatigue(ctx, patient, amount, false);
      if (!success) return false;
      shift(ctx.run, patient, "counters", impairmentCounter(type), -1);
      addNote(ctx, patient, "eased", { type: term(type) });
      return true;
    },
  }),
  haltBleeding: task(QUICK_TOUCH, {
    inputs: {},
    targeted: true,
    requires: ofPatient("targets", (patient) => hasCondition(patient, "bleeding"), "notBleeding"),
    play(ctx) {
      const patient = patientOf(ctx);
      if (!treat(ctx, effectOf(patient, WOUND)?.dc ?? 10).success) return false;
      dropEffect(ctx.run, patient, WOUND);
      setCondition(ctx, patient, "bleeding", false);
      addNote(ctx, patient, "staunched");
      return true;
    },
  }),
  restoreHp: task(LONG_TOUCH, {
    inputs: { dc: 10 },
    targeted: true,
    requires: ofPatient("uses", (patient) => counterOf(patient, HEALED) === 0, "healed"),
    play(ctx, { dc }) {
      const [{ actor }, patient] = [ctx, patientOf(ctx)];
      addFatigue(ctx, actor, 1);
      const { success, total } = treat(ctx, dc);
      if (success) {
        const formula = `1d4+${Math.floor(Math.max(0, total - FINE) / 5)}`;
        heal(ctx, patient, roll(ctx, actor, "amount", term("healing"), formula).total);
        setCounter(ctx.run, patient, HEALED, 1);
      }
      const amount = rollWantedLow(ctx, actor, "fatigue", "1d6");
      addNote(ctx, patient, "tired", { amount });
      addFatigue(ctx, patient, amount, false);
      return success;
    },
  }),
};
