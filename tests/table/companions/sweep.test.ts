// Every row of each companion's sheet, in each barred state: its list, macro call, dialog and hotbar must refuse it, unless
// it is named here. Numbers are lines of the ruleset's book. Enhancements' entries have a sweep of their own.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { RANKS, SPECIALS } from "../../../src/companions/weapon-mastery/rules/terms.ts";
import { insist } from "../../irontithe/dialogs/support.ts";
import { FOE, FRIEND, HERO, openFight, RULESETS, stateOf } from "./support.ts";

const ROOT = path.join(import.meta.dirname, "../../..");

const condition =
  (name, stacks) =>
  ({ api, actor }) =>
    api.setCondition({ actor, condition: name, stacks });
const drained =
  (pool) =>
  ({ actor }) =>
    actor.update({ [`system.${pool}.value`]: 0 });
const distant = ({ scene }) => scene.tokens.contents[FOE].update({ x: 1700 });
const crowd = ({ targets, actors }) => targets.push(actors[FRIEND], actors[HERO]);

// Weapon Mastery. Saves, checks and morale are called for [35, 101, 177], and rest is how one recovers [176-190].
const CALLED_FOR = "save check morale rest newDay";
const UNAIMED = `${CALLED_FOR} surge forceMove task wardingWield bringShieldToBear defensiveStance`;

// Two Kingdoms. A fall and a Fortitude toss are not chosen [118, 135], and the pools refill in any state [268].
const UNCHOSEN = "fall rest newSession check:fortitude check:resistPoison";

const SWEEPS = {
  weaponMastery: {
    async equip({ actor }) {
      const specials = Object.fromEntries(
        SPECIALS.map((name) => [name, ["viper", "vortex"].includes(name) ? "" : RANKS[0]]),
      );
      const weapon = { twoHanded: true, slashing: true, piercing: true, polearm: true };
      await actor.system.wielded.parent.update({ system: { rank: "grandMaster", specials, weapon } });
      await actor.update({ "system.shield": "mundane" });
    },
    down: [drained("hp"), CALLED_FOR],
    stunned: [condition("stunned"), CALLED_FOR],
    collapsed: [condition("collapsed"), CALLED_FOR],
    // It stops only moving and attacking [99].
    entangled: [condition("entangled"), `${CALLED_FOR} surge task wardingWield bringShieldToBear defensiveStance`],
    disarmed: [condition("disarmed"), `${CALLED_FOR} surge forceMove task bringShieldToBear defensiveStance`],
    // Normal attacks are free [149], and the Winded may still run, toil and endure [173-177].
    "out of breath": [drained("cb"), `${CALLED_FOR} attack forceMove task defensiveStance endurance`],
    // The book gives no weapon a reach, and a distance only to its whirls, chains and pommel [57, 232-241].
    "out of reach": [distant, `${UNAIMED} attack arcingStrike runThrough hobblingStrike feint sweep`],
    "with too many targets": [crowd, UNAIMED],
  },
  twoKingdoms: {
    down: [condition("disabled"), `${UNCHOSEN} pullThrough`],
    "past the wound limit": [condition("grievousWound", 9), UNCHOSEN],
    pinned: [({ actor }) => actor.update({ "system.effects": [{ id: "pin", label: "Held" }] }), `${UNCHOSEN} escape`],
    // Only talents cost Breath [262].
    "out of breath": [drained("breath"), "fall rest newSession check attack pin throw disarm poison"],
    // The book gives a distance only to disarming [96].
    "out of reach": [distant, "fall rest newSession check attack pin throw poison talent"],
    // A gas has no count [222], and Iron Body no target.
    "with too many targets": [crowd, "fall rest newSession check poison talent"],
  },
  sixAttributes: {
    // A defence is no action [85].
    down: [drained("health"), "roll:brilliance roll:clarity roll:endurance roll:agility roll:resolve roll:mediation"],
    focusing: [condition("focusing"), "roll:brilliance roll:clarity roll:endurance roll:resolve roll:mediation"],
    "with too many targets": [crowd, "roll focus tactics"],
  },
  enhancements: {
    down: [drained("hp"), "check fall rest stabilise"],
    stunned: [condition("stunned"), "check fall rest"],
  },
};

// Each row is `ready` for its first use. Those in `endless` go ten times, and the `barred` not even once.
const DEFENCE = /brilliance|clarity|endurance|agility|resolve|mediation/;
const pinned = ({ actor, actors }) =>
  actor.update({ "system.effects": [{ id: "pin", label: "Held", by: actors[FOE].uuid }] });
