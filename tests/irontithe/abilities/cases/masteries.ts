import { expect } from "vitest";
import { cast } from "../../../../src/irontithe/rules/magic/cast.ts";
import { endEncounter } from "../../../../src/irontithe/rules/time/turn.ts";
import { play, spell } from "../../rules/support.ts";
import {
  beset,
  blow,
  bonus,
  conjure,
  encounter,
  engaged,
  feet,
  foe,
  hero,
  kept,
  lost,
  master,
  maul,
  mitigation,
  place,
  refused,
  resisting,
  rival,
  roll,
  round,
  stacks,
  statOf,
  swing,
  toHit,
  UNARMED,
  use,
  weapon,
} from "../moves.ts";

const BOW = { weapon: weapon("shortbow") };

const edge = (slug, melee, ranged) => () =>
  expect([blow(master(slug)), blow(master(slug), BOW)]).toEqual([5 + melee, 5 + ranged]);

/** The blow's To-Hit total is 8, and the defender has +3. */
const guard = (slug, name, characteristic) => () => {
  const defender = () => beset(master(slug, { [characteristic]: 3 }));
  const taken = [
    [5, 6],
    [5, 5, 4],
  ].map((dice) => {
    const one = defender();
    maul(one, dice, { toHit: 3, reply: [name] });
    return [lost(one), one.pools.ap, maul(one, [5, 1]).offered];
  });
  expect(taken).toEqual([
    [0, 2, []],
    [4, 2, []],
  ]);
  expect(maul(defender(), [5, 1], { by: foe({ size: "large" }) }).offered).toEqual([]);
};

function healing(slug, discipline, tn, points = 3) {
  const patient = hero({}, { left: 1 });
  conjure(master(slug, { skills: { [discipline]: points } }), [patient], [9, 5], { discipline, tn, healing: "1d10" });
  return patient.pools.wounds - 1;
}

function sundered(boost, more) {
  const [breaker, target] = encounter(master("sunder"), rival({}, more));
  swing(breaker, target, [5, 5], { on: [`sunder.${boost}`] });
  expect(breaker.pools.ap).toBe(1);
  play([target], [], (ctx) => endEncounter(ctx, target));
  return target;
}

