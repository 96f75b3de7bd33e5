// Heroic Deeds and Jinx. Each is a button on a roll that has been made, so no card waits for them.
import { shift } from "../../../table/engine/changes.ts";
import { counterOf } from "../../../table/engine/state.ts";
import { parseFormula } from "../../../table/engine/formula.ts";
import type { Amendment, Face, Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { type Context, refuse, addNote, addFatigue } from "./context.ts";
import { areAllies, canReact, type Fighter, type Counter } from "./fighter.ts";
import { diceOf, figureOf, type Move, movesOf } from "./powers.ts";

export interface Throw {
  who: Fighter;
  /** What it is for: only a roll of the same name can use what a sacrifice has earned. */
  name: string;
  slot: string;
  faces: Face[];
  /** What the heroic dice have added to it. */
  parts: Part[];
  defender?: Fighter;
  /** Higher is worse for the one who rolls. */
  costly?: boolean;
  /** Its success has been given up. One roll may be judged against several opponents. */
  sacrificed?: boolean;
  /** What the defender's heroic dice have added to their defence. */
  guard: number;
  /** The heroic die that was last rolled for it, if that showed its top face. */
  exploding?: { holder: Fighter; sides: number; way: string };
}

const SACRIFICES = "day:sacrifices";
const owedCounter = (name: string) => `day:owed:${name}` as const;
export const usesCounter = ({ word }: Move) => `day:${word}` as const;

export const naturalOf = ({ faces, parts }: Throw): number => sumOf([...faces, ...parts]);

const isAtTop = (thrown: Throw) => naturalOf(thrown) >= thrown.faces.reduce((sum, { sides }) => sum + sides, 0);

const button = (value: string, label: string, who: Fighter, slots: Record<string, string | number>): Amendment => ({
  value,
  who: who.uuid,
  text: { key: `IRONTITHE.Enhancements.Fortune.${label}`, slots },
});

function spend({ run }: Context, who: Fighter, what: string, counter: Counter, limit: number): void {
  if (counterOf(who, counter) >= limit) refuse("noUses", { name: who.name, what });
  shift(run, who, "counters", counter, 1, { kind: "cost", limit });
}

function rollFor({ run }: Context, who: Fighter, { slot }: Throw, sides: number): number {
  // Named after the roll that it changes, so that amending an earlier one takes none of this one's dice.
  return run.roll(who, { name: `fortune:${slot.replaceAll("|", "~")}`, count: 1, sides, bonus: 0 })[0] ?? 0;
}

function addHeroic(ctx: Context, thrown: Throw, holder: Fighter, label: string, sides: number, way: string): void {
  const face = rollFor(ctx, holder, thrown, sides);
  thrown.exploding = face === sides ? { holder, sides, way } : undefined;
  if (way !== "guard") thrown.parts.push({ label, value: way === "lower" ? -face : face });
  else thrown.guard += face;
}

/** A roll of several dice has its best rolled again. */
function jinx(ctx: Context, thrown: Throw, holder: Fighter, move: Move): void {
  const owed = owedCounter(thrown.name);
  if (counterOf(holder, owed) > 0) shift(ctx.run, holder, "counters", owed, -1, { kind: "cost" });
  else spend(ctx, holder, move.power.name, usesCounter(move), figureOf(move.power, "uses"));
  const isBetter = (a: number, b: number) => (thrown.costly ? a < b : a > b);
  const best = thrown.faces.reduce((a, b) => (isBetter(b.value, a.value) ? b : a));
  const face = rollFor(ctx, thrown.who, thrown, best.sides);
  addNote(ctx, holder, "jinxed", { what: move.power.name, target: thrown.who.name, face });
  if (isBetter(best.value, face)) Object.assign(best, { was: best.value, value: face });
}

const sidesOf = ({ power }: Move, big: boolean) => (parseFormula(diceOf(power)).dice[0]?.sides ?? 0) + (big ? 2 : 0);

/** Plays what has been clicked on this roll. */
export function playFortunes(ctx: Context, thrown: Throw): void {
  for (const value of ctx.run.amended(thrown.slot)) {
    const [way = "", uuid, size] = value.split(" ");
    const holder = ctx.participants.find((one) => one.uuid === uuid);
    const [move] = holder ? movesOf(holder, [way === "jinx" ? "jinx" : "heroic"]) : [];
    const { exploding } = thrown;
    if (!holder || !move || way === "sacrifice") continue;
    if (way === "jinx") jinx(ctx, thrown, holder, move);
    else if (way === "explode") {
      if (exploding) addHeroic(ctx, thrown, holder, move.power.name, exploding.sides, exploding.way);
    } else {
      if (way === "raise" && isAtTop(thrown)) refuse("atTop");
      spend(ctx, holder, move.power.name, usesCounter(move), figureOf(move.power, "uses"));
      if (size) addFatigue(ctx, holder, move.fatigue);
      addHeroic(ctx, thrown, holder, move.power.name, sidesOf(move, Boolean(size)), way);
    }
  }
}

function heroicWay(thrown: Throw, holder: Fighter, { power }: Move): string | undefined {
  const reaches = figureOf(power, "others") > 0;
  if (holder === thrown.defender) return "guard";
  const helps = holder.foe === thrown.who.foe;
  if (helps === Boolean(thrown.costly)) return reaches ? "lower" : undefined;
  return (reaches || holder === thrown.who) && !isAtTop(thrown) ? "raise" : undefined;
}

function buttonsFor(thrown: Throw, holder: Fighter, move: Move): Amendment[] {
  const [counter, limit, what] = [usesCounter(move), figureOf(move.power, "uses"), move.power.name];
  const hasUse = counterOf(holder, counter) < limit;
  if (move.word === "jinx") {
    const isOwed = counterOf(holder, owedCounter(thrown.name)) > 0;
    if (holder.foe === thrown.who.foe || !(hasUse || isOwed)) return [];
    return [button(`jinx ${holder.uuid}`, "jinx", holder, { what })];
  }
  const way = hasUse && thrown.name !== "speed" && heroicWay(thrown, holder, move);
  if (!way) return [];
  const value = `${way} ${holder.uuid}`;
  return [
    button(value, way, holder, { what, sides: sidesOf(move, false) }),
    button(`${value} big`, "big", holder, { sides: sidesOf(move, true), fatigue: move.fatigue }),
  ];
}

/** What may still be clicked on this roll. */
export function fortunesOn({ participants }: Context, thrown: Throw): Amendment[] {
  const { holder, sides = 0 } = thrown.exploding ?? {};
  const able = participants.filter((one) => one === thrown.who || canReact(one));
  return [
    ...(holder ? [button(`explode ${holder.uuid}`, "explode", holder, { sides })] : []),
    ...able.flatMap((one) => movesOf(one, ["heroic", "jinx"]).flatMap((move) => buttonsFor(thrown, one, move))),
  ];
}

/** Whether a success has been given up to an ally's Jinx. If not, it offers that to the one who rolled. */
export function isSacrificed(ctx: Context, thrown: Throw, buttons: Amendment[]): boolean {
  const { who, name, slot, sacrificed } = thrown;
  if (sacrificed) return true;
  const jinxers = ctx.participants.flatMap((holder) =>
    areAllies(holder, who)
      ? movesOf(holder, ["jinx"]).map(({ power }) => ({ holder, what: power.name, limit: figureOf(power, "uses") }))
      : [],
  );
  const valueOf = ({ uuid }: Fighter) => `sacrifice ${uuid}`;
  const taken = jinxers.find(({ holder }) => ctx.run.amended(slot).includes(valueOf(holder)));
  if (taken) {
    thrown.sacrificed = true;
    spend(ctx, taken.holder, taken.what, SACRIFICES, taken.limit);
    shift(ctx.run, taken.holder, "counters", owedCounter(name), 1);
    addNote(ctx, who, "sacrificed", { ally: taken.holder.name });
    return true;
  }
  for (const { holder, limit } of jinxers) {
    if (counterOf(holder, SACRIFICES) < limit && !buttons.some(({ value }) => value === valueOf(holder)))
      buttons.push(button(valueOf(holder), "sacrifice", who, { ally: holder.name }));
  }
  return false;
}
