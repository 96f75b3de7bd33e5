// What a player can send to the executor from their own console.

/** Sends a job to the executor as this client, and gives the last word of its refusal, if any. */
export async function send(table, client, name, payload) {
  const heard = [];
  client.game.socket.on("system.irontithe", (message) => heard.push(message));
  client.game.socket.emit("system.irontithe", { type: "rollCall" });
  await table.settle();
  const { tab } = heard.find(({ type }) => type === "here");
  const id = client.foundry.utils.randomID();
  client.game.socket.emit("system.irontithe", { type: "request", id, to: tab, name, payload });
  await table.settle();
  return heard
    .find((message) => message.type === "reply" && message.id === id)
    .refusal?.key.split(".")
    .at(-1);
}

export const begin = (table, intent, more = {}) =>
  send(table, table.player1, "begin", { id: table.gm.foundry.utils.randomID(), intent, ...more });

/** Player 1's gift, from one actor to another. `id` is its card's. */
export const sendGift = (table, actor, { id = table.gm.foundry.utils.randomID(), ...options }) =>
  begin(
    table,
    { procedure: "irontithe.give", actors: [actor.uuid], options: { from: actor.uuid, ...options } },
    { id },
  );

export const MARKUP = `"'><img class="planted" onerror="planted()"><script class="planted">planted()</script>`;

/** Elements that the markup made, in the page or in a tooltip that would be read as HTML. */
export function plantedIn({ document }) {
  const tips = document.createElement("template");
  const tipped = [...document.querySelectorAll("[data-tooltip], [data-tooltip-html]")];
  tips.innerHTML = tipped.map(({ dataset }) => `${dataset.tooltip}${dataset.tooltipHtml}`).join("");
  return [document, tips.content].flatMap((root) =>
    [...root.querySelectorAll(".planted, [onerror]")].map((one) => one.parentElement?.outerHTML.slice(0, 300) ?? "tip"),
  );
}
