// Watches for anything that has a zone, a summons, a light or an aura. Most of their code loads only once there is one.
import { warnIfRefused } from "../../table/i18n.ts";
import { isExecutor, onExecutorChange } from "../../table/relay/election.ts";
import { enqueue } from "../../table/relay/jobs.ts";
import { builtActors } from "../../table/synthetic.ts";
import { SYSTEM } from "../../table/system.ts";
import { definitionsReady } from "../models/definitions.ts";
import { preparedModelOf } from "../models/fighter-model.ts";
import { lendGlows } from "../tokens/glow.ts";

const CHANGES = [
  ...(["canvasReady", "updateWorldTime", "createSetting", "updateSetting", "updateActor", "updateToken"] as const),
  ...(["createItem", "updateItem", "deleteItem", "createScene", "deleteScene", "updateWall"] as const),
];

const noHappenings = () => ({ deleted: new Set<unknown>(), copies: new Set<unknown>() });

let happenings = noHappenings();
let [draws, keeps, due] = [false, false, false];

async function catchUp(): Promise<void> {
  await definitionsReady();
  const [happened, models] = [happenings, builtActors().flatMap((actor) => preparedModelOf(actor) ?? [])];
  [happenings, due] = [noHappenings(), false];
  const effects = models.flatMap(({ fighter }) => fighter.effects);
  const abilities = models.flatMap(({ granted }) => granted.map(({ ability }) => ability));
  draws ||= effects.some(({ placed }) => placed) || abilities.some(({ moment, area }) => moment === "aura" && area);
  keeps ||= effects.some((one) => one.link ?? one.sustains ?? one.placed ?? one.light);
  if (canvas.ready && canvas.scene) lendGlows(canvas.scene);
  if (draws) (await import("./scenery.ts")).drawScenery();
  if (keeps && isExecutor()) await enqueue(async () => (await import("./upkeep.ts")).keepUp(happened));
}

/** A burst of changes is caught up with once. */
function changed(): void {
  if (due || !(game.ready as boolean)) return;
  due = true;
  void warnIfRefused(catchUp);
}

function deleted(document: object, options: object): void {
  const { getProperty } = foundry.utils;
  const holder = document instanceof TokenDocument ? (document.baseActor ?? {}) : document;
  if (!getProperty(options, `${SYSTEM}.upkeep`))
    happenings.deleted.add(getProperty(holder, `flags.${SYSTEM}.placed.tie`));
  changed();
}

function created(document: Actor.Implementation | TokenDocument.Implementation): void {
  if (!(document instanceof TokenDocument)) happenings.copies.add(document);
  else if (!document.actorLink && isExecutor()) happenings.copies.add(document.actor);
  changed();
}

export function registerScenery(): void {
  for (const hook of CHANGES) Hooks.on(hook, changed);
  for (const hook of ["deleteActor", "deleteToken", "deleteRegion"] as const) Hooks.on(hook, deleted);
  for (const hook of ["createActor", "createToken"] as const) Hooks.on(hook, created);
  Hooks.once("ready", changed);
  onExecutorChange(changed);
}
