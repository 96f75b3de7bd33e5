// The dialog's exact odds. Each opponent is taken to choose their largest pool, and to spend nothing.
import { oddsRows } from "../../../table/rulesets/odds.ts";
import type { OddsRow, ActionPreview } from "../../../table/dialog/form.ts";
import { percent, type Computation } from "../../../table/engine/odds.ts";
import type { Change } from "../../../table/engine/state.ts";
import type { Text } from "../../../table/engine/text.ts";
import { chanceOf } from "../rules/pools.ts";
import { WOUNDS } from "../rules/table.ts";
import { ANTIPATHY } from "../rules/uses.ts";

const figure = (kind: string, chance: number, needed = 0): Text => ({
  key: `IRONTITHE.TwoKingdoms.Odds.${kind}`,
  slots: { chance: percent(chance), needed },
});

/** A target takes at most one wound from an action, so the mean number of wounds is the chance of one. */
const woundsIn = ({ key, delta }: Change) => (WOUNDS.some((wound) => wound === key) ? Math.max(0, delta) : 0);

/** With nothing known to toss against, they are the chances of the four stock difficulties. */
export const oddsOf = (kind: "success" | "hit" | "landing") =>
  function* (preview: ActionPreview): Computation<OddsRow[]> {
    const rows = yield* oddsRows(preview, {
      measure: woundsIn,
      figures: ({ chance, mean }) => [figure(kind, chance), ...(mean > 0 ? [figure("wound", mean)] : [])],
      ...(kind === "landing" && { judged: true }),
    });
    const own = preview.lines.find((line) => line.type === "roll" && preview.action.actors.includes(line.who));
    if (rows.length > 0 || own?.type !== "roll") return rows;
    const stock = Object.values(ANTIPATHY).map((needed) =>
      figure("atLeast", chanceOf(own.faces.length, needed), needed),
    );
    return [{ name: "", figures: stock }];
  };
