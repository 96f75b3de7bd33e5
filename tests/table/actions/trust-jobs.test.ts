// Every job and procedure, asked for by a player who has no right to it.
import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { listFiles } from "../../../tools/files.ts";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration, openTable, userIdOf } from "../../support/table.ts";
import { begin, send, sendGift } from "./forging.ts";

const id = "forged0000000000";
const ROPE = { type: "gear", name: "Rope" };

const giving = (actor, options) => ({ id, intent: { procedure: "irontithe.give", actors: [actor.uuid], options } });

/** By job: the refusal, and the request that earns it. Maud is the sender's, and it is the adversaries' turn. */
const JOBS = ({ maud, isolde, goblin, combat, card, rope, skill, secret }) => ({
  begin: [
    ["BadValue", { id: "no", intent: { procedure: "irontithe.test", actors: [maud.uuid] } }],
    ["NotYours", giving(maud, { from: isolde.uuid, to: maud.uuid, coin: 5 })],
    ["NotYours", giving(maud, { from: goblin.uuid, to: maud.uuid, item: goblin.items.contents[0].id })],
    ["BadValue", giving(maud, { from: maud.uuid, to: isolde.uuid, coin: -5 })],
    ["TooPoor", giving(maud, { from: maud.uuid, to: isolde.uuid, coin: 5000 })],
    ["BadValue", giving(maud, { from: maud.uuid, to: isolde.uuid, item: rope.id, quantity: -1 })],
    ["TooFew", giving(maud, { from: maud.uuid, to: isolde.uuid, item: rope.id, quantity: 2 })],
    ["ItemGone", giving(maud, { from: maud.uuid, to: isolde.uuid, item: maud.items.getName("Luck").id })],
    ["NotTaken", giving(maud, { from: maud.uuid, to: goblin.uuid, item: rope.id })],
  ],
  answer: [
    ["NotYours", { card: card.id, key: card.system.offers[0].key, answer: card.system.offers[0].options[0].id }],
  ],
  amend: [["NotOffered", { card: card.id, key: "none", answer: "failure", earlier: 0 }]],
  apply: [["NotYours", { card: card.id }]],
  undo: [["GmOnly", { card: card.id }]],
  retarget: [["GmOnly", { card: card.id, targets: [goblin.uuid] }]],
  enterUpdate: [["NotYours", { actor: isolde.uuid }]],
  "advancement.award": [["GmOnly", { id, actors: [maud.uuid], xp: 500 }]],
  "advancement.buy": [
    ["NotYours", { id, actor: isolde.uuid, item: skill.uuid, rank: 1 }],
    ["GmOnly", { id, actor: maud.uuid, item: skill.uuid, rank: 1, price: 0 }],
    ["GmOnly", { id, actor: maud.uuid, item: skill.uuid, rank: 1, override: true }],
    ["NotOffered", { id, actor: maud.uuid, item: secret.uuid, rank: 1 }],
    ["NotOffered", { id, actor: maud.uuid, item: goblin.items.getName("Hex").uuid, rank: 1 }],
  ],
  "advancement.refund": [
    ["NotYours", { actor: isolde.uuid, entry: isolde.system.ledger.at(-1).id }],
    ["GmOnly", { actor: maud.uuid, entry: maud.system.ledger.at(-1).id }],
  ],
  "advancement.build": [
    ["NotYours", { id, actor: isolde.uuid, draft: {}, confirmed: true }],
    ["cap", { id, actor: maud.uuid, draft: { characteristics: { physique: 9 }, taken: { "bloodline.human": 1 } } }],
  ],
  "encounter.move": [
    ["NotYourTurn", { combat: combat.id, from: 1 }],
    ["GmOnly", { combat: combat.id, from: 1, back: true }],
    ["GmOnly", { combat: combat.id, from: 1, byRound: true }],
    ["GmOnly", { combat: combat.id, from: 0 }],
    ["Gone", { combat: id, from: 1 }],
  ],
  "encounter.done": [
    ["NotYours", { combat: combat.id, step: 1, members: combat.combatants.map((one) => one.id), done: true }],
  ],
  "encounter.close": [["GmOnly", { combat: id, ruleset: "irontithe", roster: [{ uuid: isolde.uuid }] }]],
  "encounter.days": [["GmOnly", { to: 9, days: 9 }]],
  // Anyone may ask for the stash, of which there is only ever one.
  "loot.stash": [],
});

const OWNERS_ONLY = ["test", "attack", "groupAttack", "cast", "act", "adjust", "rest", "affect"];
const GMS_ONLY = ["initiative", "enter", "turn", "aftermath", "peril", "disease"];

