// What users meet in a fight that is played from the action bar.
import { ensure, repeat, timing } from "../figures.ts";
import { atTable } from "../table.ts";
import { stageBattle, stageVeteran } from "../worlds.ts";

const RUNS = 11;

const select = async (name) => {
  const shown = bench.until(() => document.querySelector(".action-bar h2")?.textContent === name);
  game.scenes.active.tokens.getName(name).object.control({ releaseOthers: true });
  await shown;
};

const refill = async () => void (await bench.actor("Maud").update({ "system.ap.value": 3 }));

/** From the end of the pause in which the bar gathers a burst of changes, which is the last such timer before it is drawn. */
async function redrawAfter(pool) {
  const maud = bench.actor("Maud");
  const left = pool === "ap" ? 0 : maud.system.wounds.value - 1;
  const { setTimeout: wait } = window;
  let began;
  window.setTimeout = (work, ms) => wait(ms === 20 ? () => ((began = bench.now()), work()) : work, ms);
  const drawn = bench.until(() =>
    pool === "ap"
      ? document.querySelector(".action-bar .pinned .barred")
      : document.querySelector(".action-bar .meter").textContent.includes(` ${left}/`),
  );
  await maud.update({ [`system.${pool}.value`]: left });
  const ended = await drawn;
  window.setTimeout = wait;
  return ended - began;
}

async function openDialog(name) {
  const opened = bench.until(() => document.querySelector(".roll-dialog [type=submit]"));
  bench.click([...document.querySelectorAll(".action-bar .use")].find((one) => one.textContent.includes(name)));
  await opened;
}

async function roll() {
  const card = bench.nextCard();
  document.querySelector(".roll-dialog [type=submit]").click();
  await card;
}

const veteran = () =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    await gm.run(stageVeteran);
    await gm.run(async () => {
      const [maud, ogre] = game.scenes.active.tokens;
      await bench.api.startEncounter({ party: [maud], adversaries: [ogre], surprise: { party: "undetected" } });
    });
    const player = await seat("player1");
    const first = await player.time(select, "Maud");
    await player.run(() => void bench.target("Ogre"));
    const redraws = await repeat(RUNS, async () => {
      await player.rest();
      return { wall: await player.run(redrawAfter, "wounds") };
    });
    const dimmings = await repeat(RUNS, async () => {
      await player.rest();
      const wall = await player.run(redrawAfter, "ap");
      await player.run(refill);
      await player.page.waitForFunction(() => !document.querySelector(".action-bar .pinned .barred"));
      return { wall };
    });
    const clicks = await repeat(RUNS, async () => {
      const pair = [await player.time(openDialog, "Longsword"), await player.time(roll)];
      await gm.run(refill);
      return pair;
    });
    const nth = (place) => clicks.map((pair) => pair[place]);
    return [
      timing("A veteran's bar: first shown", [first]),
      timing("Redraw of its numbers after damage", redraws, 8),
      timing("Redraw until its actions are dimmed, after the last AP", dimmings, 8),
      timing("Plain click to the open dialog", nth(0)),
      timing("Roll in the dialog to the card", nth(1)),
    ];
  });

async function stageCaster() {
  const blast = {
    type: "spell",
    name: "Blast",
    discipline: "Wizardry",
    tn: 5,
    ap: 1,
    range: 120,
    area: 10,
    damage: "1",
  };
  const caster = { type: "character", name: "Odo", bloodline: "Human", skills: { Wizardry: 4 }, items: [blast] };
  const token = await (await bench.api.importActor(caster)).getTokenDocument({ x: 1400, y: 600 });
  await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  await game.combat.delete();
  CONFIG.Dice.randomUniform = () => 0.25;
}

async function castArea() {
  const card = await bench.api.cast({ actor: bench.actor("Odo"), spell: "Blast", around: { x: 1450, y: 50 } });
  bench.caught = card.system.targets.length;
}

async function attackTogether() {
  const actors = game.scenes.active.tokens.filter(({ actor }) => actor.type === "creature").slice(0, 8);
  await bench.api.groupAttack({ actors, targets: [bench.actor("Hero 1")], override: true });
}

async function rollInitiative() {
  const of = (type) => game.scenes.active.tokens.filter(({ actor }) => actor.type === type);
  const faces = [0.15, 0.85];
  CONFIG.Dice.randomUniform = () => faces.shift() ?? 0.85;
  await bench.api.startEncounter({ party: of("character"), adversaries: of("creature") });
}

const crowd = () =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    await gm.run(stageBattle, { size: 20, bleeding: false });
    await gm.run(stageCaster);
    const areas = await gm.sample(5, castArea);
    const caught = await gm.run(() => bench.caught);
    ensure(caught > 2, "the spell to catch several foes");
    await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.65));
    const groups = await gm.sample(5, attackTogether, async () => {
      await bench.actor("Hero 1").update({ "system.wounds.value": null });
    });
    const starts = await gm.sample(5, rollInitiative, async () => void (await game.combat.delete()));
    return [
      timing(`An area spell on ${caught} foes`, areas),
      timing("A group attack by 8 foes", groups),
      timing("Initiative for 21 combatants", starts),
    ];
  });

export const bar = async () => [...(await veteran()), ...(await crowd())];
