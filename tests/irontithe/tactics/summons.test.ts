import { describe, expect, it } from "vitest";
import { character, spell } from "../rules/support.ts";
import { at, beast, forecast, playFoes } from "./support.ts";

const results = [{ do: "summon", what: "Wolf", value: "2" }];
const howl = { id: "howl", slug: "howl", name: "Howl", moment: "action", ap: "2", uses: 1, per: "encounter", results };
const wolf = (given, more) => ({ ...beast({ traits: ["summoned"], ...given }), count: 0, summonedAs: "Wolf", ...more });
const howler = (given) => beast(given, {}, { actions: [howl] });

describe("a summons", () => {
  const turnAgainst = (wounds, column, summonable = [wolf()]) =>
    playFoes({ foes: [[howler(), at(column, 5)]], party: [[beast({ wounds }), at(2, 5)]], summonable }).acts;

  it("is made against a strong foe, near or far", () => {
    expect([turnAgainst(100, 3), turnAgainst(100, 19)]).toEqual([["Howl"], ["Howl"]]);
  });

  it("is not made against a foe who can be felled now, for a feeble creature, or for one that does not exist", () => {
    const feeble = wolf({ wounds: 1 }, { weapons: [], actions: [] });
    expect([turnAgainst(6, 3), turnAgainst(100, 3, [feeble]), turnAgainst(100, 3, [])]).toEqual(
      Array(3).fill(["Bite", "Bite"]),
    );
  });

  it("is not made by one who knows of no foe", () => {
    const hider = beast({ wounds: 100, traits: ["hidden"] });
    expect(playFoes({ foes: [[howler(), at(9, 5)]], party: [[hider, at(2, 5)]], summonable: [wolf()] }).acts).toEqual(
      [],
    );
  });
});

describe("in a forecast the summoned", () => {
  const phase = { slug: "pack", moment: "bloodied", results };

  it("come at a phase, and must be beaten too", () => {
    const hero = () => beast({ wounds: 60 });
    const boss = () => beast({ abilities: [phase] });
    expect(forecast([hero()], [boss(), wolf()]).win).toBe(0);
    const { win, skipped } = forecast([hero()], [boss()]);
    expect([win, skipped.map(({ reason }) => reason.key)]).toEqual([1, ["IRONTITHE.Map.Refusal.NoCreature"]]);
  });

  it("wait for their side's next turn, and are not counted among the party", () => {
    const post = beast({ wounds: 100, ap: 0 });
    const slayer = { ...wolf(), weapons: [{ ...wolf().weapons[0], damage: "100", range: 100, ranged: true }] };
    const { lengths, party } = forecast([howler(), slayer], [post]);
    expect([lengths, party.length]).toEqual([[0, 1], 1]);
  });

  it("go when the caster who sustains them falls", () => {
    const call = spell({ tn: 1, target: "self", sustained: true, upkeep: 1, results: [{ ...results[0], value: 1 }] });
    const druid = { ...beast(), fighter: character({ skills: { wizardry: 3 } }), weapons: [], spells: [call] };
    const sniper = beast({ wounds: 500 }, { range: 200, ranged: true, damage: "12" }, { temper: "weakest" });
    // The bear would outlast the fight.
    const { loss, rounds } = forecast([druid, wolf({ wounds: 5000 })], [sniper]);
    expect([loss, rounds < 5]).toEqual([1, true]);
  });

  it("come to an end though they summon their own kind", () => {
    const brood = (more) => ({ ...beast({ wounds: 6, ap: 0, abilities: [phase] }), ...more });
    const reaper = beast({ ap: 20 }, { range: 500, ranged: true });
    expect(forecast([reaper], [brood(), brood({ count: 0, summonedAs: "Wolf" })], { fights: 2 }).win).toBe(1);
  });
});
