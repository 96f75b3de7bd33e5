import { describe, expect, it } from "vitest";
import { cast } from "../../../../src/irontithe/rules/magic/cast.ts";
import { DISCIPLINE_NAMES, DISCIPLINES } from "../../../../src/irontithe/rules/terms.ts";
import { feelZone } from "../../../../src/irontithe/rules/time/zones.ts";
import { linkTo } from "../../../../src/irontithe/rules/conditions/effects.ts";
import { Simulation } from "../../../../src/table/engine/simulation.ts";
import { character, context, creature, lost, pack, refusal, spell } from "../../rules/support.ts";
import { FACE, HEXED, person, reachOf, rowsOf, summonedBy, verify } from "./bench.ts";

const AILING = { bleeding: 2, lesserPoison: 1, greaterPoison: 1, disease: 1, shaken: 1, prone: 1 };
const UNDEAD = { traits: ["undead"] };

/** A spell's save is against its To-Cast total, which is made to equal its TN. */
const row = (tn, ap, at, does, { save, ...more } = {}) => ({
  tn,
  ap,
  at,
  does,
  save: save && `${save} ${tn}`,
  ...more,
});
const ally = (more) => ({ target: { ally: true, ...more } });
const own = (does) => does.replace(/(^|, )/g, "$1own ");
const FALLEN = { skills: { "dark-soul": 2 } };
// prettier-ignore
const TESTS = [
  "acrobatics", "acute-senses", "athletics", "authority", "deception", "disguise", "insight", "intimidation",
  "knowledge", "navigation", "resist fear", "stealth", "swimming", "tracker", "trap",
];

