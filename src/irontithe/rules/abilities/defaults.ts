// What an ability's blank fields stand for. The rules and the item sheet both read them here, so they cannot disagree.
import { type Ability, type AbilityResult, INTERRUPTS, type ModifierData, PHASES, summonsOf } from "./ability.ts";
import { SQUARE_FEET } from "../../../table/engine/geometry/grid.ts";

type Terms = Partial<Ability>;

export const USUAL_SKILL = "willpower";
export const USUAL_DEFENCE = "willpower";
export const USUAL_SPELL_DEFENCE = "agility willpower";

export const isInterrupt = (moment: string | undefined): boolean => INTERRUPTS.some((one) => one === moment);
export const isPhase = (moment: string | undefined): boolean => PHASES.some((one) => one === moment);
/** Whether something that befalls its holder sets it off. */
export const isTriggered = (moment: string | undefined): boolean => isInterrupt(moment) || isPhase(moment);
export const isJoining = (moment: string | undefined): boolean => moment === "boost" || moment === "rider";

const HARMS = ["condition", "wounds", "drain", "push", "strike"];

/** What comes of a failure or a fumble is the user's own risk. */
const hurts = ({ do: kind, value, self, on }: AbilityResult) =>
  !self &&
  on !== "failure" &&
  on !== "fumble" &&
  (HARMS.includes(kind) || (kind === "ap" && /^[-−]/.test(value ?? "")));

const isHostile = ({ damage, test, resist, control, results }: Terms) =>
  Boolean(damage ?? resist ?? control) || (test !== undefined && test !== "dv") || results?.some(hurts) === true;

/** Nobody picks a target for a reaction or an aura. A boost or a rider with none goes to whoever is hit. */
function targetOf(terms: Terms): Ability["target"] {
  const { moment = "action", target, range, area } = terms;
  if (moment === "passive" || isJoining(moment)) return target;
  if (moment === "action" && summonsOf(terms).length > 0 && !area && !isHostile(terms)) return "self";
  if (moment === "action") return target ?? (isHostile(terms) || range || area ? "chosen" : "self");
  const foe = moment === "aura" || (isPhase(moment) && area) ? "enemies" : "other";
  return target === "chosen" ? foe : (target ?? (isHostile(terms) ? foe : "self"));
}

/** An ability with what its blanks stand for filled in. A spell is resisted against its To-Cast, so it has no test. */
export function withDefaults<T extends Terms>(terms: T, isSpell = false): T {
  const { moment = "action", resist, test = resist && !isSpell ? "resist" : undefined } = terms;
  const target = targetOf(terms);
  const isOpposed = isSpell ? resist !== undefined : test === "resist" || test === "contest";
  return {
    ...(test && { test }),
    ...(test === "attack" && moment === "action" && { ap: "1" }),
    ...(isOpposed && { defence: isSpell ? USUAL_SPELL_DEFENCE : USUAL_DEFENCE }),
    ...(summonsOf(terms).length > 0 && !terms.area && { range: SQUARE_FEET }),
    ...terms,
    ...(target && { target }),
  };
}

const WEAPON_STATS = ["toHit", "toWound", "confirm", "damage", "pierce"];

/** The tag of an attack with this weapon. */
export const weaponTag = (id: string): string => `with-${id}`;

/** Whether a weapon's always-on modifier is for attacks with that weapon alone. One that names casting is not. */
export const isWeaponsOwn = ({ stat, when = "" }: ModifierData): boolean =>
  WEAPON_STATS.includes(stat) && !/(?:^|[ |])(?:cast|spell|offensive)(?:$|[ |])/.test(when);

/** Tags that hold when both lists do. */
export const bothTags = (first: string | undefined, second: string | undefined): string | undefined =>
  first && second ? `${first} ${second}` : (first ?? second);
