import { seat } from "../../support/skirmish.ts";

export const SHIFT = "ShiftLeft";

export function target(client, ...tokens) {
  client.canvas.tokens.setTargets(tokens.map(({ id }) => id));
}

export function press(client, type, code) {
  client.document.body.dispatchEvent(new client.KeyboardEvent(type, { code, bubbles: true }));
}

/** The open roll dialog of one client, worked as a user would. */
export function dialogOf(client) {
  const element = client.document.querySelector(".roll-dialog");
  if (!element) return undefined;
  const find = (selector) => element.querySelector(selector);
  const words = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const texts = (selector) => [...element.querySelectorAll(selector)].map(words);
  const after = async (deed) => {
    deed();
    await client.table.settle();
  };
  return {
    element,
    find,
    texts,
    shown: () => [...element.querySelectorAll("[data-control]:not([hidden])")].map(({ dataset }) => dataset.control),
    click: (selector) => after(() => find(selector).click()),
    tick: (label) =>
      after(() => [...element.querySelectorAll("label")].find((one) => words(one).startsWith(label)).click()),
    type: (name, value) =>
      after(() => {
        const input = find(`[name="${name}"]`);
        input.focus();
        input.value = value;
        input.dispatchEvent(new client.Event("input", { bubbles: true }));
      }),
    key: (key, selector = "[name=bonus]") =>
      after(() => find(selector).dispatchEvent(new client.KeyboardEvent("keydown", { key, bubbles: true }))),
    roll: () => after(() => find("[type=submit]").click()),
  };
}

/** Clicks something, with any keys held, and gives the dialog if one opens. */
export async function click(client, kind, fields, ...keys) {
  for (const key of keys) press(client, "keydown", key);
  void seat(client).api.prompt({ kind, ...fields });
  for (const key of keys) press(client, "keyup", key);
  await client.table.settle();
  return dialogOf(client);
}

export const lastCard = (client) => client.game.messages.contents.at(-1);
export const warnings = (client) =>
  [...client.document.querySelectorAll(".notification")].map((one) => one.textContent);

/** Puts a listed action on the hotbar, and tries it there through its dialog and then as a quick roll. */
export async function insist(client, { actor, use, name, targets }) {
  const { game, Hooks, ui, table } = client;
  const ruleset = actor.system.ruleset;
  target(client, ...targets.flatMap((one) => (one.actor ? one : one.getActiveTokens(false, true))));
  Hooks.call("hotbarDrop", ui.hotbar, { irontithe: { ...use, name, img: "", ruleset, actor: actor.uuid } }, 1);
  await table.settle();
  const macro = game.macros.get(game.user.hotbar[1]);
  if (macro?.name !== name) throw new Error(`${name} made no macro.`);
  for (const keys of [[], [SHIFT]]) {
    for (const key of keys) press(client, "keydown", key);
    void macro.execute();
    for (const key of keys) press(client, "keyup", key);
    await table.settle();
    await dialogOf(client)?.roll();
    await dialogOf(client)?.click("[data-action=cancel]");
  }
}
