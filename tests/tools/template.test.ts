// template.json is the readable record of the stored format. `npm run template` rewrites it from the data models.
import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

const WITH_SUB_TYPES = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "RegionBehavior"];
/** Foundry's own. */
const CORE_TYPES = ["modifyMovementCost"];

function limits(field) {
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  const isNumber = "integer" in field;
  return [
    field.integer && "integer",
    isNumber && field.min !== undefined && `min ${field.min}`,
    isNumber && field.max !== undefined && `max ${field.max}`,
    choices && (Array.isArray(choices) ? choices : Object.keys(choices)).join("|"),
    field.nullable && "nullable",
  ].filter(Boolean);
}

/** Such as `Number (integer, min 0) = 3`. */
function summary(field) {
  const notes = limits(field).join(", ");
  const [initial, again] = [0, 1].map(() => JSON.stringify(field.getInitialValue({})));
  const type = field.constructor.name.replace(/Field$/, "") + (notes && ` (${notes})`);
  return initial === undefined ? type : `${type} = ${initial === again ? initial : "generated"}`;
}

function outline(field) {
  if (field.element) return { $type: summary(field), $each: outline(field.element) };
  if (!field.fields) return summary(field);
  const members = Object.fromEntries(Object.entries(field.fields).map(([name, inner]) => [name, outline(inner)]));
  const mayBeAbsent = field.nullable || !field.required;
  return mayBeAbsent ? { $type: summary(field), ...members } : members;
}

test("template.json matches the data models; if a change is meant, run `npm run template`", async () => {
  const { gm } = await openTable();
  const template = {};
  for (const documentName of WITH_SUB_TYPES) {
    const models = Object.entries(gm.CONFIG[documentName].dataModels).filter(([type]) => !CORE_TYPES.includes(type));
    if (!models.length) continue;
    template[documentName] = {
      types: models.map(([type]) => type),
      ...Object.fromEntries(models.map(([type, model]) => [type, outline(model.schema)])),
    };
  }

  for (const [documentName, declared] of Object.entries(gm.game.system.documentTypes)) {
    expect(template[documentName]?.types ?? []).toEqual(expect.arrayContaining(Object.keys(declared)));
  }
  await expect(`${JSON.stringify(template, null, 2)}\n`).toMatchFileSnapshot("../../template.json");
});
