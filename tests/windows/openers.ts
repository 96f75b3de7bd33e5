// How each window is opened in the starter adventure, by the name of its class or of the function that asks with it.
// They share one world, in this order. An opener that gives a locator is checked there, and any other in its window.
const HEDDA = "Hedda Coldiron";

const sheetOf = ({ page }, name) =>
  page.evaluate((name) => void game.actors.getName(name).sheet.render({ force: true }), name);
const fromSheet = (name, button) => async (gm) => {
  await sheetOf(gm, name);
  await gm.button(button).click();
};
const fromSidebar = (id) => async (gm) => {
  await gm.tab("actors");
  await gm.page.click(`#actors [data-irontithe=${id}]`);
};
const fromSettings =
  (key) =>
  ({ page }) =>
    page.evaluate((key) => void new (game.settings.menus.get(`irontithe.${key}`).type)().render(true), key);
const fromPack =
  (pack, name) =>
  ({ page }) =>
    page.evaluate(
      async ([pack, name]) => {
        const entries = game.packs.get(`irontithe.${pack}`);
        const entry = await entries.getDocument(entries.index.getName(name)._id);
        const [copy] = await entry.constructor.createDocuments([entry.toObject()]);
        await copy.sheet.render({ force: true });
      },
      [pack, name],
    );

export const OPENERS = {
  CharacterSheet: (gm) => sheetOf(gm, "Odo Fenn"),
  async CreatureSheet(gm) {
    await gm.page.evaluate(() =>
      game.actors
        .getName("Ghoul")
        .update({ "system.attitude": "wary" })
        .then(() => {}),
    );
    await fromSheet("Ghoul", "Stronger")(gm);
  },
  ContainerSheet: fromPack("shops", "Orla Tarn’s Forge"),
  IronTitheItemSheet: fromPack("relics", "Kinslayer"),
  async SharedActorSheet(gm) {
    await gm.page.evaluate(() => game.settings.set("irontithe", "sixAttributes", true).then(() => {}));
    await fromPack("six-attributes-actors", "Brother Odo")(gm);
  },
  SharedItemSheet: fromPack("six-attributes", "Sabre"),
  Builder: fromSheet(HEDDA, "Build"),
  AdvanceWindow: fromSheet(HEDDA, "Advance"),
  RestWindow: fromSheet(HEDDA, "Rest"),
  PartyWindow: fromSidebar("party"),
  async AskWindow(gm) {
    await fromSidebar("party")(gm);
    await gm.page.click(".party-window [data-action=ask]");
  },
  async ForecastWindow(gm) {
    await fromSidebar("forecast")(gm);
    await gm.button("Take the scene's tokens").click();
  },
  ImportWindow: fromSidebar("import"),
  CompendiumBrowser: ({ page }) => page.evaluate(() => void game.system.api.browse({})),
  HouseWindow: fromSettings("houseMenu"),
  MapRulesWindow: fromSettings("mapMenu"),
  RollDialog: ({ page }) =>
    page.evaluate(() => {
      void game.system.api.prompt({ kind: "cast", actor: game.actors.getName("Odo Fenn"), spell: "Cinder Dart" });
    }),

  async confirm(gm) {
    await fromSettings("houseMenu")(gm);
    await gm.page.click("[data-action=resetAll]");
  },
  async offer(gm) {
    await sheetOf(gm, HEDDA);
    await gm.page.click(".actor-sheet nav [data-tab=gear]");
    await gm.button("Give coins").click();
  },
  async askAmount(gm) {
    await gm.token(HEDDA).click();
    await fromSheet("Orla Tarn’s Forge", "Buy Arrows")(gm);
  },
  async askUntilSound(gm) {
    await gm.token(HEDDA).click();
    await gm.button("Add a timed effect").click();
  },
  async offerToBuy(_gm, player) {
    await player.page.evaluate(() => void game.system.api.browse({ kind: "gear", search: "dagger" }));
    await player.page.locator(".browser [data-action=take]").first().click();
    return player.page.locator("dialog");
  },
  /** Its card is left waiting for the GM's answer, and `askAbout` lists it. */
  async askForWords(gm) {
    await gm.page.evaluate(async () => {
      const actor = await game.system.api.importActor({ type: "character", name: "Pilot", skills: { Navigation: 6 } });
      await game.system.api.act({ actor, action: "Dead Reckoning" });
    });
    await gm.answer("Write an answer");
  },
  async askAbout(gm, _player, dice) {
    dice(2, 9);
    await gm.track("Roll initiative");
    await gm.track("End turn");
  },

  PlanWindow: (gm) => gm.track("Suggest turn"),
  async TableTracker(gm) {
    await gm.tab("combat");
    return gm.page.locator("#combat");
  },
  async TableChatLog(gm) {
    await gm.tab("chat");
    return gm.page.locator("#chat");
  },
  async StackHud(gm) {
    const hud = await gm.hud(HEDDA);
    await hud.locator("[data-action=togglePalette][data-palette=effects]").click();
    return hud;
  },
};

/** It opens windows of its own as it runs, so tests/table/self-test/window.test.ts checks it in both themes. */
export const CHECKED_APART = ["SelfTestWindow"];
