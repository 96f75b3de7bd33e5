import { BUDGETS, fetchedBy } from "../../support/fetched.ts";
import { atTable } from "../table.ts";
import { stageBattle } from "../worlds.ts";

export const start = () =>
  atTable(async (seat) => {
    const first = await seat("gm");
    await first.run(stageBattle, { size: 10 });
    await first.run(() => game.combat.nextTurn().then(() => {}));
    await first.run(async () => {
      const [player, character] = [game.users.find(({ isGM }) => !isGM), game.actors.getName("Hero 1")];
      await character.update({ ownership: { [player.id]: 3 } });
      await player.update({ character: character.id });
    });
    await first.page.close();

    const [gm, { table, page }] = [await seat("gm"), await seat("player1")];
    const fetched = [await fetchedBy(table, gm.page), await fetchedBy(table, page)];
    await page.locator(".action-bar [data-action=fold]").click();
    await page.locator(".action-bar .use").first().waitFor();
    const withBar = await fetchedBy(table, page);
    const size = (name, kind) => {
      const bytes = Math.max(...fetched.map((one) => one[kind]));
      return { name, value: bytes / 1000, unit: "kB", most: kind in BUDGETS ? BUDGETS[kind] / 1000 : undefined };
    };
    return [
      size("Minified JavaScript fetched", "script"),
      size("Minified CSS fetched", "style"),
      size("Strings fetched", "strings"),
      size("Templates fetched", "templates"),
      { name: "JavaScript once the action bar's actions are opened", value: withBar.script / 1000, unit: "kB" },
    ];
  });
