// A click on Haggle or Examine, which opens the roll dialog as any test does. It shows no odds, as the DV is secret.
import type { Card } from "../../table/cards/model.ts";
import { VISIBILITIES } from "../../table/compat.ts";
import { ask } from "../../table/dialog/ask.ts";
import type { RollForm } from "../../table/dialog/form.ts";
import { heldKeys } from "../../table/dialog/keys.ts";
import { type Fields, readChoice } from "../../table/engine/input.ts";
import { localize } from "../../table/i18n.ts";
import { nameOf, subjectOf } from "../../table/subjects.ts";
import { explainToggle } from "./controls.ts";
import { passedOn } from "./fields.ts";
import { ownIntent } from "./names.ts";

export function askToAppraise(
  kind: "haggle" | "examine",
  actor: Actor.Implementation,
  options: Fields,
  event?: Event,
): Promise<Card | undefined> {
  const by = subjectOf(actor);
  const form: RollForm = {
    title: localize("IRONTITHE.Dialog.Title", { name: nameOf(by), title: localize(`IRONTITHE.Loot.Title.${kind}`) }),
    given: { targets: [] },
    controls: [],
    plain: true,
    intent(fields) {
      const visibility = readChoice(fields, "visibility", VISIBILITIES);
      return ownIntent(kind, [by], [], { ...passedOn(fields, [by]), ...options }, visibility);
    },
    explain: (toggle) => explainToggle(by, toggle),
    remarks: () => ({ costs: [], warnings: [] }),
  };
  return ask(form, heldKeys(event));
}
