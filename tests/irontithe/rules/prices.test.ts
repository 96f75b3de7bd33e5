// A price is among an action's requirements, so one who cannot pay it is refused before anything is spent or rolled.
import { expect, it } from "vitest";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { test } from "./gated.ts";
import { character, context, creature, encounter, spell, weapon } from "./support.ts";
import { Eager, sceneFor, WAYS } from "./ways.ts";

/** What a rule pays in AP, how many dice and changes it makes, and why it is refused. */
function outcomeOf(participants, rule) {
  const outcome = { ap: 0, traces: 0, refusal: undefined };
  const run = new Eager(() => (outcome.traces++, 2));
  run.record = ({ who, key, kind, delta }) => {
    outcome.traces++;
    if (who === participants[0].uuid && key === "ap" && kind === "cost") outcome.ap -= delta;
  };
  try {
    rule(context(run, participants));
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    outcome.refusal = `${error.kind} ${error.text.key.split(".").at(-1)}`;
  }
  return outcome;
}

function withAp({ ability, play }, ap) {
  const scene = sceneFor(ability);
  scene.user.pools.ap = ap;
  return outcomeOf([scene.user, ...scene.targets], (ctx) => play(ctx, scene));
}

it("lets all that ships through with exactly the AP that it pays, and leaves no trace with one fewer", () => {
  const priced = WAYS.map((way) => ({ way, ap: withAp(way, 20).ap })).filter(({ ap }) => ap > 0);
  expect(priced.length).toBeGreaterThan(300);
  for (const { way, ap } of priced) {
    const name = `${way.ability.id} by ${way.path}`;
    expect(withAp(way, ap), name).toMatchObject({ ap, refusal: undefined });
    // A reaction is not refused, since it is not offered.
    const refusal = way.path === "reaction" ? undefined : "cost NoAp";
    expect(withAp(way, ap - 1), name).toEqual({ ap: 0, traces: 0, refusal });
  }
});

const [sword, boost] = [
  { ...weapon("longsword"), ap: 2 },
  { id: "feat", slug: "feat", name: "Feat", moment: "boost" },
];
const swing = (more) => (ctx, user, foes) => attack(ctx, user, foes.slice(0, 1), { weapon: sword, ...more });

it.each([
  ["a boost's AP", { abilities: [{ ...boost, ap: "2" }] }, swing({ on: ["feat"] }), "cost NoAp"],
  [
    "a boost with no use left",
    { abilities: [{ ...boost, uses: 1 }], counters: { "encounter:feat": 1 } },
    swing({ on: ["feat"] }),
    "uses NoUses",
  ],
  [
    "a boost's one use on two blows",
    { abilities: [{ ...boost, uses: 1 }], pools: { ap: 9, wounds: 9 } },
    (ctx, user, foes) => attack(ctx, user, foes, { weapon: sword, on: ["feat"] }),
    "uses NoUses",
  ],
  ["a second blow", {}, (ctx, user, foes) => attack(ctx, user, foes, { weapon: sword }), "cost NoAp"],
  ["drawing and striking", { hands: [] }, swing({ weapon: { ...sword, hands: 1 } }), "cost NoAp"],
  ["an Ambush, whose Stealth is rolled first", { pools: { ap: 1, wounds: 9 } }, swing({ ambush: true }), "cost NoAp"],
  [
    "a Tithe that would fell the caster",
    { pools: { ap: 3, wounds: 1, essence: 0 } },
    (ctx, user) => cast(ctx, user, [], { spell: spell({ tithe: 5, target: "self" }) }),
    "cost Tithe",
  ],
  ["an untrained test", {}, (ctx, user) => test(ctx, user, [], { what: "medicine", dv: 5 }), "state TrainedOnly"],
  [
    "an ability that tests an untrained skill",
    {},
    (ctx, user) => act(ctx, user, [], { ...boost, moment: "action", ap: "1", test: "dv", skill: "medicine" }),
    "state TrainedOnly",
  ],
])("refuses %s before anything is spent or rolled", (_what, state, rule, refusal) => {
  const [user, ...foes] = encounter(character({ skills: { wizardry: 1 } }), creature(), creature());
  Object.assign(user, state);
  expect(outcomeOf([user, ...foes], (ctx) => rule(ctx, user, foes))).toEqual({ ap: 0, traces: 0, refusal });
});
