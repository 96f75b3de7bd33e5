// The system's files, packs and actors, as this Foundry has loaded them.
import { actorModelOf } from "../../actor-model.ts";
import { isActor } from "../../subjects.ts";
import { iconPath, SYSTEM } from "../../system.ts";
import { present, requireLayout, same } from "../check.ts";
import { countUnprepared } from "../faults.ts";
import { type Checks, ownPacks } from "../stage.ts";

/** Modules' sub-types have a dot in their name. */
export const ownTypes = (documentName: "Actor" | "Item"): string[] =>
  game.documentTypes[documentName].filter((type) => type !== "base" && !type.includes("."));

function isPrepared(actor: Actor.Implementation): void {
  same(`${actor.type}.prepared`, actorModelOf(actor)?.prepared, true);
  present(`${actor.type}.getRollData()`, actor.getRollData());
}

export const INSTALLATION_CHECKS: Checks = {
  async art() {
    same("icons/", (await fetch(iconPath("hooded-figure"))).ok, true);
  },

  styles() {
    requireLayout();
    const probe = document.body.appendChild(Object.assign(document.createElement("div"), { className: SYSTEM }));
    const colour = getComputedStyle(probe).getPropertyValue("--blood");
    probe.remove();
    present("--blood", colour);
  },

  async packs() {
    const packs = ownPacks();
    same("game.packs", packs.length, [...game.system.packs].length);
    const load = async (pack: (typeof packs)[number]) => {
      const { size } = await pack.getIndex();
      same(pack.collection, (await pack.getDocuments()).length, present(pack.collection, size));
    };
    await Promise.all(packs.map(load));
  },

  async packActors() {
    for (const pack of ownPacks().filter(({ documentName }) => documentName === "Actor")) {
      const documents: object[] = await pack.getDocuments();
      documents.filter(isActor).forEach(isPrepared);
    }
  },

  async newActors(stage) {
    for (const type of ownTypes("Actor")) {
      const actor = await stage.actor({ type });
      for (const one of [actor, actor.clone(), (await stage.place(actor)).actor]) isPrepared(one);
    }
  },

  worldActors() {
    same("unprepared", countUnprepared(), 0);
  },
};
