import { canvas } from "./canvas/canvas.ts";
import { documents, Hooks, track, ui, type ClientDocument } from "./host.ts";

/** Foundry redraws a directory for an update only if it changes one of these, its `renderUpdateKeys`. */
const RENDER_UPDATE_KEYS = /^(==)?(name|img|ownership|sort|folder|background|thumb)$/;

function onWrites(documentNames: string[], listener: (document: ClientDocument, ...rest: unknown[]) => unknown) {
  for (const name of documentNames)
    for (const action of ["create", "update", "delete"]) Hooks.on(action + name, listener);
}

/** Runs a redraw once for a whole batch of writes. */
function batched(redraw: () => unknown) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    void track(
      Promise.resolve().then(() => {
        waiting = false;
        return redraw();
      }),
    );
  };
}

const actorOf = (document: ClientDocument | null): ClientDocument | null =>
  !document || document instanceof documents.Actor ? document : actorOf(document.parent);

function refreshTokens(document: ClientDocument) {
  const actor = actorOf(document);
  for (const token of canvas.tokens.placeables) {
    const shown = actor?.parent ? token.document === actor.parent : token.document.actorId === actor?.id;
    if (shown) token.refresh();
  }
}

/** Keeps the canvas, the tracker, the directories and the hotbar in step with the documents. */
export function followDocuments() {
  const tracker = batched(() => ui.combat.render());
  const map = batched(() => {
    canvas._drawMap();
  });
  const hud = batched(() => canvas.tokens.hud.render());
  onWrites(["Combatant"], tracker);
  for (const hook of ["createCombat", "deleteCombat"]) Hooks.on(hook, tracker);
  Hooks.on("updateCombat", ({ id }: ClientDocument, changes: object) => {
    void ui.combat.render({ renderContext: "updateCombat", renderData: [{ ...changes, _id: id }] });
  });
  onWrites(["Actor", "Item", "ActiveEffect"], refreshTokens);
  onWrites(["Actor", "ActiveEffect", "Token", "Combat", "Combatant"], hud);
  onWrites(
    ["Macro", "User"],
    batched(() => ui.hotbar.render()),
  );
  Hooks.on("targetToken", hud);
  Hooks.on("canvasReady", tracker);

  // Foundry is not known to redraw the tracker for an actor's own data, so a system must ask for that itself.
  onWrites(["ActiveEffect"], tracker);

  onWrites(["Token"], (document, changes) => {
    if (!(document instanceof documents.TokenDocument) || document.parent !== canvas.scene) return;
    const token = canvas.tokens.add(document);
    if (Object.hasOwn(changes as object, "light")) token.initializeSources();
    else token.refresh();
    if (!document.rendered) canvas.tokens.remove(token);
    else if (!token.visible) {
      token.release();
      if (token.isTargeted) token.setTarget(false, { releaseOthers: false });
    }
  });
  Hooks.on("updateScene", (scene: documents.Scene, changes: object) => {
    if (scene !== canvas.scene) return;
    if (["tokens", "levels", "grid"].some((key) => key in changes)) canvas.draw(scene);
    else if (["width", "height", "padding", "background", "backgroundColor"].some((key) => key in changes))
      canvas.drawGround();
    else map();
  });
  onWrites(["Wall", "AmbientLight", "Note", "Region", "JournalEntry"], map);
  onWrites(["Level"], ({ parent }) => {
    if (parent === canvas.scene) canvas.draw(canvas.scene);
  });

  for (const directory of [ui.actors, ui.items, ui.journal, ui.tables, ui.macros, ui.scenes]) {
    const redraw = batched(() => directory.render());
    onWrites([directory.documentName, "Folder"], (document, ...rest) => {
      const { render } = rest.at(-2) as { render?: boolean };
      const changes = document.documentName === "Folder" ? undefined : (rest.at(-3) as object | undefined);
      const isListed = !changes || Object.keys(changes).some((key) => RENDER_UPDATE_KEYS.test(key));
      if (!document.parent && !document.pack && render !== false && isListed) redraw();
    });
  }
}