const cases = {
  "redirect-spell"() {
    const redirected = (answers, terms) => {
      const [mage, ...foes] = [
        master("redirect-spell", { skills: { wizardry: 1 } }),
        foe({ tier: "boss" }),
        foe(),
        foe(),
      ];
      const order = {
        spell: spell({ tn: 5, damage: "1d10", resist: "half", ...terms }),
        inRange: foes.map(({ uuid }) => uuid),
      };
      play([mage, ...foes], [6, 8], (ctx) => cast(ctx, mage, [foes[0]], order), { answers: answers(foes) });
      return foes.map(lost);
    };
    expect(redirected((foes) => ["Redirect Spell", foes[1].name])).toEqual([0, 8, 0]);
    expect(redirected(() => [])).toEqual([4, 0, 0]);
    expect(() => redirected(() => ["Redirect Spell"], { area: 10 })).toThrow("not asked for");
  },
  "spell-sentinel"() {
    const sentinel = beset(master("spell-sentinel", { skills: { wizardry: 2 } }));
    const { success } = conjure(foe(), [sentinel], [2, 9], { ap: 2 }, { reply: ["counter-cast"] });
    expect([success, sentinel.pools.ap]).toEqual([false, 1]);
  },
  "battle-ready"() {
    const dice = [
      [3, [5, 4]],
      [4, [5, 5, 4]],
    ].map(([pressing, faces]) => {
      const [by, target] = [foe(), master("battle-ready")];
      place(by, target, 5, { pressing });
      return [maul(target, faces, { by }).lines.find(({ faces }) => faces).faces.length, lost(target)];
    });
    expect(dice).toEqual([
      [1, 4],
      [2, 4],
    ]);
  },
  berserker() {
    const left = [11, 10].map((left) => {
      const one = engaged(master("berserker", { left }));
      blow(one, { on: ["berserker.berserker"] });
      return one.pools.ap;
    });
    expect(left).toEqual([2, 3]);
  },
  block: guard("block", "Block", "physique"),
  parry() {
    guard("parry", "Parry", "agility")();
    expect(maul(master("parry"), [5, 1], { ranged: true }).offered).toEqual([]);
  },
  "against-the-odds"() {
    const on = ["against-the-odds.against-the-odds.Fighting two or more"];
    const [alone, pressed] = [[], ["pressed"]].map((traits) => master("against-the-odds", { traits }));
    expect([blow(alone), blow(alone, { on }), blow(pressed), blow(pressed, { on })]).toEqual([5, 6, 6, 6]);
  },
  "blessed-vigour"() {
    expect([mitigation(master("blessed-vigour")), healing("blessed-vigour", "devotion", 5)]).toEqual([[1, 1], 6]);
  },
  "rousing-order"() {
    const [captain, friend] = encounter(master("rousing-order", { charisma: 3 }), hero());
    use(captain, "rousing-order", [friend]);
    expect([captain.pools.ap, friend.pools.ap, toHit(friend), toHit(friend)]).toEqual([2, 4, 3, 0]);
  },
  "arcane-potency"() {
    const [mage, target] = [master("arcane-potency", { skills: { wizardry: 1 } }), foe()];
    conjure(mage, [target], [5, 5], { damage: "1d10" });
    expect([lost(target), blow(mage)]).toEqual([8, 5]);
  },
  "gentle-grace"() {
    expect([7, 8].map((tn) => healing("gentle-grace", "devotion", tn, 4))).toEqual([9, 5]);
  },
  dodge() {
    const one = beset(master("dodge"));
    maul(one, [5], { magical: true, reply: ["Dodge"] });
    expect([lost(one), one.pools.ap]).toEqual([0, 2]);
  },
  duellist: edge("duellist", 1, 0),
  linebreaker: edge("linebreaker", 2, 0),
  bonebreaker: edge("bonebreaker", 1, 0),
  "pit-fighter": edge("pit-fighter", 1, 0),
  skewer: edge("skewer", 1, 0),
  deadeye: edge("deadeye", 0, 2),
  arbalist() {
    const shot = (slug) => blow(master("arbalist"), { weapon: weapon(slug) }, foe({ mitigation: 3 }));
    expect([shot("hand-crossbow"), shot("shortbow")]).toEqual([5, 3]);
  },
  "merciful-weave"() {
    const after = [7, 8].map((tn) => {
      const friend = hero({}, { left: 10 });
      const mage = master("merciful-weave", { skills: { wizardry: 3 } });
      conjure(mage, [friend], [9, 9], { tn, damage: "1d10" }, { on: ["merciful-weave.merciful-weave"] });
      return friend.pools.wounds;
    });
    expect(after).toEqual([14, 1]);
  },
  "master-thief"() {
    const thief = master("master-thief", { skills: { thieving: 3 } });
    expect([kept(roll(thief, "thieving", [2, 9])), bonus(engaged(thief), "thieving")]).toEqual([9, 3]);
  },
  sharpshooter() {
    edge("sharpshooter", 0, 1)();
    const [archer, target] = [master("sharpshooter"), foe()];
    place(archer, target, 30, { bodies: 2, tangled: true });
    expect(toHit(archer, BOW, target)).toBe(0);
  },
  cutthroat() {
    const [killer, target] = [master("cutthroat", { skills: { stealth: 2 } }), foe()];
    swing(killer, target, [9, 5, 5, 3], { backstab: true });
    expect([lost(target), blow(killer)]).toEqual([10, 5]);
  },
  "wild-shape"() {
    const shaped = (form) => {
      const druid = engaged(master("wild-shape", { skills: { spirit: 3 } }));
      use(druid, "wild-shape", [], [], { answers: { form, turns: 2 } });
      return druid;
    };
    const [predator, guardian, skybound] = ["predator", "guardian", "skybound"].map(shaped);
    expect(swing(predator, foe(), [5, 4, 3], { weapon: UNARMED }).totals).toEqual([7, 4, 3]);
    expect([feet(skybound), statOf("defense", skybound), feet(guardian)]).toEqual([50, 7, 30]);
    expect([1, 2].map(() => round([guardian]) && mitigation(guardian)[0])).toEqual([3, 0]);
    expect(refused(guardian, "wild-shape", [], { answers: { turns: 2 } })).toBe("OutOfBounds");
    use(guardian, "wild-shape");
    expect(refused(guardian, "wild-shape")).toBe("NoUses");
  },
  "verdant-touch"() {
    expect(["druidism", "devotion"].map((discipline) => healing("verdant-touch", discipline, 5))).toEqual([8, 5]);
  },
  blitz() {
    const [charger, target] = encounter(
      master("blitz", { skills: { shieldsman: 4 }, physique: 2, worn: ["shield"] }),
      foe(),
    );
    use(charger, "blitz", [target], [5, 5]);
    expect([lost(target), charger.pools.ap]).toEqual([5 + 2 * 3 + 4, 1]);
  },
  "stout-heart"() {
    const one = master("stout-heart", { skills: { resolve: 1 } });
    expect([resisting(one, "willpower"), resisting(one, "resolve", "fear"), resisting(one, "agility")]).toEqual([
      1, 2, 0,
    ]);
  },
  "sunder.dent-shield"() {
    const target = sundered("dent-shield", { worn: ["shield", "chainmail"] });
    expect([lost(target), mitigation(target)]).toEqual([1, [3, 3]]);
  },
  "sunder.damage-weapon"() {
    const target = sundered("damage-weapon", { wields: "longsword" });
    expect([lost(target), blow(target), blow(target, { weapon: UNARMED })]).toEqual([5, 3, 5]);
  },
  "thunderous-shot"() {
    const [gunner, target] = [master("thunderous-shot", { proficiencies: ["blackPowder", "edged"] }), foe()];
    expect([
      blow(gunner, { weapon: weapon("pistol", { damage: "1d10" }) }, target),
      blow(gunner, {}, target),
      stacks(target, "stunned"),
    ]).toEqual([7, 5, 1]);
  },
  "full-weight"() {
    const [one, target] = encounter(master("full-weight", { physique: 3 }), foe());
    swing(one, target, [5, 5, 4], { weapon: weapon("maul"), on: ["full-weight.full-weight"] });
    expect([lost(target), stacks(target, "stunned"), one.pools.ap]).toEqual([5 + 2 * 3 + 4 + 3, 2, 0]);
  },
  ironhide() {
    expect(mitigation(master("ironhide"))).toEqual([3, 3]);
  },
};

// A mastery's one ability shares its slug.
export default Object.fromEntries(
  Object.entries(cases).map(([id, check]) => [id.includes(".") ? id : `${id}.${id}`, check]),
);
