import { note } from "../../../table/engine/run.ts";
import { HELD } from "../abilities/price.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { giveEffect, payAp, setPool, shiftCounter, writeCounter } from "../changes.ts";
import { testAgainst } from "../checks/tests.ts";
import { disengagedCounter, freeStrike, rollDisengage } from "../combat/leaving.ts";
import { SPRINT_FEET, SPRINTS } from "../combat/movement.ts";
import { unloadedCounter } from "../combat/weapons.ts";
import { afflict } from "../conditions/afflict.ts";
import { cure } from "../conditions/cure.ts";
import { expiryAfter } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { pointsIn } from "../fighter.ts";
import { playFallenEvent } from "../wounds/collapse.ts";

const TEAR_FREE_TN = 8;
const ROUSE_DV = 10;

export function sprint(ctx: Context, { user }: AbilityUse): void {
  if (user.fighting) shiftCounter(ctx, user, SPRINTS, 1);
  note(ctx.run, user, "IRONTITHE.Note.sprints", { feet: SPRINT_FEET });
}

/** Answers: `action`, the weapon or spell that is held, and `trigger`. Its AP are paid when it fires. */
export function hold(ctx: Context, { user, ability, options }: AbilityUse): void {
  const [about, trigger] = [String(options?.answers?.action ?? ""), String(options?.answers?.trigger ?? "")];
  giveEffect(ctx, user, {
    id: HELD,
    label: about || ability.name,
    about,
    note: trigger,
    ...expiryAfter(user, 1),
    late: false,
  });
  note(ctx.run, user, "IRONTITHE.Note.holds", { what: about || ability.name, trigger });
}

export function disengage(ctx: Context, { user, targets, options }: AbilityUse): boolean {
  const total = rollDisengage(ctx, user, options);
  if (user.fighting) for (const foe of targets) writeCounter(ctx, user, disengagedCounter(foe), 1);
  return !targets.map((foe) => freeStrike(ctx, foe, user, total)).includes(true);
}

/** Loading ahead pays all of the weapon's cost but the 1 AP of the shot. */
export const reloadAp = ({ options }: AbilityUse): number => Number(options?.answers?.ap ?? 1) - 1;

/** Answers: `weapon`, its id, and `ap`, its cost. */
export function reload(ctx: Context, use: AbilityUse): void {
  const { user, options } = use;
  payAp(ctx, user, reloadAp(use));
  writeCounter(ctx, user, unloadedCounter({ id: String(options?.answers?.weapon) }), 0);
  note(ctx.run, user, "IRONTITHE.Note.reloads");
}

export function tearFree(ctx: Context, { user, options }: AbilityUse): boolean {
  const { physique, agility } = user.characteristics;
  const raw = physique >= agility ? "physique" : "agility";
  const trained = pointsIn(user, "escapology") > Math.max(0, physique, agility);
  const spec = { what: trained ? "escapology" : raw, tags: ["resist", "escape"], options };
  const { success } = testAgainst(ctx, user, spec, TEAR_FREE_TN);
  if (success) for (const condition of ["pinned", "grappled"] as const) cure(ctx, user, condition);
  return success;
}

/** Wakes a character who was healed from a Collapse. A Resolve test gives 1 AP on success, or Shaken on failure. */
export function rouse(ctx: Context, { user, options }: AbilityUse): boolean {
  playFallenEvent(ctx, user, "wake");
  const { success } = testAgainst(ctx, user, { what: "resolve", options }, ROUSE_DV);
  if (user.fighting) setPool(ctx, user, "ap", Number(success));
  if (!success) afflict(ctx, user, "shaken");
  return success;
}
