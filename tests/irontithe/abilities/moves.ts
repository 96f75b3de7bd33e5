// Short ways to play one move with exact dice. Remember that 3 points in a skill also give +1 to its characteristic.
import { isTestAbility } from "../../../src/irontithe/rules/checks/test-action.ts";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { afflict } from "../../../src/irontithe/rules/conditions/afflict.ts";
import { movementAllowance } from "../../../src/irontithe/rules/combat/movement.ts";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { statOf } from "../../../src/irontithe/rules/character/stats.ts";
import { passTurn } from "../../../src/irontithe/rules/time/turn.ts";
import { test } from "../rules/gated.ts";
import {
  abilitiesOf,
  character,
  creature,
  encounter,
  lost,
  pack,
  play,
  refusal,
  spell,
  weapon,
} from "../rules/support.ts";

export { encounter, lost, place, weapon } from "../rules/support.ts";
export { has } from "../../../src/irontithe/rules/fighter.ts";
export { UNARMED } from "../../../src/irontithe/rules/combat/weapons.ts";
export { statOf };

export const hero = (skills = {}, more = {}) =>
  character({ skills, proficiencies: ["edged", "blunt", "shortbow", "crossbow"], ...more });
export const master = (mastery, more = {}) => hero({}, { masteries: [mastery], ...more });
/** A character on the other side. */
export const rival = (skills = {}, more = {}) => hero(skills, { side: "adversaries", ...more });
/** A Minion with Defense 2 and no Mitigation, whose bar is 7 where no TN is named. */
export const foe = (more = {}) => creature({ defense: 2, mitigation: 0, wounds: 100, ...more });

const acting = (user, slug, targets, options) => (ctx) => act(ctx, user, targets, user.action(slug), options);

export const use = (user, slug, targets = [], dice = [], { reply, ...options } = {}) =>
  play([...new Set([user, ...targets])], dice, acting(user, slug, targets, options), { answers: reply });

export const refused = (user, slug, targets = [], options = {}) =>
  refusal([user, ...targets], acting(user, slug, targets, options));

/** `reply` answers the card's offers. The weapon is a Longsword unless the order names another. */
export const swing = (by, target, dice, { reply, ...order } = {}) =>
  play([by, target], dice, (ctx) => attack(ctx, by, [target], { weapon: weapon("longsword"), ...order }), {
    answers: reply,
  });

/** The damage of one attack that rolls 5 To-Hit and 5 for damage. */
export function blow(by, order = {}, target = foe()) {
  const before = lost(target);
  swing(by, target, [5, 5], order);
  return lost(target) - before;
}

/** What is added to an attack's To-Hit die. */
export const toHit = (by, order = {}, target = foe()) => swing(by, target, [1], order).totals[0] - 1;

export const CLAW = { id: "claw", name: "Claw", category: "natural", ap: 1, damage: "1d10", range: 5, toHit: 20 };

/** A creature's attack that hits on any die but a 1, for 1d10 and `extra` damage. */
export const maul = (target, dice, { by = foe(), extra = 0, reply, ...terms } = {}) =>
  swing(by, target, dice, { weapon: { ...CLAW, damage: `1d10 + ${extra}`, ...terms }, free: true, reply });

/** A test of a skill or characteristic, as the table asks for it. */
export function testInput(what) {
  const abilities = abilitiesOf(what, pack("skills")[what] ?? {}, { skill: what }).filter(isTestAbility);
  return { what, abilities };
}

export const roll = (by, what, dice, { targets = [], reply, ...order } = {}) =>
  play([by, ...targets], dice, (ctx) => test(ctx, by, targets, { ...testInput(what), ...order }), { answers: reply });

/** What is added to the die of a trained test. */
export const bonus = (by, what, order) => roll(by, what, [5], order).totals[0] - 5;

/** The die that a test keeps of a 2 and a 9: the 9 with Advantage, and the 2 with Disadvantage. */
export const kept = ({ lines }, index = 0) =>
  lines.filter(({ type }) => type === "roll")[index].faces.find(({ dropped }) => !dropped).value;

/** A TN 2 spell, unless `terms` say otherwise. */
export const conjure = (by, targets, dice, terms, { reply, ...order } = {}) =>
  play(
    [...new Set([by, ...targets])],
    dice,
    (ctx) => cast(ctx, by, targets, { spell: spell({ tn: 2, ...terms }), ...order }),
    { answers: reply },
  );

/** A creature uses an ability of these terms on someone. */
export function assail(target, terms, dice, reply) {
  const by = foe({ abilities: [{ target: "chosen", ...terms }] });
  return { by, ...use(by, "own", [target], dice, { reply }) };
}

/** What a character adds to the die when resisting something with these tags. */
export const resisting = (target, defence, tags, terms = {}) =>
  assail(target, { test: "resist", tn: 7, defence, tags, ...terms }, [5]).totals[0] - 5;

export const inflict = (target, condition, term) =>
  play([target], [], (ctx) => afflict(ctx, target, condition, 1, term));

/** Ends the turn of one list of fighters, and starts that of the other. */
export const turn = (ending, starting, dice = [], reply = []) =>
  play([...new Set([...ending, ...starting])], dice, (ctx) => passTurn(ctx, ending, starting), { answers: reply });

/** A whole round passes for those whose turn it is. */
export const round = (fighters, dice, reply) => turn(fighters, fighters, dice, reply);

/** Puts a fighter in an encounter, in a creature's turn. */
export const beset = (one) => encounter(foe(), one)[1];
/** Puts a fighter in an encounter, in its own turn. */
export const engaged = (one) => encounter(one)[0];

export const stacks = (one, condition) => one.stacks[condition] ?? 0;
export const feet = (one, terrain) => movementAllowance(one, terrain).total;
export const mitigation = (one, other) =>
  ["physical", "magical"].map((kind) => statOf("mitigation", one, [kind], other));
/** The Wounds that a Human has from skills alone. */
export const extraWounds = (one) => one.maxWounds - 20 - one.characteristics.physique;
export const notes = ({ lines }, key) =>
  lines.flatMap(({ text }) => (text?.key === `IRONTITHE.Note.${key}` ? (text.slots ?? {}) : []));

/** Whether an action succeeds on each of two dice, for a fresh user each time. */
export const outcomes = (makeUser, slug, faces, makeTargets = () => [], options = {}) =>
  faces.map((dice) => use(makeUser(), slug, makeTargets(), [dice].flat(), options).success);
