// Every total as the list of its parts, for the sheet, the dialog and the card alike.
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { bonusesTo } from "../../../table/engine/timers.ts";
import { type Fighter, labelOf, type Style } from "./fighter.ts";
import {
  canDefend,
  fightingRank,
  isArmed,
  isEarned,
  isStalled,
  knows,
  hasCounter,
  rowAt,
  wields,
  windOf,
} from "./form.ts";
import { nonZero, hasEndurance, part } from "./maximum.ts";
import { adjustment, RANKS } from "./terms.ts";

export const PROACTIVE_ROUNDS = 3;

export const namedPart = (name: string, value: number): Part => ({ label: labelOf(name), value });
export const oneOff = (value = 0): Part => ({ label: "IRONTITHE.Modifier.oneOff", value });
export const rankLabel = (rank: number): string => `IRONTITHE.WeaponMastery.Rank.${RANKS[rank] ?? "basic"}`;

function shiftOf(who: Fighter, key: keyof Style["shifts"]): Part {
  const value = isArmed(who) ? (who.style?.shifts[key] ?? 0) : 0;
  // A fading bonus to initiative ends with the third turn, before the fourth round's order is worked out.
  const late = who.round > PROACTIVE_ROUNDS || (key === "initiative" && hasCounter(who, "encounter:faded"));
  const isBarred = !isEarned(who) || (who.outsider && (key === "ac" || key === "saves"));
  const lapsed = value > 0 && (isBarred || isStalled(who) || (late && Boolean(who.style?.specials.fading)));
  return { label: who.style?.name ?? "", value: lapsed ? 0 : value };
}

/** What both the attack and its damage get from the fighter's body and mind. */
function vigour(who: Fighter): Part[] {
  const mental = knows(who, "insight") || knows(who, "guidedPoint") ? who.style?.mental : "";
  const ability = mental === "wis" || mental === "int" ? mental : "str";
  const wind = windOf(who);
  const tired = wind === "exhausted" || (wind === "winded" && !hasEndurance(who, who.counters));
  return [part(ability, adjustment(who.abilities[ability])), namedPart(wind, tired ? -2 : 0)];
}

export const hitParts = (who: Fighter, rank = fightingRank(who)): Part[] =>
  nonZero([
    { label: rankLabel(rank), value: rowAt(who, rank).toHit },
    shiftOf(who, "hit"),
    ...vigour(who),
    ...bonusesTo(who, "hit"),
  ]);

export const damageParts = (who: Fighter): Part[] =>
  nonZero([shiftOf(who, "damage"), ...vigour(who), ...bonusesTo(who, "damage")]);

export const saveParts = (who: Fighter): Part[] =>
  nonZero([
    namedPart("emptyMind", knows(who, "emptyMind") && !who.outsider ? 4 : 0),
    shiftOf(who, "saves"),
    ...bonusesTo(who, "saves"),
  ]);

export const initiativeParts = (who: Fighter): Part[] =>
  nonZero([
    part("initiative", who.initiative),
    shiftOf(who, "initiative"),
    namedPart("vantage", knows(who, "vantage") ? 2 : 0),
  ]);

export const coverCounter = ({ uuid }: Fighter) => `round:covers:${uuid}` as const;

/** The rank's AC bonus against this attacker, or against the next new one. */
export function guardOf(who: Fighter, attacker?: Fighter): number {
  const { guard, against } = rowAt(who, fightingRank(who));
  const covered =
    against === null ||
    counterOf(who, "round:guarded") < against ||
    (attacker && hasCounter(who, coverCounter(attacker)));
  return canDefend(who) && covered ? guard : 0;
}

/** What the style takes off the AC. Lower is better. */
export function styleArmour(who: Fighter, attacker?: Fighter): Part[] {
  const shift = shiftOf(who, "ac");
  return [{ ...shift, value: -shift.value }, part("guard", -guardOf(who, attacker))];
}

export function armourParts(who: Fighter, attacker?: Fighter): Part[] {
  const granted = bonusesTo(who, "ac", -1);
  if (hasCondition(who, "collapsed"))
    return nonZero([namedPart("collapsed", 11), part("dex", -adjustment(who.abilities.dex)), ...granted]);
  const lingering = (id: string, value: number) => namedPart(id, effectOf(who, id) ? value : 0);
  const changes = [
    ...styleArmour(who, attacker),
    lingering("wardingWield", -2),
    lingering("spentGuard", 1),
    ...granted,
  ];
  return [part("armour", who.ac), ...nonZero([...changes, namedPart("shattered", who.stacks.shattered ?? 0)])];
}

/** What an attacker adds to a target's AC by getting through it. */
export function piercingParts(attacker: Fighter, rank: number, target: Fighter, ac: number): Part[] {
  const bare = 9 - adjustment(target.abilities.dex) - target.magic;
  const phase = wields(attacker, "phaseStrike") ? Math.max(0, bare - ac) : 0;
  const gap =
    phase === 0 && wields(attacker, "pinhole") && target.shield === "mundane" && !hasCondition(target, "collapsed");
  const penetration = part("penetration", rowAt(attacker, rank).penetration);
  return nonZero([namedPart("phaseStrike", phase), namedPart("pinhole", gap ? target.shieldBonus : 0), penetration]);
}

/** In feet a round. */
export function speedParts(who: Fighter, running: boolean): Part[] {
  const wind = windOf(who);
  const parts = [part("speed", who.speed), ...bonusesTo(who, "speed")];
  const scale = (name: string, factor: number) =>
    parts.push(namedPart(name, Math.floor(sumOf(parts) * factor) - sumOf(parts)));
  if (running && wind !== "exhausted") scale("running", 3);
  if (running && wind === "winded") scale("winded", 0.5);
  if (hasCondition(who, "hobbled")) scale("hobbled", 0.5);
  for (const condition of ["entangled", "collapsed"]) if (hasCondition(who, condition)) scale(condition, 0);
  return parts;
}
