// Every shipped ability, spell, manoeuvre and weapon, by every path in the rules, in every state that bars it. What is
// expected is worked out here from the entry's data, so a new entry is covered without a line of its own.
import { describe, expect, it } from "vitest";
import { words } from "../../../src/irontithe/rules/abilities/ability.ts";
import { context, place } from "./support.ts";
import { Eager, goesThrough, sceneFor, WAYS } from "./ways.ts";

const aimsAtOthers = ({ target = "self", test: kind }) => target !== "self" || kind === "attack";
const isChosen = ({ ability, path }) => ability.target === "chosen" && !["boost", "reaction"].includes(path);
const isEffort = ({ ability, path }) =>
  path !== "reaction" || Boolean(ability.reaction ?? ability.results?.some((result) => result.do === "strike"));

/** Whether playing it leaves the other worse off, with every die at 9. This looks at the outcome, and not at the tags. */
function hurts(way) {
  const scene = sceneFor(way.ability);
  const [other] = scene.targets;
  const burden = () => Object.values(other.stacks).reduce((sum, stacks) => sum + stacks, 0) - other.pools.wounds;
  const before = burden();
  // The other rolls as badly as can be.
  const run = new (class extends Eager {
    roll(by, dice) {
      return Array.from({ length: dice.count }, () => (by === other ? 1 : Math.min(9, dice.sides)));
    }
  })(() => 9);
  way.play(context(run, [scene.user, other]), scene);
  return burden() > before || other.counters["encounter:controlled"] > 0;
}

const MOVING = /\b(run|runn\w+|charg\w+|vault\w*|leap\w*|dive|drag\w*|sprint\w*|climb\w*|roll clear|move)\b/i;
const afflicted = (condition) => (scene) => void (scene.user.stacks[condition] = 1);

/** `allowed` holds what goes through all the same, each with the line of the rulebook that lets it. */
const STATES = {
  "down [226]": {
    bars: () => true,
    set({ user }) {
      Object.assign(user.stacks, { unconscious: 1, prone: 1 });
      user.pools.wounds = 0;
    },
    allowed: {},
  },
  "Unconscious [226]": { bars: () => true, set: afflicted("unconscious"), allowed: { rouse: 236 } },
  "afraid [216]": {
    bars: (way) => ["cast", "attack", "boost"].includes(way.path) || (isEffort(way) && hurts(way)),
    set: afflicted("fear"),
    allowed: {},
  },
  ...Object.fromEntries(
    ["pinned", "grappled"].map((condition) => [
      `${condition} [212]`,
      {
        bars: ({ ability, path }) =>
          path !== "cast" &&
          (words(ability.tags).includes("move") ||
            ["sprint", "disengage"].includes(ability.id) ||
            (ability.of !== undefined && MOVING.test(ability.text))),
        set: afflicted(condition),
        // Their texts have such a word, but ask no movement of their user.
        allowed: {
          "swimming.in-the-water": 574,
          "riposte.the-disarming-cut": 682,
          "engineering.master-siege": 464,
          "shieldsman.shield-cover": 696,
        },
      },
    ]),
  ),
  "Prone [203]": { bars: ({ ability }) => Boolean(ability.reaction), set: afflicted("prone"), allowed: {} },
  "out of reach": {
    bars: (way) => isChosen(way) && !words(way.ability.when).includes("!self:fighting"),
    set: ({ user, targets }) => place(user, targets[0], 5000),
    allowed: {},
  },
  "out of AP": {
    bars: ({ ability, path }) =>
      !words(ability.when).includes("!self:fighting") &&
      (Boolean(ability.ap && ability.ap !== "0") || (path === "boost" && !ability.replacesCost)),
    set: ({ user }) => void (user.pools.ap = 0),
    allowed: {},
  },
  "with too many targets": {
    bars: (way) => isChosen(way) && !way.ability.area,
    set(scene) {
      const [first] = scene.targets;
      scene.targets = Array.from({ length: 12 }, (_, at) => ({
        ...structuredClone(first),
        uuid: `${first.uuid}${at}`,
      }));
    },
    allowed: {},
  },
  "without the thing in hand": {
    bars: ({ ability }) => words(ability.tags).includes("weapon") || words(ability.when).includes("self:shield"),
    set({ user }) {
      user.stacks.disarmed = 1;
      user.effects = user.effects.filter(({ id }) => id !== "shield");
    },
    allowed: {},
  },
};

const nameOf = ({ ability, path }) => `${ability.id} by ${path}`;

describe("all that can be used", () => {
  it("goes through when nothing bars it", () => {
    expect(WAYS.length).toBeGreaterThan(400);
    expect(WAYS.filter((way) => !goesThrough(way, sceneFor(way.ability))).map(nameOf)).toEqual([]);
  });

  it.each(Object.entries(STATES))("is refused while %s", (_state, { bars, set, allowed }) => {
    const barred = WAYS.filter(bars);
    const through = barred.filter((way) => {
      const scene = sceneFor(way.ability);
      set(scene);
      return goesThrough(way, scene);
    });
    expect(barred.length).toBeGreaterThan(5);
    expect(through.filter(({ ability }) => !(ability.id in allowed)).map(nameOf)).toEqual([]);
    expect(Object.keys(allowed).filter((id) => !through.some(({ ability }) => ability.id === id))).toEqual([]);
  });

  it("cannot be used ten times in a turn", () => {
    // The book gives these neither a cost nor a limit. Once free, Wriggle Free's test is a plain one.
    const FREE = {
      "acrobatics.fluid-movement": 257,
      "acute-senses.predator-sense": 332,
      "climbing.free-climber": 531,
      disengage: 107,
      "disguise.fool-a-friend": 276,
      "disguise.voice-work": 274,
      "engineering.master-siege": 464,
      "escapology.wriggle-free": 280,
      "evaluate.curse-sight": 471,
      hold: 13,
      "linguistics.decipher": 482,
      "linguistics.tongue-of-the-first-age": 483,
      "lip-reading.cross-language": 359,
      "medicine.diagnosis": 487,
      "oathkeeper.swear-an-oath": 594,
      "performance.distracting-cover": 433,
      "sleight-of-hand.the-pass": 305,
      "spirit.arcane-sensitivity": 620,
      "swift-read.photographic-glimpse": 375,
      "tracker.follow-a-trail": 712,
    };
    const endless = WAYS.filter((way) => {
      const scene = sceneFor(way.ability);
      if (!scene.user.fighting || way.ability.consumes || !isEffort(way)) return false;
      for (const one of [scene.user, ...scene.targets]) if (one.pools.wounds > 10) one.pools.wounds = 1000;
      return Array.from({ length: 10 }).every(() => goesThrough(way, scene));
    });
    expect(endless.map(({ ability }) => ability.id).sort()).toEqual(Object.keys(FREE).sort());
    expect(endless.filter((way) => aimsAtOthers(way.ability) && hurts(way)).map(nameOf)).toEqual([]);
  });
});
