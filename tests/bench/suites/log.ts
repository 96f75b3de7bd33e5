// What cards cost to store and to send.
import { largestTurnCard, mixedCards, mobAttack, settledAttack, stageMob } from "../cards.ts";
import { ensure, repeat, timing } from "../figures.ts";
import { atTable } from "../table.ts";
import { stageBattle, stageVeteran } from "../worlds.ts";

const CAMPAIGN = 6000;
const ROUND_TRIP = 300;
const SWORD = '.actor-sheet [data-kind="attack"]:has(img[src*="sword"]) [data-action="use"]';

const kilobytes = (name, bytes, most) => ({ name, value: bytes / 1000, unit: "kB", most });

/** The bytes that reach a client's socket during some work. */
async function received(client, work) {
  let bytes = 0;
  const count = ({ response }) => (bytes += response.payloadData.length);
  await client.devtools.send("Network.enable");
  client.devtools.on("Network.webSocketFrameReceived", count);
  await work();
  await client.rest();
  client.devtools.off("Network.webSocketFrameReceived", count);
  ensure(bytes > 0, "to see the socket's traffic");
  return bytes;
}

async function requestsForTurn() {
  const { send } = WebSocket.prototype;
  let requests = 0;
  WebSocket.prototype.send = function (text) {
    requests += Number(text.includes('"writes"'));
    send.call(this, text);
  };
  await game.combat.nextTurn();
  WebSocket.prototype.send = send;
  return requests;
}

/** All of a round trip is spent on the way up, which adds up to the same. */
function delaySocket(delay) {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    setTimeout(() => send.call(this, text), delay);
  };
}

async function clickToDamage(row) {
  const wounded = new Promise((resolve) =>
    Hooks.on("updateActor", ({ name }) => name === "Ogre" && resolve(bench.now())),
  );
  const clicked = bench.click(document.querySelector(row), { shiftKey: true });
  const wall = (await wounded) - clicked;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return { wall };
}

const veteran = async (seat) => {
  const gm = await seat("gm");
  await gm.run(stageVeteran);
  const size = await gm.run(settledAttack);
  const player = await seat("player1");
  await player.run(async () => {
    bench.target("Ogre");
    await bench.actor("Maud").sheet.render({ force: true });
  });
  for (const client of [gm, player]) await client.run(delaySocket, ROUND_TRIP);
  const clicks = await repeat(5, () => player.run(clickToDamage, SWORD));
  return [
    kilobytes("A veteran's attack, settled", size, 2.5),
    timing(`Click to applied damage at a ${ROUND_TRIP} ms round trip`, clicks, 750),
  ];
};

const battle = async (seat) => {
  const gm = await seat("gm");
  await gm.run(stageBattle, { size: 40, bleeding: false });
  const largest = await gm.run(largestTurnCard);
  const requests = Math.max(...(await repeat(2, () => gm.run(requestsForTurn))));
  return [
    kilobytes("Any card of a 40-combatant encounter with one creature Bleeding, live", largest, 8),
    { name: "The GM's requests for a change of turn among 40", value: requests },
  ];
};

const campaign = async (seat) => {
  const gm = await seat("gm");
  await gm.run(stageBattle, { size: 10, bleeding: false });
  const sizes = await gm.run(mixedCards);
  const mean = sizes.reduce((sum, size) => sum + size) / sizes.length;
  return [{ name: "Joining a campaign of 6,000 mixed cards", value: (mean * CAMPAIGN) / 1e6, unit: "MB", most: 15 }];
};

const mob = async (seat) => {
  const gm = await seat("gm");
  await gm.run(stageMob);
  const player = await seat("player1");
  const sent = (size) =>
    received(player, async () => ensure((await gm.run(mobAttack, size)) === size, "every blow to ask"));
  const [few, many] = [await sent(4), await sent(16)];
  return [
    kilobytes("Sent to each client for a group attack with reactions, by 16", many, 150),
    // Four times, and a tenth for rounding.
    { name: "The same, from 4 attackers to 16", value: many / few, unit: "×", most: 4.4 },
  ];
};

export async function log() {
  const figures = [];
  for (const measure of [veteran, campaign, battle, mob]) figures.push(...(await atTable(measure)));
  return figures;
}
