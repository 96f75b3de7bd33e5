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
    const size = (name, kind) => {
      const bytes = Math.max(...fetched.map((one) => one[kind]));
      return { name, value: bytes / 1000, unit: "kB", most: BUDGETS[kind] / 1000 };
    };
    return [size("Minified JavaScript fetched", "script"), size("Minified CSS fetched", "style")];
  });
