// A fight in the foes' first turn, with everyone on the square that a test names.
import { ISOLDE, MAUD } from "../../support/skirmish.ts";
import { openTable, userIdOf } from "../../support/table.ts";

const attack = (name, more) => ({
  type: "ability",
  name,
  abilities: [{ test: "attack", target: "chosen", ap: "1", bonus: "2", damage: "4", ...more }],
});
const creature = (name, items, more) => ({ type: "creature", name, defense: 8, wounds: 30, ap: 2, items, ...more });

/** Each has 2 AP and 30 ft, and deals 4 on a hit. */
export const wolf = (more) => creature("Wolf", [attack("Bite")], more);
export const archer = (more) => creature("Archer", [attack("Bow", { range: 60 })], more);
export const caster = (terms) =>
  creature("Warlock", [{ type: "spell", name: "Blast", discipline: "Wizardry", tn: 2, ap: 2, damage: "4", ...terms }]);

export const squareOf = ({ _source: { x, y } }) => [x / 100, y / 100];
export const squaresBetween = (a, b) => Math.max(...squareOf(a).map((at, axis) => Math.abs(at - squareOf(b)[axis])));

/** One table for many fights. Maud is player1's and Isolde, who can Dodge, player2's. */
export async function openPlanner(generation, users = ["gm"]) {
  const table = await openTable({ generation, users });
  const { game, Scene, CONFIG } = table.gm;
  const { api } = game.system;
  const done = async (work) => {
    const result = await work;
    await table.settle();
    return result;
  };

  /** Every die shows 7. Isolde is left out unless she has a square. */
  async function fight({ maud, isolde, foes, walls = [], regions = [] }) {
    for (const combat of game.combats.contents) await done(combat.delete());
    const scene = await Scene.create({ name: "Moor", active: true, width: 3000, height: 2000, padding: 0 });
    await scene.createEmbeddedDocuments(
      "Wall",
      walls.map((c) => ({ c: c.map((at) => at * 100) })),
    );
    await scene.createEmbeddedDocuments("Region", regions);
    const made = new Map();
    const place = async ([block, x, y], owner) => {
      const actor = made.get(block) ?? (await api.importActor(block));
      made.set(block, actor);
      if (owner) await actor.update({ ownership: { [userIdOf(owner)]: 3 } });
      const source = (await actor.getTokenDocument({ x: x * 100, y: y * 100 })).toObject();
      return (await scene.createEmbeddedDocuments("Token", [source]))[0];
    };
    const party = [await place([MAUD, ...maud], "player1")];
    if (isolde) party.push(await place([ISOLDE, ...isolde], "player2"));
    const adversaries = [];
    for (const foe of foes) adversaries.push(await place(foe));
    await table.settle();
    const dice = table.dice([1, 10]);
    const combat = await done(api.startEncounter({ party, adversaries }));
    dice.done();
    for (const user of users) table[user].CONFIG.Dice.randomUniform = () => 0.35;
    const play = (more) => done(api.playTurn({ actors: adversaries, ...more }));
    return { scene, combat, maud: party[0], isolde: party[1], foes: adversaries, foe: adversaries[0], play };
  }
  return { table, api, game, CONFIG, done, fight };
}
