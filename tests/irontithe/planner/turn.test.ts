import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { archer, caster, openPlanner, squareOf, squaresBetween, wolf } from "./support.ts";

const lost = ({ actor }) => actor.system.wounds.max - actor.system.wounds.value;
const apOf = ({ actor }) => actor.system.ap.value;

eachGeneration("playTurn", (generation) => {
  it("moves and attacks on one card, which one Undo takes back", async () => {
    const { fight, api, game, done } = await openPlanner(generation);
    const kind = wolf();
    const { maud, foes, play } = await fight({
      maud: [2, 5],
      foes: [
        [kind, 9, 5],
        [kind, 11, 5],
        [kind, 25, 5],
      ],
    });
    const before = game.messages.size;
    const card = await play();
    expect([game.messages.size - before, card.system.outcome]).toEqual([1, "success"]);
    // 30 ft and two bites; a Sprint and one bite; two Sprints and 60 ft.
    expect(foes.map((foe) => squaresBetween(foe, maud))).toEqual([1, 1, 11]);
    expect(squareOf(foes[0])).not.toEqual(squareOf(foes[1]));
    expect([lost(maud), foes.map(apOf)]).toEqual([12, [0, 0, 0]]);

    // Asked again, nobody has any movement left.
    const again = await play();
    expect([squaresBetween(foes[2], maud), lost(maud)]).toEqual([11, 12]);
    await expect(api.playTurn({})).rejects.toThrow(/has acted/);
    for (const message of [again, card]) await done(api.undo({ message }));
    expect([foes.map(squareOf), lost(maud), foes.map(apOf)]).toEqual([
      [
        [9, 5],
        [11, 5],
        [25, 5],
      ],
      0,
      [2, 2, 2],
    ]);
    await done(api.playTurn({}));
    expect(lost(maud)).toBe(12);
  });

  it("ticks those it has played as Done, until Undo or the GM unticks them", async () => {
    const { fight, api, table, done } = await openPlanner(generation);
    const { combat, foe, play } = await fight({ maud: [2, 5], isolde: [28, 18], foes: [[wolf(), 9, 5]] });
    const tick = () =>
      table.gm.document.querySelector(`#combat [data-combatant-id="${foe.combatant.id}"] [data-action=markDone]`);
    const isTicked = () => tick().getAttribute("aria-pressed") === "true";
    await done(table.gm.ui.combat.activate());
    expect([combat.started, isTicked()]).toEqual([true, false]);
    const message = await play();
    await expect.poll(isTicked).toBe(true);
    expect(table.gm.document.querySelector(`#chat [data-message-id="${message.id}"]`).textContent).not.toContain(
      "Isolde",
    );
    await done(api.undo({ message }));
    await expect.poll(isTicked).toBe(false);
    await play();
    await expect.poll(isTicked).toBe(true);
    tick().click();
    await expect.poll(isTicked).toBe(false);
  });

  it("waits for a player's reaction and free strike", async () => {
    const { fight, api, table, done } = await openPlanner(generation, ["gm", "player1", "player2"]);
    const { maud, isolde, foes, play } = await fight({
      maud: [2, 5],
      isolde: [12, 12],
      foes: [
        [wolf({ ap: 1 }), 16, 12],
        [archer({ ap: 1 }), 3, 5],
      ],
    });
    const message = await play();
    expect([message.system.outcome, squaresBetween(foes[0], isolde), lost(isolde)]).toEqual(["pending", 1, 0]);
    const answer = ({ game }, { actorId }, reaction) =>
      done(
        game.system.api.react({ message: game.messages.get(message.id), actor: game.actors.get(actorId), reaction }),
      );
    await answer(table.player2, isolde, "Pass");
    expect([message.system.outcome, squareOf(foes[1])]).toEqual(["pending", [3, 5]]);
    await answer(table.player1, maud, "Strike");
    // Her To-Hit of 10 meets its Disengage of 7, for 7 + 3.
    expect([message.system.outcome, lost(isolde), lost(maud), lost(foes[1])]).toEqual(["success", 3, 4, 10]);
    expect(squaresBetween(foes[1], maud)).toBeGreaterThanOrEqual(6);
    await expect(table.player1.game.system.api.playTurn({ actors: [] })).rejects.toThrow(/GM/);
    await done(api.undo({ message }));
    expect([foes.map(squareOf), lost(foes[1])]).toEqual([
      [
        [16, 12],
        [3, 5],
      ],
      0,
    ]);
  });

  it("chooses again when a target falls, and finishes off nobody unless told", async () => {
    const { fight, api, done } = await openPlanner(generation);
    const kind = wolf();
    const { maud, isolde, foes, combat } = await fight({
      maud: [5, 5],
      isolde: [5, 9],
      foes: [
        [kind, 6, 5],
        [kind, 7, 5],
      ],
    });
    await done(maud.actor.update({ "system.wounds.value": 5 }));
    const attacked = ({ system }) => [
      ...new Set(system.lines.filter(({ type }) => type === "verdict").map(({ who }) => who)),
    ];
    const first = await done(api.playTurn({ actors: foes, target: maud }));
    await done(api.react({ message: first, actor: isolde, reaction: "Pass" }));
    await done(api.react({ message: first, actor: isolde, reaction: "Pass" }));
    expect([maud.actor.system.wounds.value, lost(isolde), squaresBetween(foes[1], isolde)]).toEqual([0, 6, 1]);
    await done(combat.nextTurn());
    await expect(api.playTurn({ actors: foes })).rejects.toThrow(/not the turn/);
    await done(combat.nextTurn());
    expect(attacked(await done(api.playTurn({ actors: [foes[0]], target: maud })))).toEqual([maud.actor.uuid]);
  });

  it("knows nothing through walls or of the Hidden, and goes round walls and terrain", async () => {
    const { fight, api, done } = await openPlanner(generation);
    const walled = await fight({ maud: [2, 5], foes: [[wolf(), 6, 5]], walls: [[5, 3, 5, 8]] });
    await walled.play();
    expect([squareOf(walled.foe), apOf(walled.foe)]).toEqual([[6, 5], 2]);
    // As a railing it hides nothing, and the way round its end is 6 squares.
    await done(walled.scene.walls.contents[0].update({ sight: 0 }));
    await walled.play();
    expect([squaresBetween(walled.foe, walled.maud), lost(walled.maud)]).toEqual([1, 8]);

    const bog = {
      name: "Bog",
      shapes: [{ type: "rectangle", x: 400, y: 0, width: 200, height: 2000 }],
      behaviors: [{ type: "terrain", system: { kind: "rough" } }],
    };
    const bogged = await fight({ maud: [2, 5], foes: [[wolf(), 9, 5]], regions: [bog] });
    await bogged.play();
    expect([squaresBetween(bogged.foe, bogged.maud), lost(bogged.maud)]).toEqual([1, 4]);

    const hidden = await fight({ maud: [2, 5], foes: [[wolf(), 6, 5]] });
    const hide = { name: "Hide", type: "ability", system: { abilities: [{ grants: "hidden", until: "dismissed" }] } };
    await done(hidden.maud.actor.createEmbeddedDocuments("Item", [hide]));
    await done(api.act({ actor: hidden.maud, action: "Hide" }));
    await hidden.play();
    expect([squareOf(hidden.foe), lost(hidden.maud)]).toEqual([[6, 5], 0]);
  });

  it("plays the afraid, archers and each temper", async () => {
    const { fight, api, done } = await openPlanner(generation);
    const afraid = await fight({ maud: [2, 5], foes: [[wolf(), 5, 5]] });
    await done(api.setCondition({ actor: afraid.foe, condition: "fear" }));
    await afraid.play();
    expect([squaresBetween(afraid.foe, afraid.maud), apOf(afraid.foe), lost(afraid.maud)]).toEqual([15, 0, 0]);

    const shot = await fight({
      maud: [2, 5],
      foes: [
        [archer(), 12, 5],
        [wolf({ temper: "guard" }), 7, 9],
      ],
    });
    await shot.play();
    expect([shot.foes.map(squareOf), lost(shot.maud)]).toEqual([
      [
        [12, 5],
        [7, 9],
      ],
      8,
    ]);

    const weak = await fight({ maud: [2, 5], isolde: [7, 7], foes: [[wolf({ temper: "weakest" }), 7, 5]] });
    await done(weak.maud.actor.update({ "system.wounds.value": 10 }));
    await weak.play();
    expect([weak.maud.actor.system.wounds.value, lost(weak.isolde)]).toEqual([2, 0]);

    const quick = await fight({ maud: [2, 5], foes: [[wolf({ temper: "skirmish" }), 5, 5]] });
    await done(api.react({ message: await quick.play(), actor: quick.maud, reaction: "Pass" }));
    expect([squaresBetween(quick.foe, quick.maud), lost(quick.maud)]).toEqual([5, 8]);
  });

  it.each([[{ area: 10, range: 60 }], [{ area: 30, shape: "cone" }], [{ area: 10, range: 60, zone: true, turns: 2 }]])(
    "aims %j to catch the most, and no friend",
    async (terms) => {
      const { fight, api, done } = await openPlanner(generation);
      const { scene, maud, isolde, foes } = await fight({
        maud: [4, 5],
        isolde: [4, 8],
        foes: [
          [caster(terms), 9, 6],
          [wolf(), 14, 14],
        ],
      });
      const message = await done(api.playTurn({ actors: [foes[0]] }));
      while (message.system.outcome === "pending") await done(api.react({ message, actor: isolde, reaction: "Pass" }));
      expect([lost(maud) > 0, lost(isolde) > 0, ...foes.map(lost), scene.regions.size]).toEqual([
        true,
        true,
        0,
        0,
        Number(!!terms.zone),
      ]);
    },
  );
});

it("forecasts on the map that the tokens stand on", async () => {
  const { fight, api } = await openPlanner(14);
  const moat = [[8, 0, 8, 20]];
  const { scene, maud, foes } = await fight({ maud: [2, 5], foes: [[archer({ wounds: 5 }), 12, 5]], walls: moat });
  await scene.walls.contents[0].update({ sight: 0 });
  const sides = { party: [maud], adversaries: foes, fights: 50 };
  expect(await api.forecast(sides)).toMatchObject({ mapped: true, win: 0 });
  const plain = await api.forecast({ ...sides, map: false });
  expect([plain.mapped, plain.win > 0.9]).toEqual([false, true]);
});
