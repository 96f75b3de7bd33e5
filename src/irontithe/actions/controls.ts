// Pieces that the actions' dialogs share.
import type { ActionPreview, Control, RollForm } from "../../table/dialog/form.ts";
import { previewOverridden } from "../../table/dialog/preview.ts";
import type { Fields } from "../../table/engine/input.ts";
import { fork } from "../../table/engine/state.ts";
import type { Text } from "../../table/engine/text.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import type { Subject } from "../../table/subjects.ts";
import type { Weapon } from "../rules/combat/weapons.ts";
import { type Reach, spreadsFromUser } from "./areas.ts";
import { modelOf } from "./enlist.ts";
import { summonsOf } from "../rules/abilities/ability.ts";
import { aimOf } from "./sites.ts";

export const dialogLabel = (name: string) => `IRONTITHE.Dialog.${name}`;
export const blankChoice = (name: string) => ({ id: "", label: dialogLabel(name) });
export const namedChoice = (name: string) => ({ id: name, label: name });
export const weaponChoice = ({ id, name }: Weapon) => ({ id, label: name });

export const DV_CONTROL: Control = { name: "dv", label: dialogLabel("Dv"), kind: "number" };

/** An area that spreads from its user takes no notice of what the user has targeted. */
export function areaOf(
  user: Subject,
  reach: Reach,
  given: Fields,
  reachWith: (fields: Fields) => Reach = () => reach,
): Partial<Pick<RollForm, "given" | "gathers" | "aim">> {
  const { token } = user;
  if (spreadsFromUser(reach)) return token ? { given: { targets: [], ...given } } : {};
  const gathers = (Boolean(reach.area) && (reach.target ?? "self") !== "self") || summonsOf(reach).length > 0;
  const isInView = canvas.ready && token?.parent === canvas.scene;
  return { gathers, aim: gathers && isInView ? (fields) => aimOf(user, reachWith(fields)) : undefined };
}

/** A boost's toggle has its ability's id, and a modifier's id starts with its ability's. */
export function explainToggle(actor: Subject, id: string): string | undefined {
  const { granted, weapons } = modelOf(actor);
  const abilities = [...granted.map(({ ability }) => ability), ...weapons.flatMap(({ extras = [] }) => extras)];
  return abilities.find((ability) => `${id}.`.startsWith(`${ability.id}.`))?.text;
}

/** The whole price in AP, even where the one who acts cannot pay it. Nothing for a group, or outside an encounter. */
export function apPriceOf({ action }: ActionPreview): Text[] {
  if (action.actors.length > 1) return [];
  const participants = action.participants.map(fork);
  const { uuid, pools } = firstActor(participants);
  const left = pools.ap ?? 0;
  pools.ap = Number.MAX_SAFE_INTEGER;
  const paid = previewOverridden(action, participants).changes.filter(
    ({ who, key, kind }) => who === uuid && key === "ap" && kind === "cost",
  );
  const ap = paid.reduce((sum, { delta }) => sum - delta, 0);
  return ap > 0 ? [{ key: "IRONTITHE.Dialog.Cost", slots: { ap, left } }] : [];
}
