// A few abilities from click to Undo, through real documents and cards.
import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";

async function playAs(skills, more = {}) {
  const table = await openSkirmish({ users: ["gm", "player1"], maud: { skills, ...more } });
  const [gm, player] = [seat(table.gm), seat(table.player1)];
  const settled = async (dice, work) => {
    const script = table.dice(...dice);
    const message = await work();
    await table.settle();
    script.done();
    return message;
  };
  const act = (action, dice, fields) => settled(dice, () => player.api.act({ actor: player.maud, action, ...fields }));
  const undo = (message) => settled([], () => gm.api.undo({ message: gm.card(message) }));
  return { gm, player, settled, act, undo };
}

const effectsOf = (actor) => Array.from(actor.system.fighter.effects, ({ id }) => id);

it("a Shield Bash wounds and floors the GM's creature, and Undo restores it", async () => {
  const { gm, player, act, undo } = await playAs({ Shieldsman: 3 }, { items: ["Shield"] });
  const message = await act("Shield Bash", [5, 6], { target: player.goblins[0] });
  expect([woundsOf(gm.goblin), gm.goblin.system.stacks.prone]).toEqual([30 - (6 + 4 - 2), 1]);
  await undo(message);
  expect([woundsOf(gm.goblin), gm.goblin.system.stacks.prone]).toEqual([30, 0]);
});

it("Focus takes its answer, joins the next attack, and comes back if that is undone", async () => {
  const { gm, player, settled, act, undo } = await playAs({ Focus: 5 });
  await act("Focus", [], { answers: { potency: 4 } });
  const swing = () => player.api.attack({ actor: player.maud, weapon: "Longsword", target: player.goblins[0] });
  const message = await settled([4, 5], swing);
  expect([woundsOf(gm.goblin), effectsOf(gm.maud)]).toEqual([30 - (5 + 3 + 4 - 1), []]);
  await undo(message);
  expect([woundsOf(gm.goblin), effectsOf(gm.maud)]).toEqual([30, ["focus"]]);
});

it("crafting adds the item and spends a use, and a natural 1 sets a volatile batch off", async () => {
  const { gm, act, undo } = await playAs({ Alchemy: 3 }, { items: ["Reagents"] });
  const flasks = () => gm.maud.items.find(({ system }) => system.slug === "alchemists-fire")?.system.quantity ?? 0;
  const spent = () => gm.maud.system.fighter.counters["rest:alchemy.field-synthesis"] ?? 0;
  const answers = { recipe: "alchemists-fire" };
  const message = await act("Field Synthesis", [5], { answers });
  expect([flasks(), spent()]).toEqual([1, 1]);
  await undo(message);
  expect([flasks(), spent()]).toEqual([0, 0]);
  await act("Field Synthesis", [1, 4], { answers });
  expect([flasks(), woundsOf(gm.maud), gm.maud.system.stacks.burning]).toEqual([0, 23 - 4, 1]);
});

it("a crafted Healing Draught keeps its maker's Alchemy, apart from a bought one", async () => {
  const { gm, act, undo, settled } = await playAs({ Alchemy: 5 }, { items: ["Healing Draught", "Reagents"] });
  await gm.maud.items.getName("Reagents").update({ "system.quantity": 2 });
  const craft = () => act("Field Synthesis", [5], { answers: { recipe: "healing-draught" } });
  await craft();
  await undo(await craft());
  const made = gm.maud.items.getName("Healing Draught (Alchemy 5)");
  expect([made.system.quantity, gm.maud.items.getName("Healing Draught").system.quantity]).toEqual([1, 1]);
  await gm.isolde.createEmbeddedDocuments("Item", [made.toObject()]);
  for (const actor of [gm.maud, gm.isolde]) await actor.update({ "system.wounds.value": 1 });
  await settled([], () => gm.api.act({ actor: gm.isolde, action: made.name }));
  await act("Healing Draught", []);
  expect([woundsOf(gm.isolde), woundsOf(gm.maud)]).toEqual([1 + 5 * 2, 1 + 6]);
});

it("The Rally gathers the party from the map, and ends for all when its performer is Stunned", async () => {
  const { gm, settled, act } = await playAs({ Performance: 9 });
  await act("The Rally", []);
  expect([effectsOf(gm.isolde), effectsOf(gm.goblin)]).toEqual([["the-rally"], []]);
  await settled([], () => gm.api.setCondition({ actor: gm.maud, condition: "Stunned", stacks: 1 }));
  expect([effectsOf(gm.isolde), effectsOf(gm.maud)]).toEqual([[], []]);
});

it("Second Wind is offered on the card to a player who is about to fall, and Undo gives its use back", async () => {
  const { gm, player, settled, undo } = await playAs({ Endurance: 3 });
  await gm.maud.update({ "system.wounds.value": 2 });
  const message = await settled([8, 9], () =>
    gm.api.attack({ actor: gm.goblins[0], weapon: "Knife", target: gm.maud }),
  );
  await settled([], () =>
    player.api.react({ message: player.card(message), actor: player.maud, reaction: "Second Wind" }),
  );
  const spent = () => gm.maud.system.fighter.counters["encounter:endurance.second-wind"] ?? 0;
  expect([woundsOf(gm.maud), spent()]).toEqual([6, 1]);
  await undo(message);
  expect([woundsOf(gm.maud), spent()]).toEqual([2, 0]);
});

