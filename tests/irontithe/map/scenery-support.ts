import { ISOLDE, MAUD, seat } from "../../support/skirmish.ts";
import { openFight } from "../combat/support.ts";

const spell = (name, more) => ({ type: "spell", name, discipline: "Wizardry", tn: 2, ap: 1, range: 60, ...more });
const SPELLS = [
  spell("Blast", { area: 10, damage: "9" }),
  spell("Fan", { range: 0, area: 30, shape: "cone", damage: "9" }),
  spell("Ray", { range: 0, area: 30, shape: "line", damage: "9" }),
  spell("Embers", { area: 5, zone: true, turns: 2, damage: "9" }),
  spell("Fog", { area: 5, zone: true, sustained: true, upkeep: 1, modifiers: [{ stat: "defense", value: "-2" }] }),
  spell("Call", { range: 30, sustained: true, upkeep: 1, results: [{ do: "summon", what: "Grey Wolf", value: "2" }] }),
  spell("Chill", { area: 5, sustained: true, upkeep: 1, modifiers: [{ stat: "toHit", value: "-1" }] }),
  spell("Owl", { target: "self", darkvision: 60, turns: 1 }),
];
const BANNER = {
  ...{ type: "gear", name: "Banner", equipped: true },
  abilities: [{ moment: "aura", target: "allies", area: 10, modifiers: [{ stat: "toHit", value: "1" }], turns: 1 }],
};

/** The skirmish in the party's turn. Isolde, at 10, 2, has a spell of each form. Maud, at 4, 2, has a torch and an aura. */
export async function openScenery(generation, users = ["gm", "player2"]) {
  const maud = { items: [...MAUD.items, "Torch", BANNER] };
  const fight = await openFight({
    generation,
    users,
    maud,
    isolde: { skills: { Wizardry: ISOLDE.skills.Wizardry }, items: SPELLS },
  });
  const { table, gm } = fight;
  const scene = gm.game.scenes.active;
  const done = async (work) => {
    for (const user of users) table[user].CONFIG.Dice.randomUniform = () => 0.35;
    const result = await work();
    await table.settle();
    return result;
  };
  const cast = (name, x, y, client = gm) =>
    done(() => {
      const { api, isolde } = seat(client);
      return api.cast({ actor: isolde, spell: name, around: x && { x: x * 100 + 50, y: y * 100 + 50 } });
    });
  const walk = (token, x, y, action = "walk") => done(() => token.move({ x: x * 100, y: y * 100, action }));
  const undo = (message) => done(() => fight.api.undo({ message: gm.game.messages.get(message.id) }));
  const next = () => done(() => gm.game.combat.nextTurn());
  /** Brings a creature of the bestiary into the world, where players have this permission on it. */
  const admit = async (name, level = gm.CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER) => {
    const [entry] = await gm.game.packs.get("irontithe.bestiary").getDocuments({ name });
    return done(() => gm.Actor.create({ ...gm.game.actors.fromCompendium(entry), ownership: { default: level } }));
  };
  return { ...fight, admit, scene, done, cast, walk, undo, next };
}
