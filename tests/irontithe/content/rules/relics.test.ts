import { describe, expect, it } from "vitest";
import { act } from "../../../../src/irontithe/rules/abilities/perform.ts";
import { gatherModifiers, statOf } from "../../../../src/irontithe/rules/character/stats.ts";
import { attack } from "../../../../src/irontithe/rules/combat/attack.ts";
import { cast } from "../../../../src/irontithe/rules/magic/cast.ts";
import { Tally } from "../../../../src/table/engine/modifiers.ts";
import { abilitiesOf, character, context, encounter, lost, pack, spell, weapon } from "../../rules/support.ts";
import { Eager } from "../../rules/ways.ts";
import { person, reachOf, rowsOf, summonedBy, verify } from "./bench.ts";

const RELICS = pack("relics");
const ABILITIES = Object.entries(RELICS).flatMap(([slug, entry]) => abilitiesOf(slug, entry));
const named = (name) => ABILITIES.find((one) => one.name === name);
const namesAt = (...moments) => ABILITIES.flatMap(({ name, moment }) => (moments.includes(moment) ? name : [])).sort();

const LARGER = { other: { size: "large" } };
/** Each is a stat, its change, and the tags and fighters without which there is none. */
// prettier-ignore
const PASSIVES = {
  "widows-thirst": [["healed", -5]],
  "sextons-mattock": [["damage", "1d10", "", { other: { traits: ["undead"] } }]],
  "lamplighter": [["toHit", 1]],
  "kinslayer": [["damage", 5], ["defense", -3, "", { self: { left: 10 } }]],
  "poacher-kings-bow": [["damage", 3], ["incoming", "high", "attack", { other: { traits: ["fey"] } }]],
  "usurers-pistol": [["damage", "1d10"]],
  "herons-patience": [["toHit", 2, "", LARGER], ["pierce", 3, "", LARGER]],
  "heresiarchs-crook": [["toCast", 1], ["test", -3, "resist spell"]],
  "drowned-mans-mail": [["immune", 1, "fire"], ["test", -3, "swimming"], ["movement", -10]],
  "anchorites-shirt": [["healing", 3, "spell"], ["test", -1, "swimming"]],
  "moth-wing-jerkin": [["test", 2, "stealth"], ["halve", 1, "falling"], ["test", -2, "swimming"]],
  "last-sentrys-harness": [["immune", 1, "fear"], ["test", -5, "swimming"], ["movement", -15]],
  "deserters-targe": [["defense", 1], ["test", "low", "resist fear"]],
  "delvers-eye": [["toHit", -2, "ranged"]],
  "highwaymans-boots": [["movement", 15], ["tick", 3, "bleeding"]],
  "tithe-reeves-scales": [["test", 3, "evaluate"], ["test", -3, "charm"]],
  "beggar-kings-crown": [["charisma", 1], ["wounds", -6]],
  "headsmans-glass": [["test", -2, "resist"]],
  "witch-finders-lamp": [["test", "low", "stealth"]],
  "troll-gut-torc": [["regenerate", 2], ["tick", 5, "burning"]],
};

// prettier-ignore
const ACTIONS = {
  "Call the Family": { at: "self", ap: 1, does: "own for 4", summons: ["Grey Wolf", "Grey Wolf"] },
  "Bring Them Out": { at: "enemies in 20", ap: 1, save: "willpower 8", target: { traits: ["undead"] }, does: "pushed 15, prone" },
  "Look Away": { at: "self", ap: 1, does: "own incoming:attack disadvantage, own broken-by-attack, own for 3" },
  "Come In and Sit": { at: "allies in 10", ap: 2, target: { ally: true }, does: "regenerate +4, for 3" },
  "A Moment More": { at: "self", does: "own ap +2" },
  "Last Breath": { at: "all in 20", ap: 2, save: "agility 9", does: "wounds -18, magical", saved: "wounds -9" },
  "Forgive": { at: "1 at 5", ap: 1, target: { stacks: { bleeding: 2 } }, does: "wounds +24, bleeding -2" },
  "Rally and Decline": { at: "self", ap: 2, does: "own wounds +6, own greaterPoison" },
  "Sow": { at: "self", ap: 2, does: "own until encounter", summons: Array(3).fill("Barrow Skeleton") },
};

/** On a hit for 6. */
const RIDERS = {
  Drink: { does: "wounds -6, own wounds +1" },
  "Open Up": { save: "physique 8", does: "wounds -6, pushed 10", saved: "wounds -6" },
  Chill: { does: "wounds -6, movement -15, for 1" },
  Interest: { does: "wounds -6, own wounds -2" },
};