it("a Charm test leaves its mark on a creature, and Undo takes it off", async () => {
  const { gm, player, settled, undo } = await playAs({ Charm: 3 });
  const message = await settled([4], () =>
    player.api.test({ actor: player.maud, skill: "Charm", target: player.goblins[0] }),
  );
  expect(gm.goblin.system.stacks.charmed).toBe(1);
  await undo(message);
  expect([gm.goblin.system.stacks.charmed, effectsOf(gm.goblin)]).toEqual([0, []]);
});

it("Martyr's Force heartens the allies on the map with its one click, and Undo takes that back", async () => {
  const { gm, player, settled, act, undo } = await playAs({ Oathkeeper: 9 });
  await act("Swear an Oath", []);
  await gm.maud.update({ "system.wounds.value": 2 });
  const message = await settled([8, 9], () =>
    gm.api.attack({ actor: gm.goblins[0], weapon: "Knife", target: gm.maud }),
  );
  await settled([], () =>
    player.api.react({ message: player.card(message), actor: player.maud, reaction: "Martyr’s Force" }),
  );
  expect([woundsOf(gm.maud), effectsOf(gm.isolde), effectsOf(gm.goblin)]).toEqual([1, ["martyrs-force"], []]);
  await undo(message);
  expect([woundsOf(gm.maud), effectsOf(gm.isolde)]).toEqual([2, []]);
});

it("Redirect Spell offers its caster the visible foes in range, and wounds the one chosen", async () => {
  const spark = { type: "spell", name: "Spark", discipline: "Wizardry", tn: 5, ap: 1, damage: "1d10" };
  const { gm, player, settled } = await playAs({ Wizardry: 3 }, { items: ["Redirect Spell", spark] });
  await gm.goblins[2].update({ hidden: true });
  const message = await settled([6], () =>
    player.api.cast({ actor: player.maud, spell: "Spark", target: player.goblins[0] }),
  );
  await settled([7], () =>
    player.api.react({ message: player.card(message), actor: player.maud, reaction: "Redirect Spell" }),
  );
  expect(gm.goblins.map(({ actor }) => woundsOf(actor))).toEqual([30, 30 - (7 - 2), 30]);
});

it("a macro names boosts, toggles and twin abilities in English, and is told how the rest are used", async () => {
  const skills = { Oathkeeper: 3, Endurance: 3, Stamina: 9, "Danger Sense": 6 };
  const { gm, player, settled, act } = await playAs(skills);
  await act("Swear an Oath", []);
  const on = ["oath-bound strike", "In service of the Oath"];
  await settled([3, 5], () =>
    player.api.attack({ actor: player.maud, weapon: "Longsword", target: player.goblins[0], on }),
  );
  expect(woundsOf(gm.goblin)).toBe(30 - (5 + 4 + 6 - 2));
  await settled([], () => gm.api.setCondition({ actor: gm.maud, condition: "Prone" }));
  await act("Stamina: Second Wind", []);
  expect(gm.maud.system.stacks.prone).toBe(0);
  await expect(player.api.act({ actor: player.maud, action: "Aim", on: ["Full-Weight"] })).rejects.toThrow("no boost");
  const refusals = {
    "Oath-Bound Strike": "“on” list",
    "Sixth Sense": "offered on a card",
    "Iron Lungs": "works by itself",
    Premonition: "needs 9 points in Danger Sense",
  };
  for (const [action, reason] of Object.entries(refusals))
    await expect(player.api.act({ actor: player.maud, action })).rejects.toThrow(reason);
});

it("a stat block gives fields of Knowledge and a Druid's Path, and a fall is halved by Acrobatics", async () => {
  const choices = { Knowledge: ["History", "History", "Lore"], Druidism: ["Guardian"] };
  const { gm, player, settled } = await playAs({ Druidism: 6, Acrobatics: 9 }, { choices });
  const recall = await settled([5], () =>
    player.api.test({ actor: player.maud, skill: "Knowledge", field: "History", dv: 7 }),
  );
  expect([recall.rolls[0].total, gm.maud.getRollData().mitigation.physical]).toEqual([7, 1]);
  await settled([], () => gm.api.affect({ target: gm.maud, damage: "10", falling: true }));
  expect(woundsOf(gm.maud)).toBe(23 - (5 - 1));
  const block = { type: "character", name: "Wren", choices: { Evasion: ["Ducking"] } };
  await expect(gm.api.importActor(block)).rejects.toThrow("Evasion has no fields");
});

it("without a map, Inspire and Holy Light fill the encounter, but Disengage draws no strike", async () => {
  const { gm, settled } = await playAs({});
  const blocks = [
    { type: "character", name: "Wren", skills: { Inspire: 3, "Light-Soul": 3 } },
    { type: "character", name: "Osric" },
    { type: "creature", name: "Wight", tier: "Minion", wounds: 10, ap: 3, traits: ["Undead"] },
  ];
  const [actor, friend, wight] = await Promise.all(blocks.map(gm.api.importActor));
  await settled([10, 1], () => gm.api.startEncounter({ party: [actor, friend], adversaries: [wight] }));
  for (const action of ["Inspire", "Holy Light", "Disengage"]) await settled([9], () => gm.api.act({ actor, action }));
  expect([effectsOf(friend), effectsOf(wight), wight.system.stacks.shaken]).toEqual([["inspire"], [], 1]);
});
