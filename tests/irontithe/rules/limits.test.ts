import { describe, expect, it } from "vitest";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { UNARMED } from "../../../src/irontithe/rules/combat/weapons.ts";
import { weaponInHand, weaponOf } from "../../../src/irontithe/rules/combat/wielding.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { endEncounter } from "../../../src/irontithe/rules/time/turn.ts";
import { test } from "./gated.ts";
import { character, creature, encounter, lost, place, play, refusal, spell, weapon } from "./support.ts";

const wizard = (more) => character({ skills: { wizardry: 2 }, ...more });
const blast = (caster, targets, terms) => (ctx) =>
  cast(ctx, caster, targets, { spell: spell({ damage: "1d10", ...terms }) });

describe("one who cannot defend themselves", () => {
  it.each([
    [{ unconscious: 1 }, undefined, [8, 6], 6],
    [{ unconscious: 1 }, "physique", [8, 9, 6], 3],
    [{ frozen: 1 }, "agility", [8, 6], 6],
    // Willpower is left, and 7 + 0 falls short of 8 where Agility would not.
    [{ frozen: 1 }, undefined, [8, 7, 6], 6],
  ])("with %j resists by %s on %j and loses %i", (stacks, defence, faces, loss) => {
    const [caster, victim] = [wizard(), character({ agility: 3, stacks })];
    play([caster, victim], faces, blast(caster, [victim], { resist: "half", defence }));
    expect(lost(victim)).toBe(loss);
  });

  it("never notices an Ambush", () => {
    const [thief, sleeper] = [
      character({ physique: 2, skills: { stealth: 1 } }),
      character({ stacks: { unconscious: 1 } }),
    ];
    const order = { weapon: weapon("longsword"), ambush: true };
    play([thief, sleeper], [2, 6, 6, 4], (ctx) => attack(ctx, thief, [sleeper], order));
    expect(lost(sleeper)).toBe(4 + 2 * 3);
  });

  it("tests no skill while Unconscious, and nothing once dead", () => {
    const sleeper = character({ stacks: { unconscious: 1 } });
    const attempt = (what) => (ctx) => test(ctx, sleeper, [], { what, dv: 5 });
    expect(refusal([sleeper], attempt("climbing"))).toMatch("Condition");
    play([sleeper], [5], attempt("physique"));
    sleeper.counters.dead = 1;
    expect(refusal([sleeper], attempt("physique"))).toMatch("Gone");
  });
});

it("takes a Disarmed creature's sword, and leaves its teeth", () => {
  const abilities = [
    { name: "Sword", test: "attack", damage: "1d10", tags: "weapon" },
    { name: "Bite", test: "attack", damage: "1d10" },
  ];
  const [foe, hero] = [creature({ abilities, stacks: { disarmed: 1 } }), character()];
  const [sword, bite] = ["sword", "bite"].map((slug) => weaponOf({ house: HOUSE }, foe, foe.action(slug)));
  expect(refusal([foe, hero], (ctx) => attack(ctx, foe, [hero], { weapon: sword }))).toMatch("EmptyHanded");
  play([foe, hero], [7, 4], (ctx) => attack(ctx, foe, [hero], { weapon: bite }));
  expect(lost(hero)).toBe(4);
  expect([sword, bite].map((wielded) => weaponInHand({ ...foe, wielded }))).toEqual([UNARMED, bite]);
});

it("lifts Fear and Shaken when the fight ends", () => {
  const [hero] = encounter(character({ stacks: { fear: 1, shaken: 1 } }));
  play([hero], [], (ctx) => endEncounter(ctx, hero));
  expect(hero.stacks).toEqual({ fear: 0, shaken: 0 });
});

it("offers no counter-cast to one who cannot cast", () => {
  const [caster, rival] = [wizard(), wizard({ side: "adversaries", traits: ["reactive-stance", "cannot-cast"] })];
  play([caster, rival], [8, 6], blast(caster, [rival]));
  expect(lost(rival)).toBe(6);
});

it("holds a spell to its reach only if it states one", () => {
  const [caster, ...foes] = encounter(wizard(), creature(), creature());
  for (const foe of foes) place(caster, foe, 40);
  const all = [caster, ...foes];
  expect(refusal(all, blast(caster, [foes[0]], { range: 30 }))).toMatch("OutOfRange");
  expect(refusal(all, blast(caster, foes, { range: 60 }))).toMatch("TooManyTargets");
  play(all, [8, 6], blast(caster, foes));
  expect(foes.map(lost)).toEqual([4, 4]);
});
