import { describe, expect, it } from "vitest";
import { attack, attackTogether } from "../../../src/irontithe/rules/combat/attack.ts";
import { CHAIN_LIMIT } from "../../../src/irontithe/rules/checks/d10.ts";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { UNARMED } from "../../../src/irontithe/rules/combat/weapons.ts";
import { Simulation } from "../../../src/table/engine/simulation.ts";
import { character, context, creature, encounter, lost, place, play, refusal, weapon } from "./support.ts";

const ALL = [
  "edged",
  "piercing",
  "polearm",
  "longbow",
  "shortbow",
  "crossbow",
  "throwing",
  "blackPowder",
  "entangling",
];
const hero = (more) => character({ physique: 3, agility: 5, awareness: 1, proficiencies: ALL, ...more });
const swing = (by, target, dice, slug = "longsword", order = {}, more = {}) =>
  play(
    [by, target],
    dice,
    (ctx) => attack(ctx, by, [target], { weapon: slug ? weapon(slug) : UNARMED, ...order }),
    more,
  );
const refused = (by, target, slug, order, more) =>
  refusal([by, target], (ctx) => attack(ctx, by, [target], { weapon: weapon(slug), ...order }), more);
const use = (by, slug, dice = [], targets = [], options = {}) =>
  play([by, ...targets], dice, (ctx) => act(ctx, by, targets, by.action(slug), options));

describe("To-Hit and damage, against Defense 8 and Mitigation 2", () => {
  it.each([
    ["a total that meets Defense hits", "longsword", {}, [5, 6], 8, 7],
    ["one short misses", "longsword", {}, [4], 7, 0],
    ["a natural 1 misses whatever the bonus", "longsword", { bonus: 20 }, [1], 24, 0],
    ["Advantage keeps the higher die", "longsword", { advantage: true }, [1, 9, 3], 12, 4],
    ["a dropped 10 starts no chain", "longsword", { disadvantage: true }, [10, 5, 3], 8, 4],
    ["Advantage and Disadvantage cancel", "longsword", { advantage: true, disadvantage: true }, [5, 3], 8, 4],
    ["two hands double Physique", "greatsword", {}, [5, 4], 8, 8],
    ["finesse uses Agility for both", "dagger", {}, [3, 4], 8, 7],
    ["a bow aims with Awareness and adds no characteristic", "shortbow", {}, [7, 4], 8, 2],
    ["a slow bow adds 3 for its second AP", "longbow", {}, [7, 4], 8, 5],
    ["a thrown weapon adds Physique", "javelin", {}, [7, 4], 8, 5],
    ["the off hand adds half, rounded down", "longsword", { offHand: true, mainHand: weapon("dagger") }, [5, 4], 8, 3],
    ["an unfamiliar melee weapon hinders both rolls", "mace", {}, [9, 6, 8, 2], 9, 3],
    ["an unfamiliar ranged weapon hinders only To-Hit", "recurve", {}, [9, 7, 4], 8, 5],
    ["damage below Mitigation is 0", "shortbow", {}, [7, 1], 8, 0],
    ["concealment is a toggle", "shortbow", { on: ["concealment"] }, [9, 2], 3, 0],
  ])("%s", (_, slug, order, dice, toHit, damage) => {
    const target = creature();
    expect(swing(hero(), target, dice, slug, order).totals[0]).toBe(toHit);
    expect(lost(target)).toBe(damage);
  });

  it("does not let a natural 10 hit by itself", () => {
    expect(swing(hero(), creature({ defense: 14 }), [10]).success).toBe(false);
  });

  it("gives fists Disadvantage To-Wound against leather, but not against padding", () => {
    const [leather, padded] = [character({ worn: ["leather"] }), character({ worn: ["padded"] })];
    swing(hero(), leather, [5, 9, 2], null);
    swing(hero(), padded, [5, 9], null);
    expect([lost(leather), lost(padded)]).toEqual([4, 11]);
  });

  it("gives a rider Advantage on both rolls, which an untrained rider loses To-Hit", () => {
    const [trained, novice, a, b] = [hero({ skills: { "combat-mounted": 1 } }), hero(), creature(), creature()];
    for (const rider of [trained, novice]) use(rider, "mount");
    swing(trained, a, [2, 7, 3, 8]);
    swing(novice, b, [7, 3, 8]);
    swing(trained, creature({ size: "large" }), [2]);
    expect([lost(a), lost(b)]).toEqual([9, 9]);
  });
});