// prettier-ignore
const CASES = {
  "cinder-dart": row(5, 1, "1 at 60", "wounds -8"),
  "warding-angle": row(6, 1, "1 at 5", "mitigation +2, for 3"),
  "rime-lance": row(7, 2, "1 at 60", "wounds -15, movement -15, for 1", { save: "agility", saved: "wounds -7" }),
  "unravel": row(8, 1, "1 at 60", "ends hex", { target: { effects: [...HEXED, { id: "aim", label: "Aim" }] } }),
  "furnace-bloom": row(9, 3, "all in 10 at 60", "wounds -12, burning", { save: "agility", saved: "wounds -6" }),
  "bent-light": row(10, 1, "1 at 30", "incoming:attack disadvantage, sustained, own upkeep 1"),
  "forked-lightning": row(11, 2, "3 at 60", "wounds -14, past armour", { save: "agility", saved: "wounds -7" }),
  "stolen-hour": row(13, 1, "1 at 30", "ap each turn +1, movement +10, for 3, own wounds -3"),
  "glass-prison": row(15, 3, "1 at 60", "frozen for 2, control", { save: "willpower" }),
  "unmaking": row(16, 3, "1 at 100", "wounds -72, past all, own wounds -5", { save: "willpower", saved: "wounds -36, own wounds -5" }),
  "scholars-lamp": row(5, 1, "1 at 5", "light 30, until rest"),
  "borrowed-face": row(7, 2, "self", own("test:disguise +3 advantage, sustained, upkeep 1")),
  "surveyors-eye": row(8, 1, "self", own("sees-hidden, test:trap +3, sustained, upkeep 1")),
  "folded-road": row(9, 1, "1 at 30", "movement +40, for 1"),
  "chalk-circle": row(10, 2, "allies in 10", "mitigation:magical +3, until encounter", ally()),
  "summons-in-due-form": row(11, 3, "self", own("upkeep 1, wounds -1"), { summons: ["Soot Imp", "Soot Imp"] }),
  "quicksilver-needle": row(9, 1, "1 at 60", "wounds -12", { save: "agility", saved: "wounds -6" }),
  "shattered-lens": row(12, 1, "1 at 60", "wounds -18, defense -1, for 1", { save: "agility", saved: "wounds -9" }),
  "burning-glass": row(13, 2, "all in 60", "wounds -30", { shape: "line", save: "agility", saved: "wounds -15" }),

  "kindled-mercy": row(5, 1, "1 at 5", "wounds +6"),
  "stanching-prayer": row(6, 1, "1 at 30", "bleeding -2, stabilised, until dismissed", ally({ left: 0, stacks: AILING })),
  "searing-rebuke": [
    row(7, 1, "1 at 40", "wounds -12", { save: "willpower", saved: "wounds -6", target: { traits: ["cultist"] } }),
    row(7, 1, "1 at 40", "refused WrongTarget"),
  ],
  "litany-of-iron": row(7, 2, "allies in 15", "toHit +1, mitigation +1, for 3", ally()),
  "toll-for-the-dead": [
    row(8, 2, "enemies in 20", "wounds -9, pushed 15, shaken for 2", { save: "willpower", target: UNDEAD }),
    row(8, 2, "enemies in 20", "", { save: "willpower" }),
  ],
  "absolution": row(10, 2, "1 at 5", "lesserPoison -1, greaterPoison -1, disease -1, fear -1, shaken -1", ally({ stacks: { ...AILING, fear: 1 } })),
  "vigil": row(11, 2, "1 at 30", "halve +1, sustained, own upkeep 1"),
  "martyrs-cup": [
    row(12, 2, "allies in 20", "wounds +12, bleeding -1, own wounds -6", ally({ stacks: AILING })),
    row(12, 2, "allies in 20", "own wounds -6", ally(UNDEAD)),
  ],
  "kneel": row(14, 2, "enemies in 30", "prone, ap each turn -1, for 1, control", { save: "resolve" }),
  "judgement-at-noon": row(17, 3, "enemies in 15 at 100", "wounds -24, past all, blinded for 1, own wounds -4", { save: "willpower", saved: "wounds -12, own wounds -4" }),
  "pilgrims-lantern": row(5, 1, "1 at 5", "light 20, test:resist fear +1, until rest"),
  "confessors-ear": row(6, 1, "self", own("test:insight +3 advantage, until used")),
  "hallowed-ground": [
    row(10, 2, "enemies in 15", "wounds -6", { save: "willpower", saved: "wounds -3", target: UNDEAD }),
    row(10, 2, "enemies in 15", "", { save: "willpower" }),
  ],
  "least-of-these": row(8, 2, "allies in 15", "test:disguise +3, test:authority -3, test:intimidation -3, sustained, own upkeep 1", ally()),
  "borne-up": row(9, 2, "1 at 5", "movement +10, halve:falling +1, until rest"),
  "call-the-doorkeeper": row(13, 3, "self", own("upkeep 1, wounds -3"), { summons: ["Gate Cherub"] }),
  "black-communion": [
    row(7, 1, "1 at 30", "wounds -10, own wounds +5", { ...FALLEN, save: "willpower", saved: "wounds -5" }),
    row(7, 1, "1 at 30", "refused WrongTarget", { ...FALLEN, target: UNDEAD }),
  ],
  "unction-of-ash": row(8, 1, "1 at 5", "damage:melee +2, damage:ranged +2, wither +2, for 3", FALLEN),
  "bid-the-dead": [
    row(9, 2, "1 at 40", "dominated sustained, control, own upkeep 1", { ...FALLEN, save: "willpower", target: { traits: ["undead", "mindless"], immunities: ["compulsion"] } }),
    row(9, 2, "1 at 40", "refused WrongTarget", { ...FALLEN, target: UNDEAD }),
  ],
  "raise-the-levy": [
    row(10, 3, "self", own("upkeep 1, wounds -3"), { ...FALLEN, summons: ["Barrow Skeleton"] }),
    row(10, 3, "self", own("upkeep 1, wounds -3"), { skills: { "dark-soul": 6 }, summons: Array(3).fill("Barrow Skeleton") }),
  ],
  "desecration": row(12, 2, "enemies in 15 at 40", "wither +2, healed -10, for 3, own wounds -2", FALLEN),
  "brand-of-dawn": row(9, 1, "1 at 40", "wounds -12, light 10, for 2", { save: "willpower", saved: "wounds -6" }),
  "weight-of-sins": row(12, 1, "1 at 40", "wounds -18, damage:melee -2, damage:ranged -2, for 1", { save: "willpower", saved: "wounds -9" }),

  "thorn-lash": row(5, 1, "1 at 30", "wounds -9, pulled 10", { save: "agility", saved: "wounds -4" }),
  "moss-poultice": row(6, 1, "1 at 5", "wounds +4, bleeding -1", ally({ stacks: AILING })),
  "grasping-roots": row(7, 2, "all in 10 at 50", "pinned for 2, control", { save: "agility" }),
  "adders-kiss": row(8, 1, "1 at 30", "lesserPoison", { save: "physique" }),
  "oakhide": row(9, 2, "1 at 5", "mitigation:physical +3, movement -5, broken-by-burning, until encounter"),
  "rising-sap": row(10, 1, "1 at 30", "regenerate +1d10, sustained, own upkeep 1"),
  "wolfs-hour": row(11, 1, "self", "own damage:melee +1d10, own movement +15, own cannot-cast, own for 3"),
  "blackfly-cloud": row(12, 2, "all in 10 at 60", "toHit -1, wither +1d10, sustained, own upkeep 1", { save: "physique" }),
  "harvest-killer": row(14, 3, "all in 20 at 100", "wounds -21, prone", { save: "agility", saved: "wounds -10" }),
  "the-year-turns": row(16, 3, "allies in 30", "wounds +18, bleeding -2, lesserPoison -1, greaterPoison -1, disease -1, regenerate +3, for 3, own wounds -4", ally({ stacks: AILING })),
  "glow-worm-train": row(5, 1, "allies in 15", "light 10, until rest", ally()),
  "hares-form": row(8, 2, "self", own("test:disguise +4, test:stealth +2, cannot-cast, broken-by-attack, until dismissed")),
  "owls-eyes": row(6, 1, "1 at 5", "darkvision 60, until rest"),
  "hounds-nose": row(7, 1, "self", own("test:tracker +3, test:acute-senses +3, sustained, upkeep 1")),
  "deer-paths": row(8, 2, "allies in 30", "movement +10, test:climbing +2, test:swimming +2, test:navigation +2, sustained, own upkeep 1", ally()),
  "blackthorn-hedge": row(9, 2, "all in 30", "wounds -9, movement -15, for 3", { shape: "line", save: "agility" }),
  "call-the-pack": row(10, 3, "self", "own upkeep 1", { summons: ["Grey Wolf", "Grey Wolf"] }),
  "wake-the-sleeper": row(16, 3, "self", own("upkeep 2, wounds -5"), { summons: ["Cave Bear"] }),
  "hornet-spear": row(9, 1, "1 at 50", "wounds -12, toHit -1, for 1", { save: "agility", saved: "wounds -6" }),
  "black-frost": row(12, 1, "1 at 50", "wounds -18, healed -5, for 2", { save: "physique", saved: "wounds -9" }),

  "grave-whisper": row(5, 1, "1 at 50", "shaken for 1", { save: "resolve" }),
  "leech-spirit": row(6, 1, "1 at 30", "wounds -7, own wounds +3"),
  "grandmothers-hand": row(7, 1, "1 at 30", "roll +2 advantage, until used"),
  "evil-eye": row(8, 1, "1 at 50", "defense -2, healed -5, sustained, own upkeep 1", { save: "willpower" }),
  "deaths-face": row(9, 2, "1 at 30", "fear for 2, re-test 9, control", { save: "resolve" }),
  "blood-drum": row(10, 2, "allies in 20", "damage:melee +2, damage:ranged +2, immune:fear +1, for 3, own wounds -3", ally()),
  "ghost-walk": row(11, 1, "self", "own grappled -1, own immune:pinned +1, own immune:grappled +1, own halve:physical +1, own for 2, own wounds -2", { own: { stacks: { grappled: 1 } } }),
  "wasting-curse": row(13, 2, "1 at 60", "disease, fatigued for 3, own wounds -3", { save: "physique", saved: "own wounds -3" }),
  "ridden-by-the-dead": [
    row(15, 3, "1 at 40", "dominated sustained, control, own upkeep 2", { save: "resolve" }),
    row(15, 3, "1 at 40", "refused WrongTarget", { target: { traits: ["mindless"] } }),
  ],
  // The Tithe of 6, against a quarter of 24 or of 12.
  "reaping-of-souls": row(17, 3, "enemies in 20", "wounds -24, past all", { save: "willpower", saved: "wounds -12, own wounds -3" }),
  "ask-the-bones": row(6, 2, "self", own("test:knowledge +5, test:navigation +5, test:tracker +5, until used, wounds -1")),
  "corpse-candles": row(7, 1, "enemies in 15 at 50", "light 10, test:stealth -5, for 3"),
  "dead-mans-coat": row(8, 2, "1 at 5", "test:disguise +4, test:deception +2, sustained, own upkeep 1, own wounds -1"),
  "corpse-road": row(9, 2, "allies in 15", "movement +15, immune:pinned +1, for 3, own wounds -1", ally()),
  "skull-fence": row(10, 3, "enemies in 20", "shaken for 1, own wounds -2", { save: "resolve", saved: "own wounds -2" }),
  "cut-down-the-hanged": row(12, 3, "self", own("upkeep 1, wounds -3"), { summons: ["Gallows Wraith"] }),
  "barrow-spear": row(9, 1, "1 at 50", "wounds -12, test:spells -1, for 1", { save: "willpower", saved: "wounds -6" }),
  "famine-ghost": row(12, 1, "1 at 30", "wounds -18, own wounds +3", { save: "willpower", saved: "wounds -9" }),

  "iron-palm": [
    row(5, 1, "1 at 5", "wounds -10", { target: { defense: 8 } }),
    row(5, 1, "1 at 5", "", { target: { defense: 9 } }),
  ],
  "gathered-breath": row(6, 1, "self", "own wounds +6, own fatigued -1, own shaken -1", { own: { stacks: { fatigued: 1, shaken: 1 } }, penalty: 3 }),
  "reed-in-the-wind": row(7, 1, "self", "own defense +3, own broken-by-prone, own for 2"),
  "scything-heel": row(8, 2, "enemies in 5", "wounds -10, prone", { save: "agility" }),
  "nerve-strike": row(9, 1, "1 at 5", "stunned +2, control", { save: "physique" }),
  "rooted-mountain": row(10, 1, "self", "own mitigation +4, own immovable, own movement -15, own sustained, own upkeep 1"),
  "breaking-wave": row(11, 2, "1 at 30", "wounds -20, pushed 20", { save: "physique", saved: "wounds -10" }),
  "burn-the-wick": row(12, 1, "self", "own ap +4, own exhausted for 2, own wounds -3, once/turn"),
  "the-one-cut": row(14, 1, "self", "own toHit:melee advantage, own damage:melee +3d10, own pierce:melee +5, own until used"),
  "stilled-heart": row(16, 3, "1 at 5", "wounds -60, past all, exhausted +2 for 3, own wounds -4", { save: "physique", saved: "wounds -30, own wounds -4" }),
  "banked-ember": row(6, 1, "self", own("bleeding -1, light 15, for 10"), { own: { stacks: { bleeding: 2 } } }),
  "swallows-step": row(6, 1, "self", own("movement +15, test:climbing advantage, test:athletics advantage, test:acrobatics advantage, for 3")),
  "nobodys-gait": row(7, 1, "self", own("test:disguise +3, test:stealth +3, movement -10, sustained, upkeep 1")),
  "listening-skin": row(8, 1, "self", own("darkvision 15, sees-hidden, until encounter")),
  "swept-floor": row(10, 2, "allies in 10", "defense:melee +2, for 3", ally()),
  "sparring-partner": row(13, 2, "self", own("upkeep 2, wounds -3"), { summons: ["Unlit Shade"] }),
  "splitting-knuckle": row(9, 1, "1 at 5", "wounds -12, mitigation:physical -2, for 1", { save: "agility", saved: "wounds -6" }),
  "tiger-descends": row(12, 1, "2 at 5", "wounds -18", { save: "agility", saved: "wounds -9" }),

  "word-of-cracking": row(5, 1, "1 at 30", "wounds -6, past armour"),
  "word-of-halting": row(6, 1, "1 at 40", "ap each turn -1, movement -20, for 1, control", { save: "resolve" }),
  "word-of-loosing": row(7, 1, "2 at 30", "pinned -1, grappled -1, frozen -1, charmed -1, dominated -1", ally({ stacks: { ...AILING, pinned: 1, grappled: 1, frozen: 1, charmed: 1, dominated: 1 } })),
  "word-of-casting-out": row(8, 2, "all in 10", "wounds -11, pushed 15", { save: "physique", saved: "wounds -5" }),
  "the-first-register": [
    row(9, 2, "1 at 50", "wounds -12, past armour, stunned", { save: "willpower", saved: "wounds -6" }),
    row(9, 2, "1 at 50", "wounds -12, past all, stunned", { save: "willpower", saved: "wounds -6", target: { traits: ["vraxxal"] } }),
  ],
  "word-of-hush": row(10, 2, "1 at 50", "silenced sustained, cannot-cast, sustained, control, own upkeep 1", { save: "willpower" }),
  "word-of-rust": [
    row(11, 2, "all in 10 at 40", "mitigation:physical -3, damage:melee -2, damage:ranged -2, until encounter", { target: { worn: ["plate"] } }),
    row(11, 2, "all in 10 at 40", ""),
  ],
  "the-unbroken-drone": row(13, 2, "allies in 15", "mitigation:magical +4, test:spells advantage, sustained, own upkeep 1", ally()),
  "word-of-night": row(15, 3, "all in 10 at 40", "prone, unconscious for 1, control, own wounds -2", { save: "resolve", saved: "own wounds -2" }),
  "the-last-syllable": row(18, 3, "all in 30", "wounds -30, past all, ends hex, own silenced for 2, own wounds -8", { target: { effects: HEXED } }),
  "word-of-morning": row(6, 1, "self", own("light 60, sustained, upkeep 1")),
  "word-of-asking": row(8, 1, "allies in 20", "sees-hidden, for 2", ally()),
  "word-of-unnaming": row(7, 1, "1 at 5", "test:disguise +5, test:deception +5, until used"),
  "word-of-the-road": row(9, 1, "allies in 15", "movement +20, for 1", ally()),
  "word-of-the-threshold": row(11, 2, "enemies in 10", "pushed 15", { save: "physique" }),
  "word-of-muster": row(12, 3, "self", "own upkeep 1", { summons: Array(3).fill("Vraxxal Mite") }),
  "word-of-cleaving": row(9, 1, "1 at 30", "wounds -10, past armour", { save: "physique", saved: "wounds -5" }),
  "word-of-discord": row(12, 1, "1 at 40", "wounds -18, toCast -2, for 1", { save: "willpower", saved: "wounds -9" }),
};

