// The sheet's rows in the groups of the action bar, and what the bar shows of a turn.
import { localize } from "../../../table/i18n.ts";
import type { ActionGroup, Listing } from "../../../table/rulesets/sheet-plan.ts";
import { explained } from "../../../table/sheets/rows.ts";
import { numbersOf, strideOf } from "../../combat/tracker/rows.ts";
import { terrainEntered } from "../../map/terrain.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { SpellModel } from "../../models/items/spell.ts";
import { movementAllowance } from "../../rules/combat/movement.ts";
import { actionsView } from "./actions.ts";
import { disciplineSections } from "./magic.ts";
import { modelFor, scopeOf } from "./scope.ts";
import { characteristics, skillsView } from "./skills.ts";

const group = (id: string, page: ActionGroup["page"]): ActionGroup => ({
  id,
  title: localize(`IRONTITHE.Bar.Group.${id}`),
  page,
});

export const LISTING: Listing = {
  async groups(sheet) {
    await definitionsReady();
    const scope = scopeOf(sheet);
    const { sections } = await actionsView(scope);
    const drawn = (id: string, ...more: string[]) => {
      const own = sections.filter((section) => [id, ...more].includes(section.id));
      return own.length > 0 ? [group(id, () => ({ sections: own }))] : [];
    };
    const spells = group("spells", async () => ({ sections: await disciplineSections(scope) }));
    return [
      ...drawn("attacks"),
      ...(scope.model.owned(SpellModel).length > 0 ? [spells] : []),
      ...drawn("abilities"),
      // A creature's stowed weapons are its loot.
      ...drawn("usable", ...(scope.fighter.creature ? [] : ["stowed"])),
      ...drawn("basic"),
      group("skills", async () => ({ sections: (await skillsView(scope)).sections, tiles: characteristics(scope) })),
    ];
  },

  turn(actor, combatant) {
    const model = modelFor(actor);
    const { pips, apLabel, reaction, reactionLabel } = numbersOf(model);
    const { moved, allowed } = (combatant && strideOf(combatant, terrainEntered)) ?? {
      moved: 0,
      allowed: movementAllowance(model.fighter),
    };
    const feet = localize("IRONTITHE.Bar.feet", { feet: Math.max(0, allowed.total - moved) });
    return {
      points: { pool: "ap", label: apLabel, pips },
      figures: [
        { id: "reaction", text: reactionLabel, warns: reaction !== "ready" },
        { ...explained("movement", "IRONTITHE.Bar.move", feet, allowed.parts), warns: moved > allowed.total },
      ],
    };
  },
};