describe("the explosion chain", () => {
  it.each([
    ["an unconfirmed 10 adds nothing", 0, [10, 7, 4], 5],
    ["a confirmation that is not a 10 earns one die and stops", 0, [10, 8, 4, 6], 11],
    ["each confirmed 10 goes on", 0, [10, 10, 10, 3, 4, 6, 2], 13],
    ["Precise Strike joins each confirmation, and its damage counts once", 3, [10, 10, 5, 4, 6, 2], 15],
    ["a natural 1 never confirms", 9, [10, 1, 4], 11],
  ])("%s", (_, points, dice, damage) => {
    const target = creature();
    swing(hero({ skills: points ? { "precise-strike": points } : {} }), target, dice);
    expect(lost(target)).toBe(damage);
  });

  it("stops at a 10 that does not meet Defense", () => {
    const target = creature({ defense: 12 });
    swing(hero(), target, [10, 10, 4]);
    expect(lost(target)).toBe(5);
  });

  it("ends even when every die shows 10", () => {
    const [by, target] = [hero(), creature({ wounds: 9999 })];
    attack(context(new Simulation(() => 10), [by, target]), by, [target], { weapon: weapon("longsword") });
    expect(lost(target)).toBe(10 + 3 - 2 + 10 * (CHAIN_LIMIT + 1));
  });
});

describe("stealth", () => {
  const rogue = () => hero({ agility: 0, skills: { stealth: 2 } });

  it.each([
    ["an Ambush triples the flat part alone", "longsword", { ambush: true }, [5, 5, 6], 13],
    ["the two-handed bonus is doubled first", "greatsword", { ambush: true }, [5, 5, 6], 22],
    ["a sensed melee Ambush is a Backstab", "longsword", { ambush: true }, [4, 5, 6, 3], 10],
    ["a sensed ranged Ambush has Advantage", "longbow", { ambush: true }, [4, 2, 7, 6], 7],
    ["a Backstab adds a d10", "longsword", { backstab: true }, [5, 5, 6, 3], 10],
    ["a Backstab that is seen is a plain attack", "longsword", { backstab: true }, [4, 5, 6], 7],
  ])("%s", (_, slug, order, dice, damage) => {
    const target = creature();
    swing(rogue(), target, dice, slug, order);
    expect(lost(target)).toBe(damage);
  });

  it("allows an Ambush only as the opening blow", () => {
    const [by, target] = encounter(rogue(), creature());
    swing(by, target, [2]);
    swing(by, target, [9, 5, 6, 3], "longsword", { ambush: true });
    expect(lost(target)).toBe(10);
    expect(refused(by, target, "shortbow", { ambush: true })).toBe("AmbushTooLate");
  });
});

describe("position", () => {
  it.each([
    ["two on one have Advantage", "longsword", { pressing: 2, opposing: 1 }, {}, [2, 5, 6], 7],
    ["three on two do not", "longsword", { pressing: 3, opposing: 2 }, { traits: ["unflankable"] }, [5, 6], 7],
    ["three attackers Backstab with no test", "longsword", { pressing: 3, opposing: 1 }, {}, [2, 5, 6, 3], 10],
    ["Battle-Ready denies both", "longsword", { pressing: 3, opposing: 1 }, { traits: ["battle-ready"] }, [5, 6], 7],
    ["each body in the way is -1", "shortbow", { bodies: 2 }, {}, [8], 0],
    ["firing into melee has Disadvantage", "shortbow", { tangled: true }, {}, [9, 3], 0],
  ])("%s", (_, slug, stance, foe, dice, damage) => {
    const [by, target] = [hero(), creature(foe)];
    place(by, target, 5, stance);
    swing(by, target, dice, slug);
    expect(lost(target)).toBe(damage);
  });

  it("lets a spear, but no sword, reach from the second rank", () => {
    const [by, target] = encounter(hero(), creature());
    place(by, target, 10);
    expect([refused(by, target, "longsword"), refused(by, target, "spear")]).toEqual(["OutOfRange", undefined]);
    expect(refused(by, target, "longsword", {}, { forced: true })).toBeUndefined();
  });
});

