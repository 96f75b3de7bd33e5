// Reads an actor for the rules.
import { recordOf } from "../../table/engine/lists.ts";
import { localize, localizeLabel } from "../../table/i18n.ts";
import { requireSystem } from "../../table/narrow.ts";
import { SixAbilityModel, SixActorModel, SixFeatModel } from "./models.ts";
import type { Learnt, Skill, Traits } from "./rules/abilities.ts";
import { pipsOf } from "./rules/codes.ts";
import { ATTRIBUTES, LABELS } from "./rules/terms.ts";

export const modelOf = (actor: Actor.Implementation) => requireSystem(actor, SixActorModel);

function learntOf({ parent: { id, name }, slug, attribute, increase }: SixAbilityModel | SixFeatModel): Learnt {
  return { id: id ?? "", name, slug, attribute, increase: pipsOf(increase) ?? 0 };
}

export function traitsOf(actor: Actor.Implementation): Traits {
  const model = modelOf(actor);
  return {
    attributes: recordOf(ATTRIBUTES, (key) => pipsOf(model.attributes[key]) ?? 0),
    learnt: [
      ...model.owned(SixAbilityModel).map((one) => ({ ...learntOf(one), under: one.under })),
      ...model.owned(SixFeatModel).map((one) => ({ ...learntOf(one), feat: true })),
    ],
    armour: model.armour,
    monster: model.monster,
  };
}

/** As the sheet writes it, such as "Scholar: Music". */
export const titleOf = ({ kind, label, over }: Skill): string =>
  kind === "specialty" && over
    ? localize(`${LABELS}.specialty`, { ability: over.label, name: label })
    : localizeLabel(label);
