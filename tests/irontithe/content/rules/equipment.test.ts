import { describe, expect, it } from "vitest";
import { act } from "../../../../src/irontithe/rules/abilities/perform.ts";
import { gatherModifiers, statOf } from "../../../../src/irontithe/rules/character/stats.ts";
import { CONDITION_NAMES } from "../../../../src/irontithe/rules/conditions/conditions.ts";
import { Tally } from "../../../../src/table/engine/modifiers.ts";
import { abilitiesOf, character, pack, play } from "../../rules/support.ts";
import { person, reachOf, rowsOf, verify } from "./bench.ts";

const POISONED = { stacks: { lesserPoison: 1, greaterPoison: 1, bleeding: 2 } };
const stacksOf = (names) => Object.fromEntries(names.map((name) => [name, 1]));
const lifted = (names, whose = "") => names.map((name) => `${whose}${name} -1`).join(", ");
/** Those that leave someone able to drink. */
const WAKING = CONDITION_NAMES.filter((name) => !["unconscious", "frozen"].includes(name));

// By ability. Each costs 1 AP unless it says otherwise.
// prettier-ignore
const CONSUMABLES = {
  "Alchemist’s Fire": { at: "1 at 30", save: "agility 7", does: "wounds -6, burning" },
  "Acid Flask": { at: "1 at 30", save: "agility 7", does: "wounds -9, past armour", saved: "wounds -4" },
  "Antitoxin": { at: "self", ap: 2, own: POISONED, does: "own lesserPoison -1, own greaterPoison -1" },
  "Give Antitoxin": { at: "1 at 5", ap: 2, target: POISONED, does: "lesserPoison -1, greaterPoison -1" },
  "Healing Draught": [
    { at: "self", ap: 2, own: POISONED, does: "own wounds +6, own bleeding -1" },
    { at: "self", ap: 2, own: { skills: { alchemy: 5 } }, does: "own wounds +6" },
  ],
  "Give Healing Draught": { at: "1 at 5", ap: 2, target: POISONED, does: "wounds +6, bleeding -1" },
  "Numbing Poison": { at: "1 at 5", save: "physique 9", does: "lesserPoison, stunned" },
  "Blinding Poison": { at: "1 at 5", save: "physique 9", does: "lesserPoison, blinded for 2" },
  "Trembling Poison": { at: "1 at 5", save: "physique 9", does: "lesserPoison, shaken for 2" },
  "Sleep Agent": { at: "1 at 10", save: "willpower 8", does: "unconscious, control" },
  "Fire Grenade": [
    { at: "all in 10 at 30", does: "wounds -12" },
    { at: "all in 10 at 30", target: { immunities: ["fire"] }, does: "" },
  ],
  "Acid Grenade": [
    { at: "all in 10 at 30", does: "wounds -12" },
    { at: "all in 10 at 30", target: { immunities: ["acid"] }, does: "" },
  ],
  "Philosopher’s Draught": { at: "self", ap: 2, own: { stacks: stacksOf(WAKING) }, does: `own wounds +100, ${lifted(WAKING, "own ")}` },
  "Give Philosopher’s Draught": { at: "1 at 5", ap: 2, target: { stacks: stacksOf(CONDITION_NAMES) }, does: `wounds +100, ${lifted(CONDITION_NAMES)}` },
  "Knockout Compound": { at: "1 at 5", does: "unconscious, control" },
  "Hardening Agent": [
    { at: "1 at 5", target: { worn: ["chainmail"] }, does: "mitigation +3, until encounter" },
    { at: "1 at 5", does: "refused WrongTarget" },
  ],
  "Smelling Salts": { at: "1 at 5", target: { stacks: { stunned: 2, confused: 1 } }, does: "stunned -1, confused -1" },
  "Grave-Digger’s Gin": { at: "self", ap: 2, own: { stacks: { fear: 1, shaken: 1 } }, does: "own fear -1, own shaken -1, own toHit -1, own for 3" },
  "Bear-Gall Tonic": { at: "self", ap: 2, does: "own damage:melee +3, own defense -1, own for 3" },
  "Flash Powder": { at: "all in 5 at 20", save: "agility 7", does: "blinded for 1" },
  "Blessed Water": [
    { at: "1 at 20", target: { traits: ["daemon"] }, does: "wounds -12, magical" },
    { at: "1 at 20", target: { traits: ["cultist"] }, does: "refused WrongTarget" },
  ],
  "Caltrops": { at: "all in 5 at 10", save: "agility 7", does: "wounds -2, movement -15, for 2" },
  "Owl-Eye Drops": { at: "self", does: "own darkvision 30, own until rest" },
  "Foxfire Jar": { at: "self", does: "own light 10, own until rest" },
  "Courier’s Cordial": { at: "self", ap: 2, does: "own movement +20, own for 3" },
  "Styptic Powder": { at: "1 at 5", target: { stacks: { bleeding: 3 } }, does: "bleeding -2" },
  "Smoke Pot": { at: "all in 10 at 30", does: "toHit:ranged disadvantage, for 3" },
  "Pitch Pot": { at: "all in 5 at 20", ap: 2, does: "wounds -6" },
  "Grave Salt": { at: "allies in 10", ap: 2, target: { ally: true }, does: "until encounter" },
  "Weighted Net": [
    { at: "1 at 15", save: "agility 7", does: "pinned" },
    { at: "1 at 15", target: { size: "large" }, does: "refused WrongTarget" },
  ],
  "Bandages": { at: "self", ap: 0, does: "own test:mending +2, own test:medicine +2, own until used" },
};

