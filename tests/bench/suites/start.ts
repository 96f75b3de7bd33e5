import { BUDGETS, fetchedBy } from "../../support/fetched.ts";
import { atTable } from "../table.ts";
import { stageBattle } from "../worlds.ts";

export const start = () =>
  atTable(async (seat) => {
    const first = await seat("gm");
    await first.run(stageBattle, { size: 10 });
    await first.run(() => game.combat.nextTurn().then(() => {}));
    await first.page.close();

    const fetched = [];
    for (const user of ["gm", "player1"]) {
      const { table, page } = await seat(user);
      fetched.push(await fetchedBy(table, page));
    }
    await (
      await seat("gm")
    ).run(async () => {
      const [player, character] = [game.users.find(({ isGM }) => !isGM), game.actors.getName("Hero 1")];
      await character.update({ ownership: { [player.id]: 3 } });
      await player.update({ character: character.id });
    });
    const { table, page } = await seat("player1");
    const withBar = await fetchedBy(table, page, { bar: true });
    const size = (name, kind) => {
      const bytes = Math.max(...fetched.map((one) => one[kind]));
      return { name, value: bytes / 1000, unit: "kB", most: kind in BUDGETS ? BUDGETS[kind] / 1000 : undefined };
    };
    return [
      size("Minified JavaScript fetched", "script"),
      size("Minified CSS fetched", "style"),
      size("Strings fetched", "strings"),
      size("Templates fetched", "templates"),
      { name: "JavaScript once a player's action bar is shown", value: withBar.script / 1000, unit: "kB" },
    ];
  });
