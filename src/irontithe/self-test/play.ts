// The main job of a game night, through the macro API and documents alone. The dice are real.
import { inspectCard } from "../../table/self-test/cards.ts";
import { present, read, same } from "../../table/self-test/check.ts";
import type { Checks, Placed, Stage } from "../../table/self-test/stage.ts";
import { rollDataNumber, foe, hero, SPELL, WEAPON, WOUNDS } from "./cast.ts";

/** A natural 1 can miss at any bonus, but not this many times running. */
const MOST_TRIES = 12;

async function hit(stage: Stage, actor: Placed, target: Placed): Promise<ChatMessage.Implementation> {
  for (let tries = 1; ; tries++) {
    const message = await stage.play("attack", { actor, weapon: WEAPON, targets: [target], bonus: 20 });
    const outcome = read(message, "system.outcome");
    if (outcome === "success") return message;
    if (tries === MOST_TRIES) same("system.outcome", outcome, "success");
    await stage.call("undo", { message });
  }
}

export const PLAY_CHECKS: Checks = {
  async test(stage) {
    await inspectCard(await stage.play("test", { actor: await hero(stage), characteristic: "physique", dv: 5 }));
  },

  async attack(stage) {
    const [actor, target] = [await hero(stage), await foe(stage)];
    const base = present("baseActor", game.actors.get(target.actorId ?? ""));
    const message = await hit(stage, actor, target);
    same(`wounds.value < ${WOUNDS}`, rollDataNumber(target, "wounds.value") < WOUNDS, true);
    same("baseActor", read(base.getRollData(), "wounds.value"), WOUNDS);
    await inspectCard(message);
    await stage.call("undo", { message });
    same("wounds.value", rollDataNumber(target, "wounds.value"), WOUNDS);
  },

  async cast(stage) {
    const [actor, target] = [await hero(stage), await foe(stage)];
    const message = await stage.play("cast", { actor, spell: SPELL, targets: [target], bonus: 20 });
    await inspectCard(message);
    await stage.call("undo", { message });
    same("wounds.value", rollDataNumber(target, "wounds.value"), WOUNDS);
  },

  async bleeding(stage) {
    const target = await foe(stage);
    await stage.call("setCondition", { actor: target, condition: "bleeding", stacks: 2 });
    const combat = await stage.encounter([target]);
    const earlier = new Set(game.messages);
    await combat.startCombat();
    await combat.nextRound();
    same("round", combat.round, 2);
    const cards = game.messages.filter((message) => !earlier.has(message) && stage.made(message));
    for (const message of cards) await stage.finish(message);
    same(`wounds.value < ${WOUNDS}`, rollDataNumber(target, "wounds.value") < WOUNDS, true);
    for (const message of cards.toReversed()) await stage.call("undo", { message });
    same("wounds.value", rollDataNumber(target, "wounds.value"), WOUNDS);
  },

  async sides(stage) {
    const combat = await stage.encounter([await hero(stage), await foe(stage)]);
    await combat.startCombat();
    for (const round of [1, 2]) {
      await combat.nextTurn();
      same("round", combat.round, round);
    }
    await combat.delete();
  },

  async conditions(stage) {
    const token = await foe(stage);
    const icons = () => [...token.actor.temporaryEffects, ...token.actor.appliedEffects];
    for (const active of [true, false]) {
      await token.actor.toggleStatusEffect("prone", { active });
      same("conditions.prone", rollDataNumber(token, "conditions.prone"), Number(active));
      same(
        "effects",
        icons().some(({ statuses }) => statuses.has("prone")),
        active,
      );
    }
  },

  async bars(stage) {
    const token = await foe(stage);
    await token.actor.modifyTokenAttribute("wounds", -7, true, true);
    same("bar1", read(token.getBarAttribute("bar1") ?? {}, "value"), WOUNDS - 7);
  },

  async odds(stage) {
    const fields = { action: "attack", actor: await hero(stage), weapon: WEAPON, targets: [await foe(stage)] };
    const { chance } = await stage.call<{ chance: number }>("odds", fields);
    same("0 < chance < 1", chance > 0 && chance < 1, true);
  },
};