const REPEATS = {
  twoKingdoms: {
    items: "twoKingdomsTalent",
    equip: ({ actor }) =>
      actor.update({
        "system.skills": Object.fromEntries(
          ["internalAlchemy", "mentalism", "shamanism", "sorcery", "geomancy"].map((skill) => [skill, { rank: 1 }]),
        ),
      }),
    sortOf: ({ kind, what }) => (kind === "check" ? kind : `${kind}:${what}`),
    ready: {
      escape: pinned,
      treat: ({ api, actors }) => api.setCondition({ actor: actors[FOE], condition: "lightWound", stacks: 1 }),
      fightThroughPain: condition("lightWound", 1),
      regatherStrength: condition("stunned"),
      pullThrough: condition("disabled"),
    },
    // The book gives a turn no number of attacks [91-96, 222] or checks [6, 165], and a round no length to set against a
    // treatment's [214]. A fall is not chosen [135], and a session may end in mid-fight [268]. Only Breath
    // limits a talent [262].
    endless: "attack pin throw disarm poison check treat fall newSession",
    barred: "rest",
  },
  sixAttributes: {
    items: "sixFeat",
    sortOf: ({ kind, what }) => (DEFENCE.test(what) ? "defence" : `${kind}:${what}`),
    // A defence is no action [85].
    endless: "defence",
  },
};

const isNamed = (allowed, { kind, what }) => [kind, `${kind}:${what}`].some((name) => allowed.includes(name));

