// What a weapon is worth in these hands.
import { effectOf, counterOf } from "../../../../table/engine/state.ts";
import type { Tally } from "../../../../table/engine/modifiers.ts";
import type { Fighter, Weapon } from "../fighter.ts";
import { addGrants, addPenalty, grants, type Scene, tagsOf, tallyOf, totalOf } from "../powers.ts";
import { GRIPS, type Speed, term } from "../terms.ts";
import { classOf } from "../time.ts";

export const disarmedId = ({ id }: Weapon): string => `disarmed:${id}`;
export const unloadedCounter = ({ id }: Weapon) => `encounter:unloaded:${id}` as const;
export const swungCounter = ({ id }: Weapon) => `turn:swung:${id}` as const;

export const isLoaded = (who: Fighter, weapon: Weapon): boolean => counterOf(who, unloadedCounter(weapon)) === 0;

export const isHeld = (who: Fighter, weapon: Weapon): boolean =>
  weapon.hand !== "stowed" && !effectOf(who, disarmedId(weapon));

/** The main hand's first. */
export const heldBy = (who: Fighter): Weapon[] =>
  who.weapons.filter((weapon) => isHeld(who, weapon)).toSorted((a, b) => a.hand.localeCompare(b.hand));

export const hasShield = (who: Fighter): boolean => who.armour.some(({ shield }) => shield);

function limb(who: Fighter, id: string): Weapon {
  const damage = grants(who, ["unarmed"])[0]?.value ?? (who.small ? "1d2" : "1d3");
  const numbers = { bonus: 0, range: 5, oversize: 0, loading: "", critDice: "" } as const;
  return {
    ...numbers,
    id,
    name: term(id),
    kind: "unarmed",
    hand: "main",
    grip: "light",
    damage,
    damageType: "bludgeoning",
    speed: "fast",
    unarmed: true,
  };
}

export const weaponsOf = (who: Fighter): Weapon[] => [...who.weapons, limb(who, "fist"), limb(who, "kick")];

export const meleeWeaponOf = (who: Fighter): Weapon => heldBy(who).find(({ ranged }) => !ranged) ?? limb(who, "fist");

/** A weapon in each hand. */
export function pairOf(who: Fighter): [Weapon, Weapon] | undefined {
  const single = heldBy(who).filter((weapon) => !fillsBothHands(who, weapon));
  const [main, off] = ["main", "off"].map((hand) => single.find((weapon) => weapon.hand === hand));
  return main && off && [main, off];
}

const TWO_HANDED = GRIPS.indexOf("twoHanded");

const fillsBothHands = (who: Fighter, weapon: Weapon) => gripOf(who, weapon) >= TWO_HANDED;

/** The weapons that must be put away for this one to be held as it says. */
export const displacedBy = (who: Fighter, weapon: Weapon): Weapon[] =>
  weapon.hand === "stowed"
    ? []
    : heldBy(who).filter(
        (other) =>
          other.id !== weapon.id &&
          (other.hand === weapon.hand || [other, weapon].some((one) => fillsBothHands(who, one))),
      );

/** Where a new weapon goes: into a hand that is free, or else away. */
export const freeHandFor = (who: Fighter, weapon: Weapon): Weapon["hand"] =>
  (["main", "off"] as const).find(
    (hand) =>
      displacedBy(who, { ...weapon, hand }).length === 0 &&
      !(hasShield(who) && (hand === "off" || fillsBothHands(who, weapon))),
  ) ?? "stowed";

/** 0 is light and 2 two-handed. More than that cannot be wielded without training. */
function gripOf(who: Fighter, { grip, oversize }: Weapon): number {
  const needed = GRIPS.indexOf(grip) + oversize;
  return needed > TWO_HANDED ? needed : Math.max(0, needed - totalOf(who, "grip"));
}

export const canWield = (who: Fighter, weapon: Weapon): boolean =>
  gripOf(who, weapon) <= TWO_HANDED + totalOf(who, "heft");

export function sceneWith(who: Fighter, weapon: Weapon, tags: readonly string[] = []): Scene {
  const { ranged, unarmed, close, lance, huge } = weapon;
  const handsFree = heldBy(who).length === 0 && !hasShield(who);
  const own = {
    attack: true,
    melee: !ranged,
    ranged,
    unarmed,
    close,
    lance,
    huge,
    handsFree,
    kick: weapon.id === "kick",
  };
  return {
    tags: [...tags, ...tagsOf({ ...own, offHand: weapon.hand === "off", oversized: weapon.oversize > 0 })],
    subject: weapon.kind,
  };
}

function addOffHand(tally: Tally, who: Fighter, weapon: Weapon, scene: Scene): void {
  if (scene.tags.includes("offHand")) addPenalty(tally, who, "offHand", gripOf(who, weapon) === 0 ? 1 : 2, scene);
}

export function attackBonus(who: Fighter, weapon: Weapon, scene = sceneWith(who, weapon)): Tally {
  const worth = (tag: string, value: number) => ({ [tag]: scene.tags.includes(tag) ? value : 0 });
  const position = weapon.ranged ? {} : { ...worth("flank", 2), ...worth("rear", 4) };
  const tally = tallyOf({
    accuracy: who.attributes.accuracy,
    weapon: weapon.bonus,
    ...position,
    ...worth("kick", -4),
    ...worth("alternating", -4),
  });
  addOffHand(tally, who, weapon, scene);
  addPenalty(tally, who, "oversized", 4 * weapon.oversize, scene, gripOf(who, weapon) > TWO_HANDED ? 4 : 0);
  return addGrants(tally, who, ["hit"], scene);
}

export function damageBonus(who: Fighter, weapon: Weapon, scene = sceneWith(who, weapon)): Tally {
  const { strength } = who.attributes;
  const isHalved = weapon.unarmed && totalOf(who, "fullStrength") === 0;
  // Training that frees a hand does not take away the choice of using both.
  const isHandFree = heldBy(who).every(({ id }) => id === weapon.id) && !hasShield(who);
  const grip = isHandFree ? GRIPS.indexOf(weapon.grip) + weapon.oversize : gripOf(who, weapon);
  const muscle = {
    strength: isHalved ? Math.floor(strength / 2) : strength,
    twoHanded: grip >= TWO_HANDED ? 2 : 0,
  };
  const tally = tallyOf(weapon.ranged ? {} : muscle);
  addOffHand(tally, who, weapon, scene);
  return addGrants(tally, who, ["damage"], scene);
}

export const speedOf = (who: Fighter, weapon: Weapon, scene = sceneWith(who, weapon), shifted = 0): Speed =>
  classOf(who, weapon.speed, scene, shifted + weapon.oversize - Number(scene.tags.includes("alternating")));
