import type { ActionPreview } from "../../table/dialog/form.ts";
import { force } from "../../table/dialog/preview.ts";
import { fork } from "../../table/engine/state.ts";
import type { Text } from "../../table/engine/text.ts";
import { only } from "../actions/rule.ts";

/** The whole price in AP, even where the one who acts cannot pay it. Nothing for a group, or outside an encounter. */
export function priceOf({ action }: ActionPreview): Text[] {
  if (action.actors.length > 1) return [];
  const participants = action.participants.map(fork);
  const { uuid, pools } = only(participants);
  const left = pools.ap ?? 0;
  pools.ap = Number.MAX_SAFE_INTEGER;
  const paid = force(action, participants).changes.filter(
    ({ who, key, kind }) => who === uuid && key === "ap" && kind === "cost",
  );
  const ap = paid.reduce((sum, { delta }) => sum - delta, 0);
  return ap > 0 ? [{ key: "IRONTITHE.Dialog.Cost", slots: { ap, left } }] : [];
}
