import { localize } from "../../../table/i18n.ts";
import { adders, byName, explained, type Figure, itemRow, type Row, type Section } from "../../../table/sheets/rows.ts";
import { SpellModel } from "../../models/items/spell.ts";
import { knownDisciplines } from "../../rules/magic/counter-cast.ts";
import { maxTn, spellAp } from "../../rules/magic/spells.ts";
import { explain } from "../../rules/character/stats.ts";
import { DISCIPLINE_NAMES } from "../../rules/terms.ts";
import { sectionOf } from "./actions.ts";
import { apFigure, costFigures, limitFigures, spellFigures, toCastFigure } from "./figures.ts";
import type { Scope } from "./scope.ts";

function spellRow(scope: Scope, { spell, parent }: SpellModel): Promise<Row> {
  const { sheet, fighter, ctx } = scope;
  const { discipline, tn, tithe, sustained, ability } = spell;
  const { range, area } = ability;
  const overreaches = tn > maxTn(fighter, discipline, ctx.house);
  const notes = [
    overreaches && localize("IRONTITHE.Sheet.Overreach"),
    range && localize("IRONTITHE.Sheet.Range", { feet: range }),
    area && localize("IRONTITHE.Sheet.Area", { feet: area }),
    sustained && localize("IRONTITHE.Sheet.Sustained"),
  ];
  const figures: Figure[] = [
    ...costFigures(scope, ability).filter(({ id }) => id === "uses"),
    ...(tithe ? [{ id: "tithe", label: localize("IRONTITHE.Sheet.Tithe"), text: tithe }] : []),
    ...spellFigures(scope, spell),
    {
      id: "tn",
      label: localize("IRONTITHE.Against.tn"),
      text: tn,
      warns: overreaches,
    },
    apFigure(spellAp(fighter, spell, ctx.house)),
  ];
  const what = parent.id ?? "";
  return itemRow(sheet, parent, {
    key: `cast ${what}`,
    use: { kind: "cast", what },
    note: notes.filter(Boolean).join(" · "),
    figures,
  });
}

/** A section for each discipline that is known, or in which a spell is held. */
export function disciplineSections(scope: Scope): Promise<Section[]> {
  const spells = scope.model.owned(SpellModel).sort((a, b) => a.tn - b.tn || byName(a.parent, b.parent));
  const shown = new Set([...knownDisciplines(scope.fighter), ...spells.map(({ discipline }) => discipline)]);
  return Promise.all(
    DISCIPLINE_NAMES.filter((name) => shown.has(name)).map(async (id) => ({
      id,
      title: localize(`IRONTITHE.Discipline.${id}`),
      figures: [toCastFigure(scope, id), ...limitFigures(scope, id)],
      rows: await Promise.all(spells.filter(({ discipline }) => discipline === id).map((one) => spellRow(scope, one))),
      empty: localize("IRONTITHE.Sheet.Empty.spells"),
    })),
  );
}

export async function magicView(scope: Scope) {
  const { sheet, model, fighter } = scope;
  // Each discipline's skill gives its slots as a modifier.
  const { total, parts } = explain("slots", fighter);
  const used = model.owned(SpellModel).length;
  const sections = await disciplineSections(scope);
  const summary = sectionOf("magic", [], {
    figures: [{ ...explained("slots", "IRONTITHE.Stat.slots", `${used}/${total}`, parts), warns: used > total }],
    buttons: adders(sheet, "spells", ["spell"]),
    empty: sections.length > 0 ? undefined : localize("IRONTITHE.Sheet.Empty.magic"),
  });
  return { sections: [summary, ...sections] };
}
