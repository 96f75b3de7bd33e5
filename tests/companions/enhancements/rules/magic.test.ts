import { describe, expect, it } from "vitest";
import { hurdleOf } from "../../../../src/companions/enhancements/rules/combat/defences.ts";
import { giftsOf } from "../../../../src/companions/enhancements/rules/powers.ts";
import { at, fighter, foe, lost, play, refused, spell, tc, tired } from "../support.ts";

const caster = (given, more) => fighter({ spells: [spell(more)], subject: "dart", passive: 7, ...given });
const dart = (target, more) => ({ spell: "dart", target, ...more });

describe("casting", () => {
  it("readies a spell for its casting time, on Passive defence, and then releases it", () => {
    const [who, target] = [caster({ element: "fire", has: { "spell-accuracy": 2, "double-cast": 1 } }), foe()];
    expect(play("cast", at(2, who), dart(target), [8, 3]).totals).toEqual([10, 9]);
    expect([tc(who), tired(who), hurdleOf(who, "primary", target).value, refused("cast", who, dart(target))]).toEqual([
      11,
      3,
      7,
      "notReady",
    ]);
    expect(play("cast", at(11, who), dart(target, { on: ["double-cast"] }), [8, 4]).totals).toEqual([10, 4]);
    play("cast", who, dart(target, { on: ["double-cast"] }), [8, 4]);
    expect([lost(target), tired(who), who.effects]).toEqual([8, 11, []]);
  });

  it("loses a spell to a wound, unless it is innate", () => {
    const readied = (has) => caster({ has, effects: [{ id: "casting", spell: spell(), ready: 9 }] });
    const [plain, innate] = [readied({ "defensive-casting": 1 }), readied({ "innate-spell": 1 })];
    expect(play("attack", foe(), { target: plain }, [10, 3, 12]).against).toEqual([10, 13]);
    play("attack", foe(), { target: innate }, [10, 3]);
    expect([plain, innate].map(({ effects }) => effects.length)).toEqual([0, 1]);
  });

  it.each([
    [2, 0, [10, 4], 5, 2],
    [3, 0, [10], 0, 1],
    [2, 40, [10], 30, 2],
    [3, 40, [10], 20, 1],
  ])("cuts time and fatigue at Innate Spell %i, fixed time %i", (rank, ticks, dice, time, fatigue) => {
    const who = at(0, caster({ has: { "innate-spell": rank } }, { ticks }));
    play("cast", who, dart(), dice);
    expect([tc(who), tired(who)]).toEqual([time, fatigue]);
  });

  it.each([
    ["silent-spell", { silenced: 1 }, [], 7],
    ["still-spell", { bound: 1 }, [], 8],
    ["cast-without-materials", {}, ["noMaterials"], 3],
  ])("drops a component with %s", (slug, stacks, on, fatigue) => {
    const [without, who] = [{}, { [slug]: 1 }].map((has) =>
      caster({ stacks, has }, { verbal: true, somatic: true, material: true }),
    );
    expect(refused("cast", without, dart(undefined, { on }))).toMatch(/unable|noMaterials/);
    play("cast", who, dart(undefined, { on: [...on, slug] }), [10]);
    expect(tired(who)).toBe(fatigue);
  });

  it.each([
    [1, {}, ["dart"]],
    [1, { name: "other", counters: "Dart" }, ["other"]],
    [1, { name: "flare" }, []],
    [2, { name: "flare" }, ["flare"]],
    [2, { name: "spark", fatigue: 2 }, []],
    [2, { name: "wave", element: "water" }, []],
    [3, { name: "wave", element: "water" }, ["wave"]],
    [4, { name: "gust", element: "air" }, ["IRONTITHE.Enhancements.Term.will"]],
  ])("lets Counterspell %i answer with %j", (rank, known, means) => {
    const { offered } = play(
      "cast",
      caster(),
      dart(undefined, { others: [caster({ foe: true, has: { counterspell: rank } }, known)] }),
      [10, 16],
      "counterspell",
    );
    expect(offered[1]?.slice(0, -1) ?? []).toEqual(means);
  });

  it.each([
    [[11], 3, 0],
    [[10, 10, 4], 0, 4],
  ])("counters only with a higher check, and tires only then", (dice, fatigue, damage) => {
    const target = caster({ foe: true, fighting: true, has: { counterspell: 2 } });
    play("cast", caster(), dart(target), [10, 16, 11, dice[0], 2, ...dice.slice(1)], "counterspell", "dart");
    expect([tired(target), lost(target), tc(target)]).toEqual([fatigue, damage, 3]);
  });

  it.each([
    [1, [1, 15], 3],
    [2, [15, 20], 5],
  ])("absorbs at rank %i", (rank, dice, fatigue) => {
    const target = foe({ has: { "absorb-spell": rank } });
    play("cast", caster(), dart(target), [10, ...dice], "absorb");
    expect([lost(target), tired(target), target.effects[0].spell.name]).toEqual([0, fatigue, "dart"]);
  });

  it("bursts, and turns undead", () => {
    const [weak, far] = [foe({ weakness: "fire", undead: true }), foe()];
    const who = caster({ persona: 2, has: { "elemental-burst": 1, "turn-undead": 1 } });
    const around = {
      others: [weak, far],
      squares: [
        [0, 0],
        [3, 0],
        [4, 0],
      ],
    };
    expect(play("use", at(0, who), { entry: "elemental-burst", ...around }, [13, 4, 1]).said.pushed).toEqual({
      feet: 10,
    });
    expect([weak.stacks.prone, lost(weak), tc(who), tired(who)]).toEqual([1, 4, 9, 3]);
    expect(play("use", at(9, who), { entry: "turn-undead", ...around }, [13, 4, 1]).said.keptAway).toEqual({
      range: 30,
      ticks: 30,
    });
    expect([weak.effects[0].until, tc(who), lost(far)]).toEqual([39, 16, 0]);
  });

  it("adds a priest's bonus to turning the unholy", () => {
    const who = fighter({ faith: "holy", has: { "turn-undead": 1, "priestly-training": 2 } });
    const target = foe({ undead: true, faith: "unholy" });
    expect(play("use", who, { entry: "turn-undead", target }, [9, 4]).totals).toEqual([10, 5]);
  });

  it("keeps a potion's fatigue through a rest, and casts nothing in a rage", () => {
    const who = caster({ pools: { hp: 50, fatigue: 6 }, has: { "brew-potion": 1, rage: 1 } });
    play("use", who, { entry: "brew-potion" }, []);
    play("rest", who, { length: "overnight" }, []);
    play("use", who, { entry: "rage" }, []);
    expect([tired(who), refused("cast", who, dart())]).toEqual([3, "raging"]);
  });

  it.each([
    [[10, 15, 4], 0],
    [[10, 15, 5, 4], 4],
  ])("meets a familiar's spell resistance of 6 with d20 + level: on %j it loses %i", (dice, loss) => {
    const master = fighter({ has: { "tough-familiar": 2 } });
    const familiar = fighter({ master: master.uuid, powers: giftsOf(master.powers) });
    play("cast", caster({ foe: true }), dart(familiar), dice);
    expect(lost(familiar)).toBe(loss);
  });

  it("shares a familiar's senses, toughness and fatigue", () => {
    const who = caster(
      { stacks: { surprised: 1 }, has: { "familiar-senses": 2, "tough-familiar": 2, "familiar-spell-sharing": 3 } },
      { defence: "", damage: "" },
    );
    const familiar = fighter({ master: who.uuid, powers: giftsOf(who.powers) });
    const notice = (one, x) =>
      play(
        "check",
        one,
        {
          discipline: "perception",
          others: [who, familiar],
          squares: [
            [0, 0],
            [x, 0],
          ],
        },
        [10],
      ).totals[0];
    expect([notice(who, 7), notice(who, 6), notice(familiar, 6)]).toEqual([10, 12, 12]);
    expect([who, familiar].map((one) => hurdleOf(one, "primary", foe()).value)).toEqual([10, 12]);
    expect(refused("cast", who, dart(who, { others: [familiar], shared: 2 }))).toBe("shared");
    const { lines } = play("cast", who, dart(who, { others: [familiar], shared: 1, on: ["shareSpell"] }), [10]);
    expect([tired(who), tired(familiar), lines.at(-1).who]).toEqual([2, 1, familiar.uuid]);
    expect(play("cast", caster({ foe: true }), dart(familiar), [10, 10, 4]).against).toEqual([10, 10, 6]);
  });
});

