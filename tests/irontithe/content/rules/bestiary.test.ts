import { describe, expect, it } from "vitest";
import { attack } from "../../../../src/irontithe/rules/combat/attack.ts";
import { cast } from "../../../../src/irontithe/rules/magic/cast.ts";
import { act } from "../../../../src/irontithe/rules/abilities/perform.ts";
import { DISCIPLINES, TIERS } from "../../../../src/irontithe/rules/terms.ts";
import { passTurn } from "../../../../src/irontithe/rules/time/turn.ts";
import { pack, place, spell } from "../../rules/support.ts";
import { FACE, reachOf, rowsOf, verify } from "./bench.ts";
import { CASES } from "./bestiary-cases.ts";
import { powersOf, spawn, spellsOf } from "./creatures.ts";

const BESTIARY = pack("bestiary");
const ENTRIES = Object.values(BESTIARY);
const FAMILIES = "undead daemon beastman chaos-beast cultist vraxxal celestial fey beast mortal".split(" ");

function strike({ struck, blow = 10, tags, pressing }) {
  return (ctx, creature, foe) => {
    [creature.active, foe.active] = [false, true];
    place(foe, creature, 5, { pressing });
    if (struck === "spell") {
      foe.skills.wizardry = 1;
      return cast(ctx, foe, [creature], { spell: spell({ tn: 5, ap: 0, ...(blow && { damage: blow }) }) });
    }
    const weapon = { id: "blow", name: "Blow", category: "natural", ap: 0, range: 30, damage: String(blow) };
    const manner = { toHit: struck === "miss" ? -20 : 20, ranged: struck === "ranged", area: struck === "blast" && 5 };
    return attack(ctx, foe, [creature], { weapon: { ...weapon, ...manner }, tags });
  };
}

/** How a case sets its ability to work, and the AP that the creature pays unless the case says otherwise. */
function driverOf(ability, powers, given) {
  const { by, struck, turn = ability.moment === "aura" && "target" } = given;
  if (struck) return { rule: strike(given) };
  if (turn) return { rule: (ctx, creature, target) => passTurn(ctx, [], [turn === "own" ? creature : target]) };
  const carrier = powers.find(({ name, extras }) => name === by || extras?.includes(ability));
  const used = carrier ?? { ...ability, extras: [] };
  return { ap: 1, rule: (ctx, creature, target) => act(ctx, creature, [target], used, { on: [ability.id] }) };
}

it("has a table of cases for every creature", () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(BESTIARY).sort());
});

describe.each(Object.entries(BESTIARY))("%s", (slug, entry) => {
  const powers = powersOf(entry);

  it("has an attack and something more, and a case for each", () => {
    expect(powers.some(({ test }) => test === "attack")).toBe(true);
    expect(powers.length).toBeGreaterThan(1);
    expect(Object.keys(CASES[slug]).sort()).toEqual(powers.map(({ name }) => name).sort());
  });

  it.each(rowsOf(CASES[slug] ?? {}))("%s does what it says", (name, { hit, at = "1 at 5", ...given }) => {
    const ability = powers.find((one) => one.name === name);
    const { ap, rule } = driverOf(ability, powers, given);
    const trial = { slug: ability.slug, user: () => spawn(entry, given.own), rule, harms: Boolean(ability.damage) };
    if (["action", "aura"].includes(ability.moment)) expect(reachOf(ability)).toBe(at);
    if (ability.test !== "attack") return verify(trial, { ap, ...given });
    const against = (defense) => ({ ap, ...given, target: { ...given.target, defense } });
    verify(trial, against(FACE + hit));
    verify(trial, { ...against(FACE + hit + 1), does: given.does.match(/once\/\w+/)?.[0] });
  });
});

describe("the starter bestiary", () => {
  it("has at least 48 creatures, and at least six in each tier", () => {
    expect(ENTRIES.length).toBeGreaterThanOrEqual(48);
    for (const name of TIERS) expect(ENTRIES.filter(({ tier }) => tier === name).length).toBeGreaterThanOrEqual(6);
  });

  it.each(FAMILIES)("has %s in three tiers or more, in one tint", (family) => {
    const members = ENTRIES.filter(({ traits }) => traits.includes(family));
    expect(new Set(members.map(({ tier }) => tier)).size).toBeGreaterThanOrEqual(3);
    expect(new Set(members.map(({ tint }) => tint)).size).toBe(1);
  });

  it("has casters, who can each pay for their spells and cast them on a 9", () => {
    const casters = ENTRIES.filter((entry) => spellsOf(entry).length > 0);
    expect(casters.length).toBeGreaterThanOrEqual(10);
    for (const caster of casters) {
      for (const { name, discipline, tn, ap = 1 } of spellsOf(caster).map((slug) => pack("spells")[slug])) {
        const label = `${caster.name}: ${name}`;
        expect(9 + caster.characteristics[DISCIPLINES[discipline]], label).toBeGreaterThanOrEqual(tn);
        expect(caster.ap, label).toBeGreaterThanOrEqual(ap);
      }
    }
  });

  it("has minions that two average blows of 1d10 + 3 bring down", () => {
    const minions = ENTRIES.filter(({ tier }) => tier === "minion");
    expect(minions.filter(({ wounds, mitigation = 0 }) => wounds > 2 * (8.5 - mitigation))).toEqual([]);
  });

  it("says that it is not the rulebook's, gives the GM tactics, and shares no icon", () => {
    for (const { description, gmNotes } of ENTRIES) {
      expect(description).toContain("not from the rulebook");
      expect(gmNotes).toBeTruthy();
    }
    expect(new Set(ENTRIES.map(({ icon }) => icon)).size).toBe(ENTRIES.length);
  });
});
