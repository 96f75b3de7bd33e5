// Every way in which the rules let shipped content be used, each with a scene in which nothing bars it.
import { INTERRUPTS, words } from "../../../src/irontithe/rules/abilities/ability.ts";
import { BASIC_ACTIONS } from "../../../src/irontithe/rules/abilities/basic-actions.ts";
import { interrupt } from "../../../src/irontithe/rules/abilities/interrupts.ts";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { UNARMED } from "../../../src/irontithe/rules/combat/weapons.ts";
import { weaponOf } from "../../../src/irontithe/rules/combat/wielding.ts";
import { isCondition } from "../../../src/irontithe/rules/conditions/conditions.ts";
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { DISCIPLINE_NAMES } from "../../../src/irontithe/rules/terms.ts";
import { Simulation } from "../../../src/table/engine/simulation.ts";
import { ABILITIES } from "../abilities/catalogue.ts";
import { testInput } from "../abilities/moves.ts";
import { powersOf } from "../content/rules/creatures.ts";
import { test } from "./gated.ts";
import { abilitiesOf, character, context, encounter, pack, place, spell, weapon } from "./support.ts";

export const CONTENT = [
  ...ABILITIES,
  ...BASIC_ACTIONS,
  ...Object.entries({ ...pack("equipment"), ...pack("relics") }).flatMap(([slug, entry]) =>
    abilitiesOf(slug, entry, entry.type === "consumable" ? { consumes: slug } : {}),
  ),
  ...Object.entries(pack("bestiary")).flatMap(([slug, entry]) =>
    powersOf(entry).map((ability) => ({ ...ability, id: `${slug}.${ability.slug}` })),
  ),
].filter(({ narrative }) => !narrative);

const spellOf = ([slug, { description, type, icon, ...entry }]) => spell({ ...entry, id: slug, slug, tithe: 0 });
export const SPELLS = Object.entries(pack("spells")).map(spellOf);
const WEAPONS = Object.keys(pack("equipment")).filter((slug) => pack("equipment")[slug].type === "weapon");

const clausesOf = (when) =>
  words(when)
    .map((clause) => clause.split("|")[0])
    .filter((word) => !word.startsWith("!"));

/** A user and a target of whom the ability's `when` and `only` hold, and the tags that it waits for. */
export function sceneFor(ability) {
  const skills = Object.fromEntries(DISCIPLINE_NAMES.map((name) => [name, 1]));
  const user = character({ skills, wields: "longsword" });
  const other = character({ side: "adversaries", wields: "longsword" });
  Object.assign(user.skills, { spirit: 9, "dark-soul": 1 }, ability.of in pack("skills") && { [ability.of]: 9 });
  const ended = ability.results?.find((result) => result.do === "dispel")?.what;
  const tags = [];
  for (const word of [...clausesOf(ability.when), ...clausesOf(ability.only)]) {
    const [subject, fact] = word.split(":");
    const who = subject === "self" ? user : other;
    if (!fact) tags.push(word);
    else if (isCondition(fact)) who.stacks[fact] = 1;
    else if (fact === "down") who.pools.wounds = 0;
    else if (fact === "bloodied") who.pools.wounds = 10;
    else if (fact === "ally") other.side = user.side;
    else if (fact === "stirring") who.counters.collapsed = 1;
    else who.effects.push({ id: ended ?? fact, label: fact, traits: [fact], from: user.uuid });
  }
  if (ability.target === "allies") other.side = user.side;
  if (ability.procedure === "slam") other.stacks.grappled = 1;
  user.counters["encounter:unloaded:bow"] = 1;
  encounter(user, other);
  user.fighting = !words(ability.when).includes("!self:fighting");
  user.pools.ap = 6;
  place(user, other, 5);
  return { user, targets: [other], tags };
}

export class Eager extends Simulation {
  offered = false;
  lines = [];

  decide({ name, options }) {
    if (!INTERRUPTS.includes(name)) return options.at(-1).id;
    this.offered = true;
    return options[0].id;
  }
}

/** Whether a way of using something goes through. Every die shows 2, so that nobody falls. */
export function goesThrough({ play }, scene) {
  const run = new Eager(() => 2);
  try {
    return play(context(run, [scene.user, ...scene.targets]), scene) !== null;
  } catch (error) {
    if (error.name === "Refusal") return false;
    throw error;
  }
}

const OPTIONS = {
  piece: { id: "gear", name: "Gear" },
  answers: { weapon: "bow", ap: 2 },
  trap: { uuid: "trap", disarm: 8, abilities: [] },
};
const BOLT = spell({ tn: 2, damage: "1" });

/** A boost is tried on the first kind of action that its tags suit. It has gone through if it was paid for or tagged. */
function boosted(ctx, { user, targets, tags }, ability) {
  const MARK = "joined";
  user.abilities = [{ ...ability, modifiers: [{ stat: "roll", value: "1", label: MARK }], turns: 0, until: undefined }];
  const on = [ability.id];
  if (tags.some((tag) => ["cast", "offensive", "tn-6-or-less"].includes(tag))) {
    user.abilities[0].grants = undefined;
    cast(ctx, user, targets, { spell: BOLT, on });
  } else attack(ctx, user, targets, { weapon: tags.includes("unarmed") ? UNARMED : weapon("longsword"), on });
  return ctx.run.lines.some(({ parts }) => parts?.some(({ label }) => label === MARK)) || null;
}

function offered(ctx, { user, targets, tags }, ability) {
  user.abilities = [ability];
  interrupt(ctx, ability.moment, user, targets[0], tags, { total: 5 });
  return ctx.run.offered || null;
}

function pathsOf(ability) {
  const { moment, test: kind, of, tags, when = "" } = ability;
  const paths = {
    act: moment === "action" && ((ctx, { user, targets }) => act(ctx, user, targets, ability, OPTIONS)),
    attack:
      moment === "action" &&
      kind === "attack" &&
      ((ctx, { user, targets }) => attack(ctx, user, targets, { weapon: weaponOf(ctx, user, ability) })),
    test:
      /(plain|combat)-test/.test(tags) &&
      ((ctx, { user, targets }) => {
        user.skills[of] = ability.rank ?? 1;
        return test(ctx, user, targets, testInput(of));
      }),
    // Instant Focus joins only Focus, which is swept itself.
    boost: moment === "boost" && !when.includes("focus") && ((ctx, scene) => boosted(ctx, scene, ability)),
    reaction: INTERRUPTS.includes(moment) && ((ctx, scene) => offered(ctx, scene, ability)),
  };
  return Object.entries(paths).flatMap(([path, play]) => (play ? { path, play, ability } : []));
}

export const WAYS = [
  ...CONTENT.flatMap(pathsOf),
  ...SPELLS.map((one) => ({
    path: "cast",
    ability: one.ability,
    play: (ctx, { user, targets }) => cast(ctx, user, targets, { spell: one }),
  })),
  ...WEAPONS.map((slug) => weapon(slug)).map((one) => ({
    path: "attack",
    ability: { id: one.id, target: "chosen", test: "attack", tags: "weapon", ap: String(one.ap), area: one.area },
    play: (ctx, { user, targets }) => attack(ctx, user, targets, { weapon: one }),
  })),
];