/** The bonus that each offers, and the tests that it is offered on. */
const TOOLS = {
  "rope-and-grapnel": [2, "climbing"],
  lockpicks: [2, "thieving"],
  crowbar: ["high", "physique"],
  "surgeons-roll": [1, "mending", "medicine"],
  "alchemists-kit": [1, "alchemy"],
  "players-trunk": [2, "disguise"],
  "mottled-cloak": [1, "stealth"],
  "sounding-pole": [2, "acute-senses"],
  "court-clothes": [1, "charm", "authority"],
  "drovers-map": [2, "navigation"],
  "assayers-glass": [2, "evaluate"],
  "cork-jerkin": [3, "swimming"],
  spyglass: [2, "acute-senses", "navigation"],
};

const EQUIPMENT = pack("equipment");
const ofType = (wanted) => Object.entries(EQUIPMENT).filter(([, { type }]) => type === wanted);
const USES = ofType("consumable").flatMap(([slug, entry]) => abilitiesOf(slug, entry));
const carrying = (slug, more) => character({ abilities: EQUIPMENT[slug].abilities, ...more });

describe("consumables", () => {
  it("each have an action, and each action has a case", () => {
    expect(ofType("consumable").filter(([, { abilities }]) => !abilities)).toEqual([]);
    expect(Object.keys(CONSUMABLES).sort()).toEqual(USES.map(({ name }) => name).sort());
  });

  it.each(rowsOf(CONSUMABLES))("%s does what it says", (name, { own, ...given }) => {
    const ability = USES.find((one) => one.name === name);
    expect(reachOf(ability)).toBe(given.at);
    const rule = (ctx, user, target) => act(ctx, user, [target], ability);
    verify({ user: () => person(own), rule, harms: Boolean(ability.damage) }, { ap: 1, ...given });
  });
});

it.each([
  ["grave-salt", "mitigation", [], { traits: ["daemon"] }, 2],
  ["grave-salt", "mitigation", [], { traits: ["cultist"] }, 0],
  ["smoke-pot", "incoming", ["attack", "ranged"], {}, "low"],
  ["smoke-pot", "incoming", ["attack", "melee"], {}, 0],
])("%s changes %s against %j from %j by %s", (slug, stat, tags, foe, change) => {
  const self = character();
  play([self], [], (ctx) => act(ctx, self, [self], abilitiesOf(slug, EQUIPMENT[slug])[0]));
  const { total, keep } = gatherModifiers(new Tally(false), stat, { self, other: character(foe), tags });
  expect(keep ?? total).toBe(change);
});

