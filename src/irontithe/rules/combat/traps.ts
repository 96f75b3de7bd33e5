// A trap: noticed or sprung as someone enters it, then disarmed or reset.
import { overlap } from "../../../table/engine/geometry/distance.ts";
import { moveToken, standingOf } from "../../../table/engine/geometry/field.ts";
import type { Spot } from "../../../table/engine/geometry/grid.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import type { AbilityUse, Trap } from "../abilities/use.ts";
import { writeCounter } from "../changes.ts";
import { meets } from "../checks/d10.ts";
import { rollTest, type TestSpec } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, isHelpless, NOBODY } from "../fighter.ts";
import { nobodyAgainst } from "../nobody.ts";
import type { TrapState } from "../terms.ts";
import { attack } from "./attack.ts";
import { CUT_SHORT, isFlying } from "./movement.ts";
import { weaponOf } from "./wielding.ts";

export type Catch = "party" | "everyone";

/** Whether a trap springs on one who walks into it. Anyone who is pushed in springs it. */
export const springsUnder = (fighter: Fighter, catches: Catch): boolean =>
  (catches === "everyone" || fighter.side === "party") && !isFlying(fighter);

/** It lands at once, like a cost, so that nobody else sets the trap off while the card waits. */
export function setTrap({ run }: Context, by: Fighter, { uuid }: Pick<Trap, "uuid">, value: TrapState): void {
  run.record({ who: by.uuid, group: "traps", key: uuid, delta: 0, value, kind: "cost" });
}

/** A trap's DVs are the GM's secret. */
function testTrap(ctx: Context, by: Fighter, trap: Trap, spec: TestSpec, step: "notice" | "disarm") {
  const rolled = rollTest(ctx, by, { ...spec, tags: ["trap"] });
  const labels = [`IRONTITHE.Trap.${step}.success`, `IRONTITHE.Trap.${step}.failure`] as const;
  const against = { label: "IRONTITHE.Against.dv", value: trap[step], secret: trap.uuid };
  return { success: reportVerdict(ctx.run, by, meets(rolled, trap[step]), { labels, against }), rolled };
}

/** A trap has no skill to test, so its victim makes any test but To-Hit. */
const asResisted = (ability: HeldAbility): HeldAbility =>
  ability.test ? { ...ability, test: "resist", defence: ability.defence ?? ability.skill } : ability;

/** `near` are the others whom an ability with an area may catch, each with its distance in feet. */
function spring(ctx: Context, victim: Fighter, trap: Trap, near: readonly [Fighter, number][] = []): void {
  const user = nobodyAgainst(victim);
  setTrap(ctx, victim, trap, trap.resets ? "noticed" : "sprung");
  ctx.run.lines?.push({ type: "heading", who: NOBODY, label: "IRONTITHE.Trap.springs" });
  for (const ability of trap.abilities) {
    const { area = 0, name: label, text } = ability;
    const targets = [victim, ...near.flatMap(([other, feet]) => (feet <= area ? other : []))];
    if (ability.narrative) ctx.run.lines?.push({ type: "heading", who: NOBODY, label, prose: text });
    else if (ability.test !== "attack") resolveAbility(ctx, { user, ability: asResisted(ability), targets });
    else
      attack({ ...ctx, admitted: true }, user, targets, {
        weapon: weaponOf(ctx, user, ability),
        counter: true,
        free: true,
      });
  }
}

export interface TrapEntry {
  trap: Trap;
  /** The steps of the move, up to the first that is in the trap. */
  steps: Spot[];
  /** `warned`: a companion has just noticed it. `heedless`: it was known already, or its victim was pushed in. */
  manner: "unaware" | "warned" | "heedless";
  /** For each target, its feet from the trap. */
  feet: number[];
  /** For each step, the feet of the whole move that are not walked if it ends there. */
  spared?: number[];
}

/** Puts the mover back on the trap, or on the last free space before it. A trap's push sends it back the way it came. */
function halt(ctx: Context, mover: Fighter, { steps, spared }: TrapEntry, isShort: boolean): void {
  const { run, field } = ctx;
  const body = standingOf(field, mover.uuid);
  const [before, on] = [steps.at(-2), steps.at(-1)];
  if (!field || !body || !before || !on) return;
  const isFree = (spot: Spot) =>
    !field.standing.some(
      (other) => other !== body && other.solid && overlap(field.map.grid, { ...body, ...spot }, other),
    );
  const end = isShort ? (steps.slice(0, -1).findLast(isFree) ?? before) : on;
  moveToken(run, body, end, { quiet: true, kind: "cost" });
  const unwalked = spared?.[steps.indexOf(end)];
  if (unwalked && mover.fighting) writeCounter(ctx, mover, CUT_SHORT, counterOf(mover, CUT_SHORT) + unwalked, "cost");
  field.standing.push({
    ...body,
    x: 2 * on.x - before.x,
    y: 2 * on.y - before.y,
    who: NOBODY,
    token: "",
    solid: false,
  });
}

/** Returns whether the mover noticed the trap in time. */
export function enterTrap(ctx: Context, mover: Fighter, targets: readonly Fighter[], entry: TrapEntry): boolean {
  const { trap, manner, feet } = entry;
  const looks = manner === "unaware" && trap.notice > 0 && !isHelpless(mover);
  const stops =
    manner === "warned" || (looks && testTrap(ctx, mover, trap, { what: "acute-senses" }, "notice").success);
  halt(ctx, mover, entry, stops);
  if (stops) {
    setTrap(ctx, mover, trap, "noticed");
    note(ctx.run, mover, "IRONTITHE.Trap.stopsShort");
  } else {
    const near = targets.flatMap((other, place): [Fighter, number][] =>
      other === mover ? [] : [[other, feet[place] ?? 0]],
    );
    spring(ctx, mover, trap, near);
  }
  return stops;
}

/** A failure leaves the trap as it is, and a natural 1 springs it. */
export function disarmTrap(ctx: Context, { user, options, extra }: AbilityUse): boolean {
  const trap = options?.trap;
  if (!trap) return false;
  const { success, rolled } = testTrap(ctx, user, trap, { what: "thieving", options, extra }, "disarm");
  if (success) setTrap(ctx, user, trap, "disarmed");
  else if (rolled.natural === 1) spring(ctx, user, trap);
  return success;
}