describe("in an encounter", () => {
  it("spends Size-Up on the next melee attack, for Advantage and Physique", () => {
    const [by, target] = encounter(hero(), creature());
    use(by, "size-up");
    swing(by, target, [2, 5, 4]);
    swing(by, target, [2]);
    expect([lost(target), by.pools.ap]).toEqual([8, 0]);
  });

  it("refuses Size-Up to one who is pressed by several", () => {
    const by = hero({ traits: ["pressed"] });
    expect(refusal([by], (ctx) => act(ctx, by, [], by.action("size-up")))).toBe("Pressed");
  });

  it("gives Aim Advantage, Awareness and half as much range again", () => {
    const [by, target] = encounter(hero(), creature());
    place(by, target, 120);
    expect(refused(by, target, "shortbow")).toBe("OutOfRange");
    use(by, "aim");
    swing(by, target, [2, 7, 6], "shortbow");
    expect(lost(target)).toBe(5);
  });

  it("charges 1 AP for a loaded crossbow, and then its whole cost", () => {
    const [by, target] = encounter(hero(), creature());
    swing(by, target, [2], "heavy-crossbow");
    expect([by.pools.ap, refused(by, target, "heavy-crossbow")]).toEqual([2, "NoAp"]);
    use(by, "reload", [], [], { answers: { weapon: "heavy-crossbow", ap: 3 } });
    expect(by.pools.ap).toBe(0);
    by.pools.ap = 1;
    expect(refused(by, target, "heavy-crossbow")).toBeUndefined();
  });

  it("gives one free off-hand attack a turn, after a paid one, with a fitting pair", () => {
    const [by, target] = encounter(hero(), creature());
    const extra = { offHand: true, mainHand: weapon("longsword") };
    expect(refused(by, target, "dagger", extra)).toBe("ExtraAttackFirst");
    swing(by, target, [2]);
    expect(refused(by, target, "bastard-sword", { offHand: true, mainHand: weapon("bastard-sword") })).toBe("NoPair");
    swing(by, target, [2], "dagger", extra);
    expect([by.pools.ap, refused(by, target, "dagger", extra)]).toEqual([2, "NoUses"]);
  });

  it("takes 2 from a Snap, but not from a held action or a disciplined mind", () => {
    const [target, cold, calm, holder] = encounter(creature(), hero(), hero({ skills: { discipline: 6 } }), hero());
    holder.active = true;
    use(holder, "hold", [], [], { answers: { action: "Longsword", trigger: "it moves" } });
    holder.active = false;
    expect([cold, calm, holder, holder].map((by) => swing(by, target, [2]).totals[0])).toEqual([3, 5, 5, 3]);
  });

  it("sets the Disengage roll against each free strike", () => {
    const [by, foe] = encounter(hero(), creature({ wields: "longsword", physique: 2 }));
    use(by, "disengage", [4, 6], [foe]);
    use(by, "disengage", [4, 7, 3], [foe]);
    expect([lost(by), foe.pools.ap]).toEqual([5, 3]);
  });

  it("disarms on a natural 10 at Disadvantage, and a two-handed weapon only on the second in a row", () => {
    const [by, light, heavy] = [hero(), creature({ wields: "longsword" }), creature({ wields: "greatsword" })];
    const called = (target, dice) => swing(by, target, dice, "longsword", { disarm: true });
    called(light, [10, 9, 1]);
    expect(light.stacks.disarmed).toBeUndefined();
    called(light, [10, 10, 2, 1]);
    for (const dice of [
      [10, 10, 2, 1],
      [2, 2],
      [10, 10, 2, 1],
    ])
      called(heavy, dice);
    expect([light.stacks.disarmed, heavy.stacks.disarmed]).toEqual([1, undefined]);
    called(heavy, [10, 10, 2, 1]);
    expect(heavy.stacks.disarmed).toBe(1);
  });

  it("passes over an attacker who cannot strike, and repeats while AP last", () => {
    const [a, b, target] = encounter(creature(), creature({ stacks: { frozen: 1 } }), character());
    const assaults = [a, b].map((by) => ({ by, target, input: { weapon: weapon("longsword") } }));
    play([a, b, target], [5, 2, 2, 5, 3], (ctx) => attackTogether(ctx, assaults, true));
    expect([lost(target), a.pools.ap, b.pools.ap]).toEqual([5, 0, 3]);
  });

  it("says why an attacker spares a target who has fallen", () => {
    const [a, b, target] = encounter(creature(), creature(), character({ left: 1 }));
    const assaults = [a, b].map((by) => ({ by, target, input: { weapon: weapon("longsword") } }));
    const { lines } = play([a, b, target], [9, 5], (ctx) => attackTogether(ctx, assaults));
    expect(lines.at(-1)).toMatchObject({ who: b.uuid, text: { key: "IRONTITHE.Note.holdsBack" } });
    expect(b.pools.ap).toBe(3);
  });
});