const SPELLS = pack("spells");

describe("the starter spells", () => {
  it("each have a case", () => {
    expect(Object.keys(CASES).sort()).toEqual(Object.keys(SPELLS).sort());
  });

  it.each(rowsOf(CASES))(
    "%s does what it says",
    (slug, { tn, own: start, skills, shape, summons = [], penalty = 0, ...given }) => {
      const { type, icon, description, ...terms } = SPELLS[slug];
      const known = spell({ ...terms, id: `${slug}.${slug}`, slug });
      const body = { ...start, skills: { [known.discipline]: 1, ...skills } };
      const modifiers = [
        { stat: "toCast", value: tn - FACE + penalty - person(body).characteristics[DISCIPLINES[known.discipline]] },
      ];
      expect([known.tn, reachOf(known.ability), terms.shape]).toEqual([tn, given.at, shape]);
      const trial = {
        slug,
        user: () => person({ ...body, modifiers }),
        rule(ctx, caster, target) {
          cast(ctx, caster, [given.at === "self" ? caster : target], { spell: known });
          expect(summonedBy(caster)).toEqual(summons);
        },
        harms: Boolean(terms.damage),
        implied: "magical",
      };
      verify(trial, { tests: TESTS, ...given });
    },
  );

  it.each(DISCIPLINE_NAMES)("give %s ten, from TN 5 to 16 or more", (name) => {
    const tns = Object.values(SPELLS).flatMap(({ discipline, tn }) => (discipline === name ? tn : []));
    expect(tns.length).toBeGreaterThanOrEqual(10);
    expect(Math.min(...tns)).toBe(5);
    expect(Math.max(...tns)).toBeOneOf([16, 17, 18]);
    expect(tns.filter((tn) => tn <= 8).length, "within a beginner's reach").toBeGreaterThanOrEqual(4);
  });

  it("number at least 85, and leave a zone wherever they speak of ground", () => {
    expect(Object.keys(SPELLS).length).toBeGreaterThanOrEqual(85);
    const lasting = Object.values(SPELLS).filter(({ description }) =>
      /ground\s+within|inside|enters/.test(description.split("\n\n")[1]),
    );
    expect(lasting.length).toBeGreaterThan(6);
    expect(lasting.filter(({ zone }) => !zone)).toEqual([]);
  });

  const raises = ({ modifiers = [] }, wanted, tests = /^/) =>
    modifiers.some(({ stat, value, when = "" }) => stat === wanted && value > 0 && tests.test(when));
  const USES = {
    light: ({ light, damage }) => light && !damage,
    find: (one) => one.grants === "sees-hidden" || raises(one, "test", /tracker|acute-senses|insight/),
    disguise: (one) => raises(one, "test", /disguise/),
    travel: (one) => raises(one, "movement") && !raises(one, "damage") && !raises(one, "ap"),
    ward: ({ zone }) => zone,
    summon: ({ results = [] }) => results.some((result) => result.do === "summon"),
  };

  it.each(DISCIPLINE_NAMES)("let %s light, find, disguise, travel, ward a place and summon", (name) => {
    const known = Object.values(SPELLS).filter(({ discipline, tags }) => discipline === name && !/profane/.test(tags));
    expect(Object.keys(USES).filter((use) => !known.some(USES[use]))).toEqual([]);
  });

  it("give Dark-Soul five profane ones, which say so", () => {
    const named = (has) => Object.keys(SPELLS).filter((slug) => has(SPELLS[slug]));
    const profane = named(({ tags }) => /profane/.test(tags));
    expect(profane.length).toBeGreaterThanOrEqual(5);
    expect(named(({ description }) => description.includes("Profane"))).toEqual(profane);
  });

  it.each(DISCIPLINE_NAMES)("give %s 1 AP spells that grow with the caster", (name) => {
    const known = Object.values(SPELLS).filter(({ discipline }) => discipline === name);
    const growing = known.filter(({ ap = 1, damage }) => ap === 1 && damage?.endsWith(`@${DISCIPLINES[name]}`));
    expect(growing.map(({ damage }) => damage.slice(0, 4)).sort()).toEqual(["2d10", "3d10"]);
  });

  it.each(Object.keys(SPELLS).filter((slug) => SPELLS[slug].description.includes("Profane")))(
    "refuse %s to one whose Light-Soul cancels their Dark-Soul",
    (slug) => {
      const caster = character({ skills: { devotion: 9, "dark-soul": 2, "light-soul": 2 } });
      const rule = (ctx) => cast(ctx, caster, [], { spell: spell(SPELLS[slug]) });
      expect(JSON.stringify(refusal([caster], rule))).toContain("TrainedOnly");
    },
  );

  it.each(Object.keys(SPELLS).filter((slug) => SPELLS[slug].zone))("%s acts on one who walks in later", (slug) => {
    const known = spell({ ...SPELLS[slug], id: slug, slug });
    const caster = person({
      skills: { [known.discipline]: 9, "dark-soul": 2 },
      modifiers: [{ stat: "toCast", value: 20 }],
    });
    const comer = person({ side: known.ability.target === "allies" ? "party" : "adversaries", traits: ["undead"] });
    const run = Object.assign(new Simulation(() => FACE), { lines: [] });
    const ctx = context(run, [caster, comer]);
    cast(ctx, caster, [], { spell: known, site: { lasting: true, feet: 0 } });
    const state = () => JSON.stringify([comer, run.lines.filter(({ text }) => text?.key.endsWith("pushed"))]);
    const before = state();
    feelZone(ctx, comer, linkTo(caster, caster.effects.find(({ placed }) => placed).id));
    expect(state()).not.toBe(before);
  });

  // A rapier deals about 8 for each AP in new hands, and 14.5 after 1,000 XP.
  it.each(DISCIPLINE_NAMES)("let a caster of %s keep pace with a rapier", (name) => {
    const faces = Array.from({ length: 10 }, (_, face) => face + 1);
    /** Over every To-Cast die, with the other dice at 5 and then at 6. */
    function meanOf(entry, characteristic) {
      const dealt = faces.flatMap((natural) =>
        [5, 6].map((other) => {
          const caster = character({ skills: { [name]: 1 }, [DISCIPLINES[name]]: characteristic });
          const foe = creature({ tier: "standard", mitigation: 2 });
          const dice = [natural];
          cast(context(new Simulation(() => dice.pop() ?? other), [caster, foe]), caster, [foe], {
            spell: spell(entry),
          });
          return lost(foe);
        }),
      );
      return dealt.reduce((sum, one) => sum + one) / dealt.length;
    }
    const quick = Object.values(SPELLS).filter(
      ({ discipline, ap = 1, damage }) => discipline === name && ap === 1 && damage?.endsWith(`@${DISCIPLINES[name]}`),
    );
    const [early, late] = [4, 8].map((characteristic) =>
      Math.max(...quick.map((entry) => meanOf(entry, characteristic))),
    );
    expect(Math.abs(early - 8)).toBeLessThan(1.5);
    expect(Math.abs(late - 14.5)).toBeLessThan(1.5);
  });

  it("bypass all Mitigation only from TN 16, or against a named weakness", () => {
    const early = Object.values(SPELLS).filter(({ bypass, tn, weakness }) => bypass === "all" && tn < 16 && !weakness);
    expect(early).toEqual([]);
  });

  it("differ in more than their numbers", () => {
    const shapeOf = ({ target = "chosen", area, count, damage, healing, bypass, resist, sustained, ...terms }) =>
      JSON.stringify([
        [target, bypass, resist, terms.only, terms.grants, ...[area, count, damage, healing, sustained].map(Boolean)],
        [terms.shape, terms.zone, Boolean(terms.light), Boolean(terms.darkvision)],
        terms.results?.map((result) => [result.do, result.what, result.value < 0]).sort(),
        terms.modifiers?.map(({ stat, when }) => [stat, when]).sort(),
      ]);
    const shapes = Object.entries(SPELLS).map(([slug, entry]) => [slug, shapeOf(entry)]);
    const twins = shapes.filter(([slug, shape]) => shapes.some(([other, same]) => other !== slug && same === shape));
    expect(twins).toEqual([]);
  });

  it("say that they are not the rulebook's, and share no icon", () => {
    const entries = Object.values(SPELLS);
    for (const { description } of entries) expect(description).toContain("not from the rulebook");
    expect(new Set(entries.map(({ icon }) => icon)).size).toBe(entries.length);
  });
});
