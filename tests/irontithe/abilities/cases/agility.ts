import { expect } from "vitest";
import { rollInitiative } from "../../../../src/irontithe/rules/combat/initiative.ts";
import { play } from "../../rules/support.ts";
import {
  assail,
  beset,
  blow,
  bonus,
  conjure,
  encounter,
  engaged,
  feet,
  foe,
  has,
  hero,
  lost,
  maul,
  mitigation,
  outcomes,
  refused,
  resisting,
  rival,
  roll,
  round,
  stacks,
  statOf,
  swing,
  use,
  weapon,
} from "../moves.ts";

const SEIZE = { results: [{ do: "condition", what: "grappled" }] };
const BLAST = { target: "enemies", area: 10, damage: "1d10" };
const drinker = (quickness) => engaged(hero({ quickness }, { abilities: [{ tags: "potion", ap: 2, healing: 1 }] }));

export default {
  "acrobatics.aerial-strike"() {
    const on = ["acrobatics.aerial-strike"];
    const [acrobat, target] = encounter(hero({ acrobatics: 6 }), foe());
    expect(swing(acrobat, target, [5, 5, 3], { on }).totals[0]).toBe(6);
    expect(lost(target)).toBe(8);
    expect(() => swing(acrobat, target, [], { on })).toThrow("NoUses");
  },
  "acrobatics.fluid-movement"() {
    const acrobat = engaged(hero({ acrobatics: 1 }));
    use(acrobat, "fluid-movement");
    expect([feet(acrobat, "rough"), acrobat.pools.ap]).toEqual([30, 3]);
    round([acrobat]);
    expect(feet(acrobat, "rough")).toBe(20);
  },
  "acrobatics.soft-landing"() {
    const hurt = ["falling", ""].map((tags) => {
      const acrobat = hero({ acrobatics: 9 });
      assail(acrobat, { damage: "9", tags }, []);
      return lost(acrobat);
    });
    expect(hurt).toEqual([4, 9]);
  },
  "escapology.wriggle-free"() {
    const held = [4, 5].map((die) => {
      const eel = engaged(hero({ escapology: 2 }, { stacks: { grappled: 1 } }));
      roll(eel, "escapology", [die, 5], { targets: [rival({ brawling: 1 })], defences: ["brawling"] });
      return [stacks(eel, "grappled"), eel.pools.ap];
    });
    expect(held).toEqual([
      [1, 2],
      [0, 2],
    ]);
  },
  "sleight-of-hand.now-you-see-it"() {
    const thief = () => hero({ "sleight-of-hand": 9 });
    const [unwatched, guard] = [thief(), rival({ "acute-senses": 2 })];
    expect(use(unwatched, "now-you-see-it", [guard])).toMatchObject({ success: true, totals: [] });
    expect(refused(unwatched, "now-you-see-it", [guard])).toBe("NoUses");
    const watched = use(thief(), "now-you-see-it", [guard], [2, 9], { answers: { attention: "watching" } });
    expect(watched).toMatchObject({ success: false, totals: [11, 11] });
  },
  "acrobatics.perfect-form"() {
    const acrobat = engaged(hero({ acrobatics: 9 }));
    const guard = rival({}, { awareness: 3 });
    expect(use(acrobat, "perfect-form", [guard], [2, 7])).toMatchObject({ success: true, totals: [11, 10] });
    expect(acrobat.pools.ap).toBe(1);
    acrobat.pools.ap = 3;
    expect(refused(acrobat, "perfect-form", [guard])).toBe("NoUses");
  },
  "athletics.physical-force"() {
    const archer = hero({ athletics: 3 }, { awareness: 2 });
    expect([blow(archer, { weapon: weapon("shortbow") }), blow(archer)]).toEqual([7, 5]);
  },
  "athletics.sure-footed"() {
    expect([5, 6].map((athletics) => feet(hero({ athletics }), "rough"))).toEqual([20, 30]);
  },
  "athletics.burst"() {
    const runner = engaged(hero({ athletics: 9 }));
    use(runner, "burst");
    expect(feet(runner)).toBe(60);
    round([runner]);
    expect([feet(runner), refused(runner, "burst")]).toEqual([30, "NoUses"]);
  },
  "disguise.voice-work"() {
    // The mimic's 5 + 3 must beat the die + Awareness 2 + 1.
    const onlooker = () => [rival({}, { awareness: 2 })];
    expect(
      outcomes(
        () => hero({ disguise: 3 }),
        "voice-work",
        [
          [5, 4],
          [5, 5],
        ],
        onlooker,
      ),
    ).toEqual([true, false]);
    const reader = rival({ insight: 2 });
    expect(use(hero({ disguise: 3 }), "voice-work", [reader], [5, 5], { reply: ["insight"] }).totals).toEqual([7, 7]);
  },
  "disguise.field-kit"() {
    const { success, lines } = use(hero({ disguise: 6 }), "field-kit", [], [2]);
    expect([success, lines.at(-1).against.value]).toEqual([true, 8]);
  },
  "disguise.perfect-mirror"() {
    const mimic = hero({ disguise: 9 });
    expect(refused(mimic, "fool-a-friend", [rival()])).toBe("NotNow");
    use(mimic, "perfect-mirror");
    expect([has(mimic, "mirroring"), mimic.counters["session:disguise.perfect-mirror"]]).toEqual([true, 1]);
  },
  "disguise.fool-a-friend"() {
    const mimic = hero({ disguise: 9 });
    use(mimic, "perfect-mirror");
    // The onlooker must win the contest, and then reach 12 with Awareness 3.
    const dice = [
      [5, 5],
      [2, 9, 8],
      [2, 9, 9],
    ];
    const onlooker = () => [rival({ insight: 6 }, { awareness: 1 })];
    expect(outcomes(() => mimic, "fool-a-friend", dice, onlooker)).toEqual([true, true, false]);
  },
  "escapology.slip"() {
    const held = [4, 5].map((die) => {
      const eel = beset(hero({ escapology: 3 }));
      assail(eel, SEIZE, [die], ["Slip"]);
      return [stacks(eel, "grappled"), eel.pools.ap];
    });
    expect(held).toEqual([
      [1, 2],
      [0, 2],
    ]);
  },
  "escapology.patience"() {
    const captive = hero({ escapology: 6 }, { stacks: { pinned: 1 } });
    expect(use(captive, "patience", [], [3], { dv: 12 }).totals).toEqual([12]);
    expect(stacks(captive, "pinned")).toBe(0);
  },
  "escapology.counter-lock"() {
    const held = [4, 5].map((die) => {
      const eel = beset(hero({ escapology: 9 }, { physique: 2 }));
      const { by } = assail(eel, SEIZE, [die], ["Counter-Lock"]);
      return [stacks(eel, "grappled"), stacks(by, "grappled"), eel.pools.ap];
    });
    expect(held).toEqual([
      [1, 0, 3],
      [0, 1, 3],
    ]);
  },
  "evasion.slippery"() {
    const [bare, mailed] = [[], ["chainmail"]].map((worn) => hero({ evasion: 6 }, { worn }));
    expect([statOf("defense", bare), ...mitigation(bare)]).toEqual([8, 2, 0]);
    expect([statOf("defense", mailed), ...mitigation(mailed)]).toEqual([7, 5, 3]);
  },
  "evasion.dodge"() {
    const dodger = beset(hero({ evasion: 3 }));
    expect(maul(dodger, [5, 4], { magical: true }).offered).toEqual([]);
    maul(dodger, [5], { reply: ["Dodge"] });
    expect([lost(dodger), dodger.pools.ap]).toEqual([4, 2]);
    round([dodger]);
    expect(maul(dodger, [5, 1]).offered).toEqual([]);
  },
  "evasion.roll-clear"() {
    const dodger = hero({ evasion: 6 });
    conjure(foe(), [dodger], [5, 9], BLAST);
    expect(lost(dodger)).toBe(4);
  },
  "evasion.impossible-to-pin"() {
    const dodger = beset(hero({ evasion: 9 }));
    expect(conjure(foe(), [dodger], [5, 1], BLAST).offered).toEqual([]);
    conjure(foe(), [dodger], [5, 9], { damage: "1d10" }, { reply: ["Impossible to Pin"] });
    expect([lost(dodger), dodger.pools.ap]).toEqual([4, 2]);
  },
  "quickness.quick"() {
    const quick = hero({ quickness: 7 });
    expect([quick.pools.ap, statOf("initiative", quick)]).toEqual([5, 7]);
  },
  "quickness.quick-hands"() {
    const left = [0, 1].flatMap((rank) =>
      ["own", "swap-weapon"].map((slug) => {
        const one = drinker(rank);
        use(one, slug);
        return one.pools.ap;
      }),
    );
    expect(left).toEqual([1, 1, 2, 2]);
  },
  "quickness.fluid-motion"() {
    const one = drinker(6);
    const left = ["own", "swap-weapon"].map((slug) => use(one, slug) && one.pools.ap);
    expect(left).toEqual([5, 4]);
  },
  "quickness.first-blood"() {
    const fighters = [foe(), hero({ quickness: 9 })];
    expect(play(fighters, [1, 10], (ctx) => rollInitiative(ctx, fighters))).toMatchObject({
      totals: [10, 10],
      success: "party",
    });
  },
  "sleight-of-hand.the-pass"() {
    const mark = () => [rival({}, { awareness: 2 })];
    expect(
      outcomes(
        () => hero({ "sleight-of-hand": 3 }),
        "the-pass",
        [
          [5, 5],
          [5, 6],
        ],
        mark,
      ),
    ).toEqual([true, false]);
  },
  "sleight-of-hand.poisoners-touch"() {
    const poisoner = engaged(hero({ "sleight-of-hand": 6 }));
    const unnoticed = outcomes(
      () => poisoner,
      "poisoners-touch",
      [7, 8],
      () => [rival({}, { awareness: 2 })],
    );
    expect([...unnoticed, poisoner.pools.ap]).toEqual([true, false, 1]);
  },
  "thieving.nimble-fingers"() {
    const thief = hero({ thieving: 3 });
    const on = ["thieving.nimble-fingers.Picking a lock"];
    expect([bonus(thief, "thieving"), bonus(thief, "thieving", { on })]).toEqual([3, 4]);
  },
  "thieving.arcane-deft"() {
    const on = ["thieving.arcane-deft.Disarming a magical trap"];
    const studies = [{}, { runecraft: 1 }, { wizardry: 2, devotion: 1 }];
    expect(studies.map((more) => bonus(hero({ thieving: 6, ...more }), "thieving", { on }))).toEqual([6, 8, 8]);
  },
  "thieving.lift"() {
    const mark = () => [rival({}, { awareness: 2, agility: 3 })];
    expect(
      outcomes(
        () => hero({ thieving: 9 }),
        "lift",
        [
          [2, 5],
          [2, 6],
        ],
        mark,
      ),
    ).toEqual([true, false]);
    const thief = engaged(hero({ thieving: 9 }));
    use(thief, "lift", [foe()], [5]);
    expect(thief.pools.ap).toBe(1);
  },
  "tumble.light-on-the-feet"() {
    const tags = ["prone", "push", "grapple", "poison"];
    expect(tags.map((tag) => resisting(hero({ tumble: 2 }), "physique", tag))).toEqual([2, 2, 2, 0]);
  },
  "tumble.emergency-roll"() {
    const tumbler = beset(hero({ tumble: 3 }));
    conjure(foe(), [tumbler], [5], BLAST, { reply: ["Emergency Roll"] });
    expect([lost(tumbler), tumbler.pools.ap]).toEqual([0, 2]);
    expect(conjure(foe(), [tumbler], [5, 5], BLAST).offered).toEqual([]);
  },
  "tumble.sure-footing"() {
    const tumbler = hero({ tumble: 6 });
    const trip = { tags: "prone", damage: "3", results: [{ do: "condition", what: "prone" }] };
    const trips = [1, 2].map(() => assail(tumbler, trip, []) && [lost(tumbler), stacks(tumbler, "prone")]);
    expect(trips).toEqual([
      [3, 0],
      [6, 1],
    ]);
  },
  "tumble.death-roll"() {
    const left = [2, 3].map((die) => {
      const tumbler = hero({ tumble: 9 }, { left: 4 });
      maul(tumbler, [5, 9, die], { reply: ["Death Roll"] });
      return tumbler.pools.wounds;
    });
    expect(left).toEqual([0, 1]);
    expect(maul(hero({ tumble: 9 }, { left: 4 }), [5, 9], { magical: true }).offered).toEqual([]);
  },
  "stealth.hidden"() {
    const [sneak, target] = [hero({ stealth: 2 }), foe()];
    const hidden = [4, 5].map((die) => roll(sneak, "stealth", [die], { targets: [target] }) && has(sneak, "hidden"));
    expect(hidden).toEqual([false, true]);
    swing(sneak, target, [5, 5, 3], { backstab: true });
    expect([lost(target), has(sneak, "hidden")]).toEqual([8, false]);
  },
  "stealth.vanish"() {
    const sneak = engaged(hero({ stealth: 3 }));
    use(sneak, "vanish", [foe()], [2, 3]);
    expect([has(sneak, "hidden"), sneak.pools.ap]).toEqual([false, 2]);
    use(sneak, "vanish", [foe()], [2, 4]);
    expect(has(sneak, "hidden")).toBe(true);
  },
  "stealth.shadow-step"() {
    const sneak = engaged(hero({ stealth: 6 }));
    expect(refused(sneak, "shadow-step")).toBe("NotNow");
    use(sneak, "vanish", [foe()], [5, 5]);
    use(sneak, "shadow-step");
    expect([feet(sneak), refused(sneak, "shadow-step")]).toEqual([40, "NoUses"]);
  },
  "stealth.ghost-strike"() {
    const sneak = engaged(hero({ stealth: 9 }));
    use(sneak, "vanish", [foe()], [5, 5]);
    expect([blow(sneak, { on: ["stealth.ghost-strike"] }), has(sneak, "hidden")]).toEqual([5, true]);
  },
};
