import { actorsWhere } from "../../../table/synthetic.ts";
import { warnIfRefused } from "../../../table/i18n.ts";
import { isExecutor, onExecutorChange } from "../../../table/relay/election.ts";
import { defineJob, enqueue } from "../../../table/relay/jobs.ts";
import { actorAt } from "../../../table/subjects.ts";
import { SYSTEM } from "../../../table/system.ts";
import { CharacterSheet, CreatureSheet } from "./sheets.ts";

/** An item that is dragged from a sheet onto a token is handed to that token's actor. */
function dropOnToken({ type, uuid = "", x, y }: { type?: string; uuid?: string; x: number; y: number }): boolean {
  const [holder = "", id = ""] = uuid.split(".Item.");
  const item = type === "Item" ? actorAt(holder)?.items.get(id) : undefined;
  const receiver = canvas.tokens?.placeables.findLast(
    (token) => token.visible && x >= token.x && x < token.x + token.w && y >= token.y && y < token.y + token.h,
  )?.actor;
  if (!item || !receiver || receiver === item.actor) return true;
  void warnIfRefused(async () => (await import("./drops.ts")).receive(receiver, item));
  return false;
}

const giftsOf = (actor: Actor.Implementation) =>
  [actor, ...actor.items].filter((source) => foundry.utils.getProperty(source, `flags.${SYSTEM}.giving`));

/** A new executor finishes the gifts that the last one left half made. */
function resumeGifts(): void {
  if (!isExecutor()) return;
  for (const source of actorsWhere((actor) => giftsOf(actor).length > 0, /"giving":\{/).flatMap(giftsOf)) {
    void warnIfRefused(() => enqueue(async () => (await import("../../actions/loot.ts")).finishGiving(source)));
  }
}

export function registerActorSheets(): void {
  onExecutorChange(resumeGifts);
  defineJob(`${SYSTEM}.give`, async (...args) => (await import("../../actions/loot.ts")).transfer(...args));
  Hooks.once("init", () => {
    for (const [type, sheet] of Object.entries({ character: CharacterSheet, creature: CreatureSheet })) {
      const options = { types: [type], makeDefault: true, label: `IRONTITHE.Sheet.Label.${type}` };
      foundry.documents.collections.Actors.registerSheet(SYSTEM, sheet, options);
    }
  });
  Hooks.on("dropCanvasData", (_canvas, data) => dropOnToken(data));
}