describe("relics", () => {
  it("have a case for all that they do", () => {
    const standing = ({ abilities }) => abilities.flatMap((one) => (one.moment === "passive" && one.modifiers) || []);
    for (const [slug, entry] of Object.entries(RELICS))
      expect(PASSIVES[slug]?.map(([stat]) => stat) ?? [], slug).toEqual(standing(entry).map(({ stat }) => stat));
    expect(Object.keys(ACTIONS).sort()).toEqual(namesAt("action"));
    expect(Object.keys(RIDERS).sort()).toEqual(namesAt("rider"));
  });

  it.each(Object.entries(PASSIVES))("%s changes what it says, when it says", (slug, changes) => {
    const read = (stat, tags = "", { self, other } = {}) => {
      const bearer = character({ ...self, abilities: RELICS[slug].abilities });
      const situation = { self: bearer, other: character(other), tags: tags.split(" ") };
      const { total, dice, keep } = gatherModifiers(new Tally(false), stat, situation);
      return keep ?? (dice ? `${dice}d10` : total - statOf(stat, character()));
    };
    for (const [stat, change, ...when] of changes) {
      expect(read(stat, ...when), stat).toBe(change);
      if (when.length > 0) expect(read(stat), stat).toBe(0);
    }
  });

  it.each(rowsOf(ACTIONS))("%s does what it says", (name, { summons = [], ...given }) => {
    const ability = named(name);
    expect(reachOf(ability)).toBe(given.at);
    function rule(ctx, user, target) {
      act(ctx, user, [target], ability);
      expect(summonedBy(user)).toEqual(summons);
      if (!ability.text.startsWith("Once")) return;
      const again = { ...user, pools: { ...user.pools, ap: 9 } };
      expect(() => act(ctx, again, [target], ability)).toThrow(expect.objectContaining({ name: "Refusal" }));
    }
    verify({ user: person, rule, harms: Boolean(ability.damage) }, given);
  });

  it.each(rowsOf(RIDERS))("%s follows a hit", (name, given) => {
    const rule = (ctx, user, target) =>
      attack(ctx, user, [target], { weapon: weapon("longsword", { extras: [named(name)] }) });
    verify({ user: person, rule }, { ap: 1, ...given });
  });

  it.each([
    ["vain-queens-mirror", "10", [5, 15]],
    ["ring-of-the-reprieve", "30", [0, 20]],
  ])("%s guards against one spell of two", (slug, damage, expected) => {
    const bearer = character({ side: "adversaries", abilities: RELICS[slug].abilities });
    const [caster] = encounter(character({ skills: { wizardry: 1 } }), bearer);
    const losses = expected.map(() => {
      cast(context(new Eager(() => 9), [caster, bearer]), caster, [bearer], { spell: spell({ damage }) });
      return lost(bearer);
    });
    expect(losses).toEqual(expected);
  });

  it("each pass for something cheaper, and bind their bearer just when they have a curse", () => {
    expect(Object.keys(RELICS).length).toBeGreaterThanOrEqual(30);
    expect(Object.keys({ ...RELICS, ...pack("equipment") }).length).toBeGreaterThanOrEqual(120);
    for (const { name, icon, price, description, secret, abilities, equipped } of Object.values(RELICS)) {
      expect(secret, name).toMatchObject({ unidentified: true, img: `systems/irontithe/icons/${icon}.svg` });
      expect(secret.price, name).toBeLessThan(price);
      expect(`${secret.name} ${secret.looks}`).not.toContain(name);
      expect(Boolean(secret.cursed), name).toBe(abilities.some(({ tags }) => tags === "curse"));
      expect(equipped, name).toBeUndefined();
      expect(description).toContain("not from the rulebook");
    }
  });
});

describe("treasure tables", () => {
  const TABLES = Object.values(pack("treasure"));

  it.each(TABLES)("$name has one row for each face", ({ formula, results }) => {
    const faces = results.flatMap(({ range }) => {
      const [low, high = low] = [range].flat();
      return Array.from({ length: high - low + 1 }, (_, step) => low + step);
    });
    expect(faces).toEqual(Array.from({ length: Number(formula.slice(2)) }, (_, face) => face + 1));
  });

  it("hold each relic once, under its plain name alone", () => {
    const text = JSON.stringify(TABLES);
    for (const [slug, { name, secret }] of Object.entries(RELICS)) {
      expect(text.split(`[[relics/${slug}|${secret.name}]]`), slug).toHaveLength(2);
      expect(text).not.toContain(name);
    }
  });
});

it("stocks three shops, and puts whatever they lack in a treasure table", () => {
  const shops = Object.values(pack("shops"));
  expect(shops.filter(({ items }) => items.length >= 20)).toHaveLength(3);
  const offered = JSON.stringify([shops, pack("treasure")]).match(/(?<=equipment\/)[\w-]+/g);
  expect(Object.keys(pack("equipment")).filter((slug) => !offered.includes(slug))).toEqual([]);
});

it("summons only creatures of the bestiary", () => {
  const results = [...ABILITIES, ...Object.values(pack("spells"))].flatMap((one) => one.results ?? []);
  const wanted = results.flatMap((result) => (result.do === "summon" ? result.what : []));
  expect(Object.values(pack("bestiary")).map(({ name }) => name)).toEqual(expect.arrayContaining(wanted));
});
