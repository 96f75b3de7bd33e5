// The context of each of the dialog's templates.
import { localizeText, localize, localizeLabel } from "../i18n.ts";
import { nameOf, referenceTo } from "../subjects.ts";
import { type ActionDraft, EDGES, isUnseen } from "./draft.ts";
import type { Control, OddsRow } from "./form.ts";
import { modifierSections } from "./modifiers.ts";
import type { DraftPreview } from "./preview.ts";

function controlView({ values }: ActionDraft, { name, label, kind, hint, placeholder, wide, choices }: Control) {
  const value = values.get(name);
  const text = localizeLabel(label);
  // A caller may have named something that is not on the list.
  const stray = choices?.every(({ id }) => id !== value) ? [{ id: String(value), label: String(value) }] : [];
  return {
    name,
    value,
    placeholder,
    wide: wide ?? kind === "text",
    label: text,
    hint: hint && localizeLabel(hint),
    [kind]: true,
    fewer: localize("IRONTITHE.Dialog.Fewer", { what: text }),
    more: localize("IRONTITHE.Dialog.More", { what: text }),
    choices: choices
      ?.concat(stray)
      .map(({ id, label: option }) => ({ id, label: localizeLabel(option), selected: id === value })),
  };
}

/** These parts are drawn once, so that nothing disturbs typing. */
export function fixedViews(draft: ActionDraft) {
  const views = draft.controls.map((control) => controlView(draft, control));
  const own = draft.form.controls.length;
  const edges = EDGES.map((id) => ({
    id,
    label: localize(id === "normal" ? "IRONTITHE.Dialog.Normal" : `IRONTITHE.Edge.${id}`),
    chosen: id === draft.edge,
  }));
  return {
    fields: { controls: views.slice(0, own) },
    options: { controls: views.slice(own), edges: !draft.form.edgeless && edges },
    footer: { isGM: game.user.isGM, override: draft.override },
  };
}

/** What could not be worked out is left out, and so stays as it was. */
export function liveViews(draft: ActionDraft, { caught, preview, refusal }: DraftPreview, picking: boolean) {
  const futile = preview && draft.form.futile?.(preview);
  const remarks = preview && draft.form.remarks(preview);
  const targets = caught
    ?.filter((subject) => !isUnseen(subject))
    .map((subject) => {
      const id = referenceTo(subject);
      return { id, name: nameOf(subject), chosen: !draft.leftOut.has(id) };
    });
  const picks = draft.form.aim !== undefined;
  return {
    ...(targets && { targets: { targets, picks, picking, pointed: draft.point !== undefined } }),
    ...(preview && { modifiers: { sections: modifierSections(preview, (id) => draft.form.explain?.(id)) } }),
    remarks: {
      costs: remarks?.costs.map(localizeText),
      warnings: remarks && [...(futile ? [futile] : []), ...remarks.warnings].map(localizeText),
      refusal: refusal && localizeText(refusal),
    },
  };
}

export const oddsView = (rows: readonly OddsRow[] = []) => ({
  odds: { rows: rows.map(({ name, figures }) => ({ name, figures: figures.map(localizeText) })) },
});
