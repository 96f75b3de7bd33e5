// Each ruleset brings its own sub-types, so Foundry's types cannot name a document's model. It is narrowed here.
import { Refusal } from "./engine/text.ts";

export type ModelClass<M> = abstract new (...args: never[]) => M;

/** The data of a model with the schema that this function makes. */
export type DataOf<F extends () => foundry.data.fields.DataSchema> = foundry.data.fields.SchemaField.InitializedData<
  ReturnType<F>
>;

/** A document's `system`, if it is of this model. */
export function systemOf<M>(document: { system: unknown } | null | undefined, model: ModelClass<M>): M | undefined {
  const system = document?.system;
  return system instanceof model ? system : undefined;
}

/** A document's `system`. Refuses a document of another model. */
export function requireSystem<M>(document: { name: string; system: unknown }, model: ModelClass<M>): M {
  const system = systemOf(document, model);
  if (!system) throw new Refusal("IRONTITHE.Ruleset.WrongRuleset", { name: document.name });
  return system;
}

/** The `system` of each document that is of this model. */
export const systemsOf = <M>(documents: readonly { system: unknown }[], model: ModelClass<M>): M[] =>
  documents.map(({ system }) => system).filter((system): system is M => system instanceof model);
