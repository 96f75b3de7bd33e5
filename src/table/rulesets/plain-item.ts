// The base of the companions' item models.
import { plainItemSchema, type Schema } from "../fields.ts";

/** The model of an item that the shared item sheet draws: its `own` fields, labelled under `labels`, and its default icon. */
export const plainItem = <S extends Schema>(labels: string, icon: string, own: () => S) =>
  class PlainItem extends foundry.abstract.TypeDataModel<ReturnType<typeof plainItemSchema> & S, Item.Implementation> {
    static override LOCALIZATION_PREFIXES = [labels];
    static override defineSchema = () => ({ ...plainItemSchema(), ...own() });
    static icon = icon;
  };
