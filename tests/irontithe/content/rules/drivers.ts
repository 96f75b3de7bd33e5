// Sets a creature's ability to work on the bench.
import { attack } from "../../../../src/irontithe/rules/combat/attack.ts";
import { cast } from "../../../../src/irontithe/rules/magic/cast.ts";
import { act } from "../../../../src/irontithe/rules/abilities/perform.ts";
import { passTurn } from "../../../../src/irontithe/rules/time/turn.ts";
import { place, spell } from "../../rules/support.ts";

function strike({ struck, blow = 10, tags, pressing }) {
  return (ctx, creature, foe) => {
    [creature.active, foe.active] = [false, true];
    place(foe, creature, 5, { pressing });
    if (struck === "spell") {
      foe.skills.wizardry = 1;
      return cast(ctx, foe, [creature], { spell: spell({ tn: 5, ap: 0, ...(blow && { damage: blow }) }) });
    }
    const weapon = { id: "blow", name: "Blow", category: "natural", ap: 0, range: 30, damage: String(blow) };
    const manner = { toHit: struck === "miss" ? -20 : 20, ranged: struck === "ranged", area: struck === "blast" && 5 };
    return attack(ctx, foe, [creature], { weapon: { ...weapon, ...manner }, tags });
  };
}

/** How a case sets its ability to work, and the AP that the creature pays unless the case says otherwise. */
export function driverOf(ability, powers, given) {
  const { by, struck, turn = ability.moment === "aura" && "target" } = given;
  if (struck) return { rule: strike(given) };
  if (turn) return { rule: (ctx, creature, target) => passTurn(ctx, [], [turn === "own" ? creature : target]) };
  const carrier = powers.find(({ name, extras }) => name === by || extras?.includes(ability));
  const used = carrier ?? { ...ability, extras: [] };
  return { ap: 1, rule: (ctx, creature, target) => act(ctx, creature, [target], used, { on: [ability.id] }) };
}
