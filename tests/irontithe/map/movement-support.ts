// The skirmish, with what the tests of movement do to its map. Maud stands at 4, 2 and the first goblin at 5, 2.
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { begin } from "../combat/support.ts";

export const shove = (feet, more = {}) => ({
  type: "ability",
  name: feet < 0 ? "Haul" : "Shove",
  abilities: [{ target: "chosen", range: 60, results: [{ do: "push", value: String(feet) }], ...more }],
});

export const box = (x, y, width = 1, height = 1) => ({
  ...{ type: "rectangle", x: x * 100, y: y * 100 },
  ...{ width: width * 100, height: height * 100 },
});

export const squareOf = ({ _source: { x, y } }) => [x / 100, y / 100];

/** With `away`, the GM views another scene. */
export async function openMap({ items = [], skills, fight = true, away = true, ...options } = {}) {
  const maud = {
    items: ["Longsword", "Shortbow", "Arrows", ...items],
    proficiencies: ["Edged", "Shortbow"],
    ...(skills && { skills }),
  };
  const table = await openSkirmish({ users: ["gm", "player1"], maud, ...options });
  const { gm, settle } = table;
  const scene = gm.game.scenes.active;
  if (fight) await begin(table);
  if (away) await (await gm.Scene.create({ name: "Elsewhere" })).view();
  const seen = seat(gm);
  const [hero, friend] = ["Maud", "Isolde"].map((name) => scene.tokens.getName(name));
  const add = async (name, source) => (await scene.createEmbeddedDocuments(name, [source]))[0];
  /** Does something that must roll just these faces, and gives the cards that it posted. */
  const play = async (work, ...faces) => {
    const [dice, before] = [table.dice(faces), gm.game.messages.size];
    await work();
    await settle();
    dice.done();
    return gm.game.messages.contents.slice(before);
  };
  const waypoint = ([x, y], more) => ({ x: x * 100, y: y * 100, ...more });
  /** Maud's player moves her, and the GM anyone else. */
  const walk = (token, squares, ...faces) => {
    const client = token === hero ? (table.player1 ?? gm) : gm;
    const path = (Array.isArray(squares[0]) ? squares : [squares]).map((one) => waypoint(one, { checkpoint: true }));
    return play(() => client.fromUuidSync(token.uuid).move(path, { method: "dragging" }), ...faces);
  };
  return {
    ...{ table, gm, scene, hero, friend, add, play, walk, ...seen },
    put: (token, square) => play(() => token.move(waypoint(square, { action: "displace" }))),
    wall: (...squares) => add("Wall", { c: squares.map((one) => one * 100) }),
    undo: (message) => play(() => seen.api.undo({ message })),
    switchOff: (rule) => gm.game.settings.set("irontithe", "mapRules", { [rule]: false }),
    textOf: (card, client = gm) =>
      client.document.querySelector(`#chat [data-message-id="${card.id}"]`).textContent.replace(/\s+/g, " "),
  };
}