eachGeneration("a player's request", (generation) => {
  let table, scene;
  const world = () => JSON.stringify({ ...table.snapshot(), settings: undefined });

  beforeAll(async () => {
    const maud = { items: ["Longsword", ROPE] };
    table = await openSkirmish({ generation, users: ["gm", "player1"], maud });
    const seen = seat(table.gm);
    const { api, isolde, goblins } = seen;
    await api.awardXp({ actors: [seen.maud, isolde], xp: 50 });
    await isolde.update({ "system.coin": 20 });
    const skills = await table.gm.game.packs.get("irontithe.skills").getDocuments();
    const secret = await table.gm.Item.create({ type: "spell", name: "Doom" });
    table.dice(2, 9, 8);
    const combat = await api.startEncounter({ party: [seen.maud, isolde], adversaries: goblins });
    const card = await api.attack({ actor: goblins[0], weapon: "Knife", targets: [isolde], override: true });
    await table.settle();
    const skill = skills.find(({ name }) => name === "Stealth");
    scene = { ...seen, combat, card, secret, skill, rope: seen.maud.items.getName("Rope") };
  });

  it("is tried here for each job that the source names", () => {
    const sources = listFiles("src").map((file) => readFileSync(`src/${file}`, "utf8"));
    const named = sources.flatMap((text) => [...text.matchAll(/\brequest\(\s*"([\w.]+)"/g)].map(([, name]) => name));
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter((name) => name !== "pass" && !(name in JOBS(scene)))).toEqual([]);
  });

  it("for any job beyond their rights is refused, and changes nothing", async () => {
    const before = world();
    for (const [job, cases] of Object.entries(JOBS(scene)))
      for (const [refusal, payload] of cases)
        expect(await send(table, table.player1, job, payload), `${job} ${JSON.stringify(payload)}`).toBe(refusal);
    expect(world()).toBe(before);
  });

  it("for any procedure beyond their rights is refused, and changes nothing", async () => {
    const [own, other] = [[scene.maud.uuid], [scene.isolde.uuid]];
    const cases = [
      ...OWNERS_ONLY.flatMap((name) => [
        [name, "NotYours", { actors: other }],
        [name, "NotYours", { actors: [...own, ...other] }],
        [name, "GmOnly", { targets: other }],
        [name, "GmOnly", { actors: own, options: { override: true } }],
      ]),
      ...GMS_ONLY.map((name) => [name, "GmOnly", { actors: own, options: { roster: [{ uuid: other[0] }] } }]),
      ...["session", "adventure"].map((kind) => ["rest", "GmOnly", { actors: own, options: { kind } }]),
      ["affect", "NotYours", { actors: own, targets: other, options: { damage: "99" } }],
    ];
    const before = world();
    for (const [name, refusal, intent] of cases)
      expect(await begin(table, { procedure: `irontithe.${name}`, ...intent }), name).toBe(refusal);
    expect(world()).toBe(before);
  });

  it("to pass answers nothing for another", async () => {
    await send(table, table.player1, "pass", { card: scene.card.id });
    expect([scene.card.system.status, scene.card.system.offers.length]).toEqual(["waiting", 1]);
  });

  it("to adjust their own actor leaves its targets alone", async () => {
    const { maud, isolde } = scene;
    const options = { key: "wounds", value: 3 };
    await begin(table, { procedure: "irontithe.adjust", actors: [maud.uuid], targets: [isolde.uuid], options });
    expect([maud, isolde].map(({ system }) => system.wounds.value)).toEqual([3, 20]);
  });

  it("to give an item does not switch on its Active Effect on another's character", async () => {
    const { maud, isolde } = seat(table.player1);
    const [ring] = await maud.createEmbeddedDocuments("Item", [
      { type: "gear", name: "Ring", effects: [{ name: "Curse", transfer: true, statuses: ["dead"] }] },
    ]);
    await sendGift(table, maud, { to: isolde.uuid, item: ring.id });
    expect([isolde.items.getName("Ring").effects.size, isolde.statuses.has("dead")]).toEqual([1, false]);
  });

  it("cannot make their tab the executor", async () => {
    table.player1.game.socket.emit("system.irontithe", { type: "here", tab: "mine", rank: -1 });
    await table.settle();
    await scene.api.setCondition({ actor: scene.goblin, condition: "Prone" });
    expect(scene.goblin.system.stacks.prone).toBe(1);
  });
});

eachGeneration("a player's request in a companion's encounter", (generation) => {
  it("moves no turn that is not theirs, and plays no turn's card", async () => {
    const table = await openTable({ generation, users: ["gm", "player1"] });
    const { Actor, Combat } = table.gm;
    const foe = await Actor.create({ type: "sixAttributes", name: "Foe" });
    const own = await Actor.create({ type: "sixAttributes", name: "Own", ownership: { [userIdOf("player1")]: 3 } });
    const combat = await Combat.create({ combatants: [{ actorId: foe.id }] });
    const move = (more) => send(table, table.player1, "encounter.move", { combat: combat.id, ...more });
    expect(await move({ from: 0 })).toBe("GmOnly");
    await combat.startCombat();
    const refusals = [await move({ from: 1 }), await move({ from: 1, back: true })];
    const options = { roster: [{ uuid: foe.uuid }], who: [foe.uuid] };
    refusals.push(await begin(table, { procedure: "sixAttributes.turn", actors: [own.uuid], options }));
    expect([refusals, combat.round]).toEqual([["NotYourTurn", "GmOnly", "GmOnly"], 1]);
  });
});
