import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { archer, openPlanner, squareOf, squaresBetween, wolf } from "./support.ts";

const lost = ({ actor }) => actor.system.wounds.max - actor.system.wounds.value;
const ability = (name, terms) => ({ type: "ability", name, abilities: [terms] });

eachGeneration("the foes' turn on a furnished map", (generation) => {
  it("is planned, accepted and undone with its door, its trap, its dark and its summons", async () => {
    const { fight, api, game, table, done } = await openPlanner(generation);
    const { document, ui } = table.gm;
    const [spikes] = await game.packs.get("irontithe.traps").getDocuments();
    const pit = {
      name: "Pit",
      shapes: [{ type: "rectangle", x: 700, y: 0, width: 100, height: 2000 }],
      behaviors: [{ type: "trap", system: { trap: spikes.uuid } }],
    };
    const eyes = ability("Eyes", { moment: "passive", darkvision: 60 });
    const howl = ability("Howl", {
      ap: "2",
      uses: 1,
      per: "encounter",
      results: [{ do: "summon", what: "Grey Wolf", value: "2" }],
    });
    const { scene, maud, foes } = await fight({
      maud: [2, 5],
      foes: [
        [wolf({ name: "Ghoul", items: [...wolf().items, eyes] }), 8, 5],
        [wolf({ name: "Master", items: [howl] }), 12, 9],
      ],
      walls: [
        [5, 0, 5, 5],
        [5, 5, 5, 6],
        [5, 6, 5, 20],
      ],
      regions: [pit],
    });
    // A gate of bars, which hides nobody.
    const gate = scene.walls.find(({ c }) => c[1] === 500);
    await done(
      scene.updateEmbeddedDocuments(
        "Wall",
        scene.walls.map(({ id }) => ({ _id: id, sight: 0, door: Number(id === gate.id) })),
      ),
    );
    await done(scene.update({ environment: { darknessLevel: 1 } }));
    const state = () => [
      gate.ds,
      squareOf(foes[0]),
      lost(maud),
      scene.tokens.size,
      scene.regions.contents[0].behaviors.contents[0].system.state,
    ];
    const before = [0, [8, 5], 0, 3, "armed"];

    await done(ui.combat.activate());
    document.querySelector("#combat [data-action=suggestTurn]").click();
    const plan = () => document.querySelector("#irontithe-plan")?.textContent.replace(/\s+/g, " ");
    await expect.poll(plan).toMatch(/Moves 15 ft.*Opens a door.*Moves 10 ft.*Bite ×2 on Maud.*Howl/);
    expect(state()).toEqual(before);

    const cards = game.messages.size;
    document.querySelector("#irontithe-plan [data-action=accept]").click();
    await expect.poll(() => scene.tokens.size).toBe(5);
    await table.settle();
    expect([gate.ds, squaresBetween(foes[0], maud), ...state().slice(2)]).toEqual([1, 1, 8, 5, "armed"]);
    const message = game.messages.contents[cards];
    await done(api.undo({ message }));
    await expect.poll(state).toEqual(before);

    await done(gate.update({ ds: 2 }));
    await done(api.playTurn({ actors: [foes[0]] }));
    expect([gate.ds, lost(maud)]).toEqual([2, 0]);
  });

  it("leaves a door as someone has set it since, and opens it again in a later turn", async () => {
    const { fight, api, done } = await openPlanner(generation);
    const walls = [
      [5, 0, 5, 5],
      [5, 5, 5, 6],
      [5, 6, 5, 20],
    ];
    const { scene, maud, foe, play, combat } = await fight({ maud: [2, 5], foes: [[wolf(), 8, 5]], walls });
    const gate = scene.walls.find(({ c }) => c[1] === 500);
    await done(gate.update({ sight: 0, door: 1 }));
    const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
    await play({ target: maud });
    expect(gate.ds).toBe(OPEN);
    await done(gate.update({ ds: CLOSED }));
    await done(foe.actor.modifyTokenAttribute("wounds", -1, true, true));
    expect(gate.ds).toBe(CLOSED);

    await done(combat.nextTurn());
    await done(foe.move({ x: 800, y: 500, action: "displace" }));
    await done(combat.nextTurn());
    const message = await play({ target: maud });
    expect(gate.ds).toBe(OPEN);
    await done(gate.update({ ds: LOCKED }));
    await done(api.undo({ message }));
    expect([gate.ds, squareOf(foe)]).toEqual([LOCKED, [8, 5]]);
  });

  it("finds the traps and the mud on the ground though the first to act is aloft", async () => {
    const { fight, game, done } = await openPlanner(generation);
    const [spikes] = await game.packs.get("irontithe.traps").getDocuments();
    const square = (x, y, height) => [{ type: "rectangle", x, y, width: 100, height }];
    const regions = [
      {
        name: "Pit",
        shapes: square(500, 400, 300),
        behaviors: [{ type: "trap", system: { trap: spikes.uuid, catches: "everyone" } }],
      },
      {
        name: "Mud",
        shapes: square(500, 1000, 1000),
        elevation: { top: 5 },
        behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 5 } } }],
      },
    ];
    const { scene, foes, play } = await fight({
      maud: [2, 5],
      isolde: [2, 15],
      foes: [
        [wolf({ name: "Bat", traits: ["flying"], ap: 0 }), 20, 2],
        [wolf(), 7, 5],
        [wolf({ ap: 0 }), 6, 15],
      ],
      regions,
    });
    await done(foes[0].move({ elevation: 20, action: "displace" }));
    await play();
    const pit = scene.regions.getName("Pit").behaviors.contents[0];
    // The mud's one square costs 25 of its 30 ft.
    expect([pit.system.state, lost(foes[1]), squareOf(foes[2])[0]]).toEqual(["armed", 0, 4]);
  });

  it("goes round a zone, or else feels it once on its own card before it can attack", async () => {
    const { fight, api, game, done } = await openPlanner(generation);
    const fire = { target: "chosen", range: 60, area: 5, zone: true, until: "encounter", damage: "20" };
    const cross = async (wounds, walls) => {
      const { maud, foe, play, combat } = await fight({ maud: [2, 5], foes: [[wolf({ wounds }), 7, 5]], walls });
      await done(
        maud.actor.createEmbeddedDocuments("Item", [{ name: "Fire", type: "ability", system: { abilities: [fire] } }]),
      );
      await done(combat.nextTurn());
      await done(api.act({ actor: maud, action: "Fire", around: { x: 550, y: 550 } }));
      await done(combat.nextTurn());
      const cards = game.messages.size;
      const message = await play();
      const seen = [lost(foe), lost(maud), game.messages.size - cards];
      await done(api.undo({ message }));
      expect([lost(foe), lost(maud), squareOf(foe)]).toEqual([0, 0, [7, 5]]);
      return seen;
    };
    const passage = [
      [0, 5, 30, 5],
      [0, 6, 30, 6],
    ];
    expect([await cross(30, []), await cross(30, passage), await cross(20, passage)]).toEqual([
      [0, 8, 1],
      [20, 8, 1],
      [20, 0, 1],
    ]);
  });

  it("gives a shot into the dark the same Concealment in the plan, on its card and by hand", async () => {
    const { fight, api, table, done } = await openPlanner(generation);
    const { document, ui } = table.gm;
    const { scene, maud, foe, play } = await fight({ maud: [2, 5], foes: [[archer({ ap: 1 }), 12, 5]] });
    const isConcealed = async (card) => {
      const { textContent } = document.querySelector(`#chat [data-message-id="${card.id}"]`);
      await done(api.undo({ message: card }));
      return textContent.includes("Target is concealed");
    };
    const both = async () => [
      await isConcealed(await play({ target: maud })),
      await isConcealed(await done(api.attack({ actor: foe, weapon: "Bow", targets: [maud] }))),
    ];
    await done(ui.combat.activate());
    document.querySelector("#combat [data-action=suggestTurn]").click();
    const plan = () => document.querySelector("#irontithe-plan")?.textContent ?? "";
    const chance = () => Number(/(\d+)%/.exec(plan())?.[1]);
    await expect.poll(chance).toBeGreaterThan(0);
    const lit = chance();

    await done(scene.update({ environment: { darknessLevel: 1 } }));
    await expect.poll(plan).toContain("Knows of no foe");
    const select = document.querySelector("#irontithe-plan select");
    select.value = maud.actor.uuid;
    select.dispatchEvent(new table.gm.Event("change", { bubbles: true }));
    await expect.poll(chance).toBe(Math.round(lit ** 2 / 100));
    expect(await both()).toEqual([true, true]);
    // Foundry animates the prepared level, and leaves it halfway on a client that looks at another scene.
    scene.environment.darknessLevel = 0;
    expect(await both()).toEqual([true, true]);

    await done(scene.createEmbeddedDocuments("AmbientLight", [{ x: 250, y: 450, config: { dim: 10 } }]));
    document.querySelector("#combat [data-action=suggestTurn]").click();
    await expect.poll(chance).toBe(lit);
    expect(await both()).toEqual([false, false]);
  });
});
