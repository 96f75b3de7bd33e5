// One blow, from the attack roll to all that follows it: defences, damage, specials and counters.
import { dropEffect, shift } from "../../../table/engine/changes.ts";
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { parseFormula } from "../../../table/engine/formula.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { markOwn, reportVerdict } from "../../../table/engine/rulings.ts";
import type { Run } from "../../../table/engine/run.ts";
import { breathOf, offerSpecial, spendUse } from "./breath.ts";
import { endure } from "./fatigue.ts";
import { announce, type Fighter, isSlain, addNote } from "./fighter.ts";
import { canDefend, fightingRank, follows, isPeaking, knows, hasCounter, rowAt, trainedRank, wields } from "./form.ts";
import { afflict, wouldAffect, wound } from "./harm.ts";
import { nonZero, part } from "./maximum.ts";
import {
  armourParts,
  coverCounter,
  damageParts,
  guardOf,
  hitParts,
  namedPart,
  piercingParts,
  styleArmour,
} from "./numbers.ts";
import { type Rider, ridersFor, useRiders } from "./riders.ts";
import { roll, save } from "./rolls.ts";
import { BANDS, SKILLED } from "./terms.ts";
import { OTHER_FLOOR } from "../../../table/engine/geometry/grid.ts";

export interface Blow {
  use: "melee" | "thrown" | "missile";
  hit?: Part[];
  damage?: Part[];
  secondary?: boolean;
  burning?: boolean;
  braced?: boolean;
  rear?: boolean;
  /** A missile that no shield stops: magical, or from the flank. */
  unblocked?: boolean;
  /** What the attacker takes from a Feint. */
  feint?: "hit" | "tier";
  specials?: Rider[];
  riposte?: boolean;
  manoeuvre?: "pommelStrike" | "hobblingStrike";
  /** Who takes half the damage of a hit. */
  carry?: Fighter;
}

function rollDamage(run: Run, by: Fighter, rank: number, { secondary, burning, damage = [] }: Blow): number {
  const row = rowAt(by, rank);
  const { dice, fixed } = parseFormula(secondary ? row.secondary : row.primary);
  const parts = [part("weapon", fixed), ...damageParts(by), ...damage];
  const name = secondary ? "secondary" : "primary";
  const [first = { count: 0, sides: 0 }, ...others] = dice;
  let { total } = roll(run, by, name, { ...first, parts });
  for (const group of others) total += roll(run, by, name, group).total;
  const extra = burning ? parseFormula(row.primary).dice[0]?.sides : 0;
  return total + (extra ? roll(run, by, "burningStrike", { sides: extra }).total : 0);
}

function rollAttack(run: Run, by: Fighter, parts: Part[]) {
  const { natural, total } = roll(run, by, "attack", { sides: 20, parts });
  const reaches = by.thac0 - total;
  if (natural === 1 || natural === 20) addNote(run, by, natural === 1 ? "fumble" : "critical");
  else addNote(run, by, "reaches", { ac: reaches, thac0: by.thac0 }, true);
  return { natural, hits: (ac: number) => natural === 20 || (natural !== 1 && reaches <= ac) };
}

/** Uses up an opening that this attacker's side has made. */
function takeOpening(run: Run, by: Fighter, target: Fighter, id: "feint" | "strategicOpening"): boolean {
  const effect = effectOf(target, id);
  const taken = effect?.foe === by.foe && (id === "feint" || effect.by !== by.uuid);
  if (taken) dropEffect(run, target, id);
  return taken;
}

function flows(run: Run, who: Fighter): boolean {
  if (!canDefend(who) || !knows(who, "flow")) return false;
  const flowing = isPeaking(who) || offerSpecial(run, who, "rear", ["flow"]) !== undefined;
  if (flowing) addNote(run, who, "flow");
  return flowing;
}

/** Names the band of a throw that can be measured, and gives what it adds. */
function rangeParts(run: Run, { style }: Fighter, target: Fighter): Part[] {
  const { feet } = target;
  if (!style || feet === undefined || feet === OTHER_FLOOR) return [];
  const band = BANDS.find((one) => feet <= style.range[one]) ?? "long";
  addNote(run, target, "range", { feet, band: part(band, 0).label });
  return band === "medium" ? [] : [part(band, style.range[`${band}Hit`])];
}

function countGuard(run: Run, who: Fighter, attacker: Fighter): void {
  if (guardOf(who, attacker) === 0 || hasCounter(who, coverCounter(attacker))) return;
  shift(run, who, "counters", "round:guarded", 1);
  if (who.style?.counts === "attackers") shift(run, who, "counters", coverCounter(attacker), 1);
}

function deflects(run: Run, who: Fighter): boolean {
  const able = canDefend(who) && counterOf(who, "round:deflects") < rowAt(who, trainedRank(who)).deflects;
  if (!able || !offerSpecial(run, who, "hit", ["deflect"])) return false;
  spendUse(run, who, "round:deflects");
  announce(run, who, "deflect");
  const saved = save(run, who, "deathRay", { imposed: true });
  if (saved) addNote(run, who, "deflected");
  return saved;
}

function circularBreath(run: Run, who: Fighter): void {
  if (!follows(who, "soft") || hasCounter(who, "encounter:circularBreath") || breathOf(who) >= (who.maxima.cb ?? 0))
    return;
  shift(run, who, "counters", "encounter:circularBreath", 1);
  shift(run, who, "pools", "cb", 1);
  addNote(run, who, "circularBreath", undefined, true);
}

