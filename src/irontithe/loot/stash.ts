// The party's shared stash, which is made when it is first wanted.
import { Refusal } from "../../table/engine/text.ts";
import { localize } from "../../table/i18n.ts";
import { request } from "../../table/relay/jobs.ts";
import { findStash } from "../actions/loot.ts";

/** The executor's job, which any player may ask for, so that two who want it at once get one. */
export async function makeStash(): Promise<void> {
  if (findStash() || !game.user.isGM) return;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { type: "container", name: localize("IRONTITHE.Loot.Stash"), system: { kind: "stash" }, ownership };
  await Actor.create(data as Actor.CreateData);
}

export async function theStash(): Promise<Actor.Implementation> {
  if (!findStash()) await request("loot.stash", {});
  const stash = findStash();
  if (!stash) throw new Refusal("IRONTITHE.Refusal.NeedsGm");
  return stash;
}
