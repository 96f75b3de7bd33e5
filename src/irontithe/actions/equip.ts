// Taking up a weapon or a shield in an encounter, which is Swap Weapons.
import { readText } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { ShieldModel } from "../models/items/protection.ts";
import { WeaponModel } from "../models/items/weapon.ts";
import { SWAP } from "../rules/abilities/basic-actions.ts";
import { actRequirements } from "../rules/abilities/perform.ts";
import { type Handful, isHinderedByCurse } from "../rules/combat/hands.ts";
import { swapFor, takeUp } from "../rules/combat/drawing.ts";
import type { Weapon } from "../rules/combat/weapons.ts";
import { need } from "../rules/requirements.ts";
import { fighterAction, ruleOf } from "./definition.ts";
import { modelOf } from "./enlist.ts";

type Taking = Pick<Weapon, "name" | "size"> & { taken: Handful };

export const EQUIP = fighterAction<Taking>({
  untargeted: true,
  plan({ actor, options }) {
    const [model, id] = [modelOf(actor), readText(options, "item")];
    const held = [...model.owned(WeaponModel), ...model.owned(ShieldModel)].find(({ parent }) => parent.id === id);
    if (!held) throw new Refusal("IRONTITHE.Refusal.NotOffered");
    const [{ name, img }, size] = [held.parent, held instanceof WeaponModel ? held.weapon.size : undefined];
    return { title: SWAP.name, img: img ?? undefined, input: { taken: held.handful, name, size } };
  },
  ...ruleOf<Taking>(
    (ctx, user, _targets, { taken, name: what, size }) => [
      ...actRequirements(ctx, user, [], swapFor(size)),
      need("state", !isHinderedByCurse(taken, user.hands ?? []), "NotNow", { name: user.name, what }),
    ],
    (ctx, user, _targets, input) => takeUp(ctx, user, input.taken, input),
  ),
});
