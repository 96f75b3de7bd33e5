// The list of an actor's Active Effects, its items' among them, and what its buttons do.
import { unreadKeys } from "../effects/bonuses.ts";
import { isOnUnidentified } from "../effects/unidentified.ts";
import { localize } from "../i18n.ts";
import { openSheet } from "../openers.ts";
import { confirm } from "../questions.ts";
import { iconPath } from "../system.ts";
import type { Command, TableActorSheet } from "./actor-sheet.ts";
import { byName, type Row, rowButton, type Section } from "./rows.ts";

const LABELS = "IRONTITHE.Sheet.Effect";

function effectRow({ actor, isEditable }: TableActorSheet, effect: ActiveEffect.Implementation): Row {
  const { name, img, parent, disabled, active } = effect;
  const unread = unreadKeys(actor, effect);
  const notes = [
    parent instanceof Item && parent.name !== name && parent.name,
    !active && localize(`${LABELS}.${disabled ? "off" : "idle"}`),
    unread.length > 0 && localize(`${LABELS}.unread`),
  ];
  const toggle = { ...rowButton("toggleEffect", "power-off", name), pressed: String(!disabled) };
  const buttons = [toggle, rowButton("openEffect", "pen", name), rowButton("deleteEffect", "trash", name)];
  return {
    key: effect.uuid,
    name,
    img,
    note: notes.filter(Boolean).join(" · "),
    hint: unread.length > 0 ? localize(`${LABELS}.unreadHint`, { keys: unread.join(", ") }) : undefined,
    spent: !active,
    buttons: isEditable ? buttons : [],
  };
}

/** It takes no room while there is nothing to list, except in edit mode, where an effect can be made. */
export function effectSections(sheet: TableActorSheet): Section[] {
  const rows = [...sheet.actor.allApplicableEffects()]
    .filter((effect) => game.user.isGM || !isOnUnidentified(effect))
    .map((effect) => effectRow(sheet, effect))
    .sort(byName);
  const buttons = sheet.editing ? [{ action: "createEffect", icon: "plus", label: localize(`${LABELS}.new`) }] : [];
  return rows.length > 0 || sheet.editing ? [{ id: "effects", title: localize(`${LABELS}.title`), rows, buttons }] : [];
}

/** `find` is asked again after the question, as someone else may have deleted it meanwhile. */
export async function deleteIfSure(
  title: string,
  find: () => Item.Implementation | ActiveEffect.Implementation | undefined,
) {
  const { name, parent } = find() ?? {};
  if (name === undefined) return;
  const question = localize("IRONTITHE.Sheet.Delete.question", { item: name, name: parent?.name ?? "" });
  if (await confirm(title, question)) await find()?.delete();
}

export const EFFECT_COMMANDS: Record<string, Command> = {
  toggleEffect: (sheet, target) =>
    sheet.inTurn(async () => {
      const effect = sheet.effectAt(target);
      await effect?.update({ disabled: !effect.disabled });
    }),
  openEffect: (sheet, target) => openSheet(sheet.effectAt(target)),
  deleteEffect: (sheet, target) => deleteIfSure(`${LABELS}.delete`, () => sheet.effectAt(target)),
  async createEffect({ actor }) {
    const data = { name: localize(`${LABELS}.new`), img: iconPath("d10") };
    await openSheet((await actor.createEmbeddedDocuments("ActiveEffect", [data]))[0]);
  },
};