describe.each(RULESETS)("$type", (ruleset) => {
  it("refuses every action in every barred state, but for those that the book allows", async () => {
    const { equip, ...states } = SWEEPS[ruleset.type];
    const table = await openFight(ruleset, { users: ["gm"] });
    const [{ game }, { api, actors }] = [table.gm, table.seat(table.gm)];
    const [actor, scene] = [actors[HERO], game.scenes.active];
    await table.done(equip?.({ actor }));
    const [system, { x }] = [actor.toObject().system, scene.tokens.contents[FOE]];
    for (const [state, [enter, exceptions]] of Object.entries(states)) {
      const [targets, allowed] = [[actors[FOE]], exceptions.split(" ")];
      await table.done(enter({ api, actor, actors, scene, targets }));
      const rows = await game.system.api.listActions({ actor, targets });
      const open = rows.flatMap(({ use, unmet }) => (unmet ? [] : use));
      expect
        .soft(
          open.filter((use) => !isNamed(allowed, use)),
          state,
        )
        .toEqual([]);
      expect
        .soft(
          allowed.filter((name) => !open.some((use) => isNamed([name], use))),
          `${state}: idle exceptions`,
        )
        .toEqual([]);

      const before = [stateOf(...actors), game.messages.size];
      const barred = new Map(rows.flatMap((row) => (row.unmet ? [[`${row.use.kind} ${row.unmet.key}`, row]] : [])));
      for (const {
        use: { kind, what },
      } of barred.values())
        await expect(api[kind]({ actor, what, targets }), `${state}: ${kind}`).rejects.toThrow();
      for (const row of new Map([...barred.values()].map((one) => [one.unmet.key, one])).values())
        await insist(table.gm, { ...row, actor, targets });
      expect([stateOf(...actors), game.messages.size]).toEqual(before);
      await table.done(Promise.all([actor.update({ system }), scene.tokens.contents[FOE].update({ x })]));
    }
  });

  it("gives every kind of row a hotbar icon that is no bare die", async () => {
    const table = await openFight(ruleset, { users: ["gm"] });
    const [{ game, Hooks, ui }, [actor]] = [table.gm, table.seat(table.gm).actors];
    const rows = await game.system.api.listActions({ actor });
    const bare = new Map(rows.flatMap((row) => (row.img ? [] : [[row.use.kind, row]])));
    for (const { use, name } of bare.values()) {
      Hooks.call(
        "hotbarDrop",
        ui.hotbar,
        { irontithe: { ...use, name, img: "", ruleset: ruleset.type, actor: actor.uuid } },
        1,
      );
      await table.settle();
    }
    await expect.poll(() => game.macros.size).toBe(bare.size);
    expect(game.macros.filter(({ img }) => /d10|twenty/.test(img)).map(({ name }) => name)).toEqual([]);
  });

  it("stores no field, and names no special, that nothing reads", () => {
    const folder = path.join(ROOT, "src/companions", ruleset.pack.replace("-actors", ""));
    const read = (files) =>
      files
        .map((file) => readFileSync(path.join(folder, file), "utf8").replace(/\/\/.*|\/\*[^]*?\*\//g, ""))
        .join("\n");
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
    const code = read(files.filter((file) => !/^(models|actor|items)\.ts$/.test(file)));
    const rules = read(files.filter((file) => /^rules.(?!terms)/.test(file)));
    const template = JSON.parse(readFileSync(path.join(ROOT, "template.json"), "utf8"));
    const types = [template.Actor, template.Item]
      .flatMap(Object.entries)
      .filter(
        ([type]) => new RegExp(` ${type}: \\w+Model`).test(read(["register.ts"])) || type.startsWith(ruleset.type),
      );
    const keysIn = (data) =>
      data?.constructor === Object ? Object.entries(data).flatMap(([key, value]) => [key, ...keysIn(value)]) : [];
    const shared = [
      "format",
      "slug",
      "description",
      "gmNotes",
      "history",
      "revealed",
      "foe",
      "effects",
      "$type",
      "$each",
    ];
    const named = (text) => (key) => shared.includes(key) || new RegExp(`\\b${key}\\b`).test(text);
    expect(types.length).toBeGreaterThan(1);
    expect(types.flatMap(([, data]) => keysIn(data)).filter((key) => !named(code)(key))).toEqual([]);
    expect(types.flatMap(([, { specials }]) => keysIn(specials)).filter((key) => !named(rules)(key))).toEqual([]);
  });
});

describe.each(RULESETS.filter(({ type }) => type in REPEATS))("$type, in an encounter", (ruleset) => {
  it("lets nothing be done ten times in a turn, but for what the book allows", async () => {
    const { items, equip, sortOf, ready, endless, barred = "" } = REPEATS[ruleset.type];
    const table = await openFight(ruleset, { users: ["gm"] });
    const [{ game }, { api, actors }] = [table.gm, table.seat(table.gm)];
    const [actor, targets] = [actors[HERO], [actors[FOE]]];
    const cast = await game.packs.get(`irontithe.${ruleset.pack}`).getDocuments();
    const shipped = cast.flatMap((one) => one.items?.contents ?? []).filter(({ type }) => type === items);
    const lacking = shipped.filter(({ name }) => !actor.items.getName(name)).map((item) => item.toObject());
    await table.done(actor.createEmbeddedDocuments("Item", lacking));
    await table.done(equip?.({ actor }));
    const combat = await table.done(api.startEncounter({ actors: [actor, ...targets] }));
    if (combat.combatant.actor !== actor) await table.done(combat.nextTurn());
    const { system } = actor.toObject();
    const rows = await game.system.api.listActions({ actor, targets });
    // Every try fails, so that a refusal never comes of a foe who has fallen or a wound that has healed.
    const fields = { actor, targets, bonus: -30, feet: 0, contact: true, action: "Bow" };
    const [tenfold, never] = [new Set(), new Set()];
    for (const [sort, { kind, what }] of new Map(rows.toReversed().map(({ use }) => [sortOf(use), use]))) {
      await table.done(ready?.[kind]?.({ api, actor, actors }));
      let times = 0;
      for (; times < 10; times++) {
        const card = await api[kind]({ ...fields, what, ...(sort === "roll:" && { using: "Will" }) }).catch((error) => {
          expect(error.name, `${sort}: ${error.message}`).toBe("Refusal");
        });
        if (!card) break;
        await table.finish(card);
      }
      if (times === 10) tenfold.add(sort.split(":")[0]);
      if (times === 0) never.add(kind);
      await table.done(actor.update({ system }));
    }
    expect([[...tenfold].sort(), [...never].join(" ")]).toEqual([endless.split(" ").sort(), barred]);
  }, 60_000);
});

it("gives the pinned of Two Kingdoms one try to escape a round, on their own turn [93]", async () => {
  const table = await openFight(RULESETS[1], { users: ["gm"] });
  const { api, actors } = table.seat(table.gm);
  const actor = actors[HERO];
  const escape = () => api.escape({ actor, bonus: -30 });
  await table.done(pinned({ actor, actors }));
  const combat = await table.done(api.startEncounter({ actors: [actor, actors[FOE]] }));
  const message = await table.finish(escape());
  await expect(escape()).rejects.toThrow("once a round");
  await table.done(table.gm.game.system.api.undo({ message }));
  await table.finish(escape());
  await table.done(combat.nextTurn());
  await expect(escape()).rejects.toThrow("on their own turn");
  await table.done(combat.nextTurn());
  await table.finish(escape());
  await expect(escape()).rejects.toThrow("once a round");
});

it.each([
  [RULESETS[0], "cb", "Winded"],
  [RULESETS[3], "hp", "Dying"],
])("gives no cause in stacks for a companion's derived condition (%#)", async (ruleset, pool, name) => {
  const table = await openFight(ruleset, { users: ["gm"] });
  const [actor] = table.seat(table.gm).actors;
  await table.done(drained(pool)({ actor }));
  await table.done(actor.sheet.render({ force: true }));
  expect(actor.sheet.element.querySelector("[data-condition]").textContent.trim()).toBe(name);
});
