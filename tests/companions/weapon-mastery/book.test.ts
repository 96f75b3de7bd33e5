// Limits that the book sets, each with its line.
import { expect, it } from "vitest";
import { ATTACKS } from "../../../src/companions/weapon-mastery/rules/attacks.ts";
import { knows } from "../../../src/companions/weapon-mastery/rules/form.ts";
import { blend } from "../../../src/companions/weapon-mastery/rules/hybrids.ts";
import { isQualified } from "../../../src/companions/weapon-mastery/rules/maximum.ts";
import { armourParts } from "../../../src/companions/weapon-mastery/rules/numbers.ts";
import { toAttack } from "../../../src/companions/weapon-mastery/rules/attacks.ts";
import { startRound, startTurn } from "../../../src/companions/weapon-mastery/rules/rounds.ts";
import { firstUnmet } from "../../../src/table/engine/gate.ts";
import { sumOf } from "../../../src/table/engine/lists.ts";
import { openCompanion } from "../../support/companions.ts";
import { refusalOf } from "../../support/scripted.ts";
import * as moves from "./gated.ts";
import { act, dummy, fighter, maximum, play, style } from "./support.ts";

it.each([
  ["hard", "soft"],
  ["internal", "external"],
  ["linear", "circular"],
  ["reactive", "proactive"],
  ["control", "chaos"],
])("makes no hybrid of %s and %s [5]", (first, second) => {
  const parents = [first, second].map((slug) => style(slug, "master"));
  expect(() => blend(...parents)).toThrow("Refusal.parents");
  expect(isQualified(style(first, "basic", { hybrid: { second, hiddenSchool: true } }), parents)).toBe(false);
});

it("gives nothing for a hybrid that is not earned [107]", () => {
  const viper = style("patient-viper", "grandMaster", { shifts: { ac: 2 } });
  const who = fighter(viper, { unqualified: true });
  expect([knows(who, "viper"), sumOf(armourParts(who)), maximum({}, [viper])]).toEqual([false, 9, 8]);
  expect(maximum({}, [viper, style("reactive", "master"), style("control", "skilled")])).toBe(12);
});

it("takes an outside style's AC bonus, and leaves its penalty [112]", () => {
  const acOf = (slug) => sumOf(armourParts(fighter(style(slug, "skilled"), { outsider: true })));
  expect(["soft", "hard"].map(acOf)).toEqual([9, 11]);
});

it("keeps a ward until its user's next turn, or the next round if they fall [228, 230]", () => {
  const [who, ally] = [0, 1].map(() => fighter(style("hard"), { shield: "mundane" }));
  const wards = () => [who, ally].map(({ effects }) => effects.length);
  act(moves.shieldWall, who, ally, ["joinWall"]);
  act(moves.wardingWield, who, []);
  play([], (run) => startTurn(run, who, [who, ally]));
  for (const one of [who, ally]) one.round = 2;
  play([], (run) => startRound(run, [who, ally]));
  play([], (run) => startTurn(run, ally, [who, ally]));
  expect(wards()).toEqual([2, 1]);
  play([], (run) => startTurn(run, who, [who, ally]));
  expect(wards()).toEqual([0, 0]);
  act(moves.shieldWall, who, ally, ["joinWall"]);
  who.pools.hp = 0;
  play([], (run) => startRound(run, [who, ally]));
  expect(wards()).toEqual([0, 0]);
});

it("catches no breath outside a fight [243]", () => {
  const who = fighter(style("hard"), { fighting: false });
  act(moves.defensiveStance, who, []);
  expect(() => act(moves.catchYourBreath, who, [])).toThrow("Refusal.noFight");
});

it.each([
  ["hard", { burning: true }, 0, 3],
  ["hard", { kind: "whirlwindStrike", surge: true }, 1000, 5],
  ["hard", { thrown: true }, 1700, 3],
  ["linear", { braced: true, kind: "runThrough" }, 0, 3],
])("declares the whole price of %s with %j at %i cn to the gate [150-167]", (slug, order, load, price) => {
  const unmetAt = (cb) => {
    const [actor, target] = [fighter(style(slug, "grandMaster"), { cb, load }), dummy()];
    return firstUnmet(
      toAttack({ actor, targets: [target], participants: [actor, target] }, { kind: "attack", ...order }),
    )?.kind;
  };
  expect([price - 1, price].map(unmetAt)).toEqual(["cost", undefined]);
});

it("shelters only those beside a Shield Wall [228], and chooses a weapon's mental score once [80]", async () => {
  const names = ["Ann", "Bo", "Cy", "Di", "Ed"];
  const made = names.map((name, place) => ({
    name,
    type: "weaponMastery",
    system: { shield: place < 3 ? "mundane" : "" },
  }));
  const table = await openCompanion({
    type: "weaponMastery",
    pack: "weapon-mastery",
    names,
    made,
    users: ["gm", "player1"],
  });
  const {
    api,
    actors: [actor, bo, cy, di, ed],
  } = table.seat(table.gm);
  await expect(api.shieldWall({ actor, targets: [bo, cy, ed] })).rejects.toThrow("Ed does not stand beside");
  const card = await api.shieldWall({ actor, targets: [bo, cy, di] });
  for (const [one, reaction] of [
    [bo, "joinWall"],
    [cy, "pass"],
  ]) {
    await table.settle();
    await table.gm.game.system.api.react({ message: card.id, actor: one.uuid, reaction });
  }
  await table.settle();
  expect([actor, bo, cy, di].map(({ system }) => system.effects.length)).toEqual([1, 1, 1, 0]);

  const [own] = table.seat(table.player1).actors;
  const staff = (mental) => ({ name: "Flow", type: "masteryStyle", system: { mental, weapon: { name: "Staff" } } });
  const [, blank, other] = await own.createEmbeddedDocuments("Item", ["wis", "", "int"].map(staff));
  await blank.update({ "system.mental": "int" });
  expect([blank.system.mental, blank.system.style.mental, other.system.style.mental]).toEqual(["", "wis", "wis"]);
});

it("lets nothing be done ten times in a round but a normal attack, and moving [149, 153, 242]", () => {
  const weapon = { twoHanded: true, slashing: true, piercing: true, polearm: true };
  const { attack, rest: _rest, ...others } = moves;
  const attacks = Object.keys(ATTACKS).map((kind) => [kind, (run, roles) => attack(run, roles, { kind })]);
  const endless = [...attacks, ...Object.entries(others)].filter(([, rule]) => {
    const [actor, target] = [
      fighter(style("circular", "grandMaster", { weapon }), { shield: "mundane", cb: 9 }),
      dummy({ hp: 999 }),
    ];
    const roles = { actor, targets: [target], participants: [actor, target] };
    return Array.from({ length: 10 }, () => refusalOf((run) => rule(run, roles))).every((refusal) => !refusal);
  });
  // The stance is a switch, and does nothing by itself.
  expect(endless.map(([name]) => name).toSorted()).toEqual(["attack", "defensiveStance", "forceMove", "keepMoving"]);
});