describe("special weapons", () => {
  it("rolls a blunderbuss once against each Defense", () => {
    const [by, near, wary] = [hero(), creature(), creature({ defense: 9 })];
    play([by, near, wary], [7, 4], (ctx) => attack(ctx, by, [near, wary], { weapon: weapon("blunderbuss") }));
    expect([lost(near), lost(wary)]).toEqual([8, 0]);
  });

  it("binds with a whip, and deals no damage", () => {
    const [caught, nimble] = [character(), character({ agility: 2 })];
    swing(hero(), caught, [7, 6], "whip");
    swing(hero(), nimble, [7, 5], "whip");
    expect([caught.stacks.pinned, nimble.stacks.pinned, lost(caught)]).toEqual([1, undefined, 0]);
  });

  it("refuses a Halfling a two-handed weapon, and the Disarmed any weapon", () => {
    expect(refused(hero({ traits: ["no-two-handed"] }), creature(), "greatsword")).toBe("TooHeavy");
    expect(refused(hero({ stacks: { disarmed: 1 } }), creature(), "longsword")).toBe("EmptyHanded");
  });
});

describe("conditions in an attack", () => {
  it.each([
    ["prone", {}, [9, 2], 5],
    ["pinned", {}, [9, 2], 5],
    ["grappled", {}, [9, 2], 5],
    ["blinded", {}, [9, 2], 5],
    ["shaken", {}, [6], 7],
    ["fatigued", {}, [5], 7],
    ["confused", { unconscious: 1 }, [2, 4], 7],
  ])("%s, against %o", (condition, stacks, dice, total) => {
    expect(swing(hero({ stacks: { [condition]: 1 } }), creature({ stacks }), dice).totals).toEqual([total]);
  });

  it("gives Advantage against the Prone, whose Defense is 2 lower", () => {
    expect(swing(hero(), creature({ stacks: { prone: 1 } }), [2, 3, 5]).success).toBe(true);
  });

  it("takes Agility and Awareness off a Blinded Defense", () => {
    expect(swing(hero(), character({ agility: 4, awareness: 4, stacks: { blinded: 1 } }), [2, 5]).success).toBe(true);
  });

  it.each(["unconscious", "frozen", "fear"])("refuses one who suffers %s", (condition) => {
    expect(refused(hero({ stacks: { [condition]: 1 } }), creature(), "longsword")).toBe("Condition");
  });
});

describe("reactions", () => {
  const dodger = (more) => character({ skills: { evasion: 3 }, side: "adversaries", ...more });

  it("offers a Dodge once an encounter, for 1 AP and the Reaction", () => {
    const [by, target] = encounter(hero(), dodger());
    swing(by, target, [8], "longsword", {}, { answers: ["Dodge"] });
    expect([lost(target), target.pools.ap]).toEqual([0, 2]);
    expect(swing(by, target, [8, 5]).offered).toEqual([]);
  });

  it.each([
    ["Prone", { prone: 1 }, [8, 8, 5]],
    ["Overwhelmed", { bleeding: 3 }, [8, 5]],
  ])("offers none to the %s", (_, stacks, dice) => {
    expect(swing(hero(), dodger({ stacks }), dice).offered).toEqual([]);
  });

  it("offers none that cannot be afforded, and follows standing answers", () => {
    const [by, spent, eager, proud] = encounter(hero(), dodger(), dodger(), dodger());
    spent.pools.ap = 0;
    eager.standing = { "evasion.dodge": "always" };
    proud.standing = { "evasion.dodge": "never" };
    const offered = [swing(by, spent, [8, 5]), swing(by, eager, [8]), swing(by, proud, [8, 5])].flatMap(
      (one) => one.offered,
    );
    expect([offered, ...[spent, eager, proud].map(lost)]).toEqual([[], 7, 0, 7]);
  });
});