describe("fortune", () => {
  const amend = (...values) => ({ "fortune-attack": values });

  it("jinxes once a day, and once more for an ally's success", () => {
    const [who, ally, enemy] = [fighter({ has: { jinx: 1 } }), fighter(), foe()];
    const jinxed = { target: ally, others: [who], amend: amend(`jinx ${who.uuid}`) };
    expect(play("attack", enemy, jinxed, [15, 3]).totals).toEqual([3]);
    expect(refused("attack", enemy, jinxed)).toBe("noUses");
    expect(
      play("attack", ally, { target: enemy, others: [who], amend: amend(`sacrifice ${who.uuid}`) }, [15]).success,
    ).toBe(false);
    expect(play("attack", enemy, jinxed, [5, 18]).totals).toEqual([5]);
    play("rest", who, { length: "overnight" }, []);
    expect(refused("attack", enemy, jinxed)).toBeUndefined();
  });

  it("raises a defence with a larger die that explodes", () => {
    const target = fighter({ has: { "heroic-deeds": 1 } });
    const { against } = play(
      "attack",
      foe(),
      { target, amend: amend(`guard ${target.uuid} big`, `explode ${target.uuid}`) },
      [17, 6, 2],
    );
    expect([against, tired(target), target.counters["day:heroic"]]).toEqual([[18], 1, 1]);
  });

  it("wears Mental Focus down a point a roll", () => {
    const who = fighter({ has: { "mental-focus": 1 } });
    play("rest", who, { focus: "heal" }, []);
    expect(
      ["heal", "craft", "heal", "heal"].map((discipline) => play("check", who, { discipline }, [10]).totals[0]),
    ).toEqual([12, 10, 11, 10]);
  });
});