describe("a blast of two kinds", () => {
  const results = [{ do: "condition", what: "fear" }];
  const ability = { id: "dread", slug: "dread", name: "Dread Flame", moment: "action", target: "chosen", results };
  const rule = (ctx, user, target) => act(ctx, user, [target], { ...ability, tags: "fire fear", damage: "1d10" });

  it.each([
    [["fear"], "wounds -6"],
    [["fire"], "fear, re-test 7"],
    [["fire", "fear"], ""],
  ])("loses to an immunity to %j only that part", (immunities, does) => {
    verify({ user: person, rule }, { target: { immunities }, does });
  });
});

/** Feet and minutes. */
const LIGHTS = { torch: [20, 60], lantern: [30, 360] };

describe("gear", () => {
  it("has a case wherever it has an ability", () => {
    const working = ofType("gear").flatMap(([slug, { abilities }]) => (abilities ? slug : []));
    expect(Object.keys({ ...TOOLS, ...LIGHTS }).sort()).toEqual(working.sort());
  });

  it.each(Object.entries(LIGHTS))("%s lights as far and as long as it says", (slug, [light, burns]) => {
    expect(EQUIPMENT[slug].abilities).toMatchObject([{ light, burns }]);
  });

  it.each(Object.entries(TOOLS))("%s helps only its own tests, and only when ticked", (slug, [bonus, ...tests]) => {
    const self = carrying(slug);
    const on = self.modifiers.test.map(({ id }) => id);
    const help = (test, switches) => {
      const { total, keep } = gatherModifiers(new Tally(false), "test", { self, tags: ["test", test], switches });
      return keep ?? total;
    };
    for (const test of tests) expect([help(test, { on }), help(test, {})]).toEqual([bonus, 0]);
    expect(help("linguistics", { on })).toBe(0);
  });

  it("holds the ammunition of every weapon that needs some", () => {
    const needed = ofType("weapon").flatMap(([, { ammunition }]) => ammunition ?? []);
    expect(new Set(needed)).toEqual(new Set(["arrows", "bolts", "powder-and-shot"]));
    for (const slug of needed) expect(EQUIPMENT[slug].quantity).toBeGreaterThanOrEqual(10);
  });
});

it.each([
  ["buckler", { melee: 6, ranged: 5, mitigation: 0, toHit: 0, movement: 30 }],
  ["tower-shield", { melee: 5, ranged: 6, mitigation: 2, toHit: -1, movement: 25 }],
])("the %s guards as it says", (slug, expected) => {
  const bearer = carrying(slug, { worn: [slug] });
  const [melee, ranged] = ["melee", "ranged"].map((tag) => statOf("defense", bearer, ["attack", tag]));
  const [mitigation, toHit, movement] = ["mitigation", "toHit", "movement"].map((stat) => statOf(stat, bearer));
  expect({ melee, ranged, mitigation, toHit, movement }).toEqual(expected);
});

it.each([
  ...["mithril", "elven-mail", "padded", "gambeson"].map((slug) => [slug, -1]),
  ...[
    ["leather", -2],
    ["studded-leather", -2],
    ["chainmail", -3],
    ["plate", -5],
  ],
])("%s drags on a swimmer by %i", (slug, penalty) => {
  expect(statOf("test", carrying(slug), ["test", "swimming"])).toBe(penalty);
});

it("has at least 75 pieces of equipment, each with a price", () => {
  expect(Object.keys(EQUIPMENT).length).toBeGreaterThanOrEqual(75);
  expect(Object.values(EQUIPMENT).filter(({ price }) => !(price > 0))).toEqual([]);
});