/** Whether a fighter has given up attacking for the round. */
export const holdsBack = (who: Fighter): boolean =>
  hasCounter(who, "round:holding") || effectOf(who, "defensiveStance") !== undefined;

function answerMiss(run: Run, who: Fighter, attacker: Fighter): void {
  if (!canDefend(who) || hasCondition(who, "entangled")) return;
  const viper = knows(who, "viper");
  const counters =
    knows(who, "riposte") &&
    !viper &&
    !holdsBack(who) &&
    counterOf(who, "round:counters") < rowAt(who, trainedRank(who)).counters;
  const throws = [
    ...(knows(who, "redirect") ? (["redirect"] as const) : []),
    ...(viper ? (["disarm", "trip"] as const) : []),
  ];
  const answers = [...(counters ? (["riposte"] as const) : []), ...throws.filter((one) => wouldAffect(one, attacker))];
  const answer = offerSpecial(run, who, "missed", answers);
  if (!answer) return;
  announce(run, who, answer);
  if (answer !== "riposte") afflict(run, who, attacker, answer);
  else {
    spendUse(run, who, "round:counters");
    strike(run, who, attacker, {
      use: "melee",
      riposte: true,
      hit: [namedPart("riposte", knows(who, "opening") ? 0 : -2)],
    });
  }
}

/** What follows for anyone who has been struck. */
function afterBeingStruck(run: Run, by: Fighter, who: Fighter, stood: boolean, { use, riposte }: Blow): void {
  if (!isSlain(who) && hasCondition(who, "exhausted")) endure(run, who, { imposed: true });
  if (!stood || !isSlain(who) || use !== "melee" || riposte) return;
  shift(run, by, "counters", "round:kills", 1);
}

function land(
  run: Run,
  by: Fighter,
  target: Fighter,
  blow: Blow,
  { rank, natural, doubled }: { rank: number; natural: number; doubled: string[] },
): void {
  const { manoeuvre, carry } = blow;
  const struck = [target, ...(carry ? [carry] : [])].map((who) => [who, !isSlain(who)] as const);
  if (manoeuvre !== "hobblingStrike") {
    const rolled = rollDamage(run, by, rank, blow);
    const doublings = doubled.map((name, times) => namedPart(name, Math.max(0, rolled) * 2 ** times));
    const dealt = wound(run, target, rolled, markOwn(nonZero(doublings)));
    if (carry) wound(run, carry, dealt, markOwn([part("half", -Math.ceil(dealt / 2))]));
  }
  if (manoeuvre && !isSlain(target)) afflict(run, by, target, manoeuvre);
  if (!isSlain(target)) useRiders(run, by, target, ridersFor(by, target, natural, blow.riposte), blow.specials);
  for (const [who, stood] of struck) afterBeingStruck(run, by, who, stood, blow);
}

/** Gives whether the blow landed. */
export function strike(run: Run, by: Fighter, target: Fighter, blow: Blow): boolean {
  const { use, rear, riposte } = blow;
  if (use !== "melee" && !rear && !blow.unblocked && effectOf(target, "covered")) {
    addNote(run, target, "blocked");
    return false;
  }
  const [feinted, opened] = [takeOpening(run, by, target, "feint"), takeOpening(run, by, target, "strategicOpening")];
  const rank = fightingRank(by, feinted && blow.feint === "tier");
  const { natural, hits } = rollAttack(run, by, [
    ...hitParts(by, riposte ? SKILLED : rank),
    ...(blow.hit ?? []),
    ...(use === "thrown" ? rangeParts(run, by, target) : []),
    namedPart("feint", feinted && rank === fightingRank(by) ? 4 : 0),
    namedPart("strategicOpening", opened ? 4 : 0),
    part("rear", rear && !flows(run, target) ? 2 : 0),
    part("targetExhausted", hasCondition(target, "exhausted") ? 2 : 0),
  ]);

  const armour = armourParts(target, by);
  const parts = [...armour, ...piercingParts(by, rank, target, sumOf(armour))];
  const [ac, unguarded] = [sumOf(parts), sumOf(parts) - sumOf(styleArmour(target, by))];
  const against = { ...part("ac", ac), secret: target.uuid };
  const hit = reportVerdict(run, target, hits(ac), {
    labels: ["IRONTITHE.Verdict.hit", "IRONTITHE.Verdict.miss"],
    against,
    parts,
  });
  countGuard(run, target, by);
  if (!hit) {
    if (!hits(ac) && hits(unguarded) && canDefend(target)) circularBreath(run, target);
    if (use === "melee" && !riposte) answerMiss(run, target, by);
    return false;
  }
  if (use !== "missile" && deflects(run, target)) return false;
  const doubled = [
    ...(blow.braced ? ["brace"] : []),
    ...(wields(by, "shatterPoint") && hits(sumOf(armour)) ? ["shatterPoint"] : []),
  ];
  land(run, by, target, blow, { rank, natural, doubled });
  return true;
}

/** With nobody targeted, the card says which AC was hit and for how much. */
export function strikeUntargeted(run: Run, by: Fighter, blow: Blow): boolean {
  const { natural } = rollAttack(run, by, [...hitParts(by), ...(blow.hit ?? []), part("rear", blow.rear ? 2 : 0)]);
  if (natural !== 1 && blow.manoeuvre !== "hobblingStrike") rollDamage(run, by, fightingRank(by), blow);
  return natural !== 1;
}
