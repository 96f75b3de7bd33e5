import { templatePath } from "../../../table/system.ts";

export const actorTemplate = (name: string) => templatePath(`irontithe/sheets/actor/${name}`);

export const INSETS = {
  points: actorTemplate("points"),
  lineage: actorTemplate("lineage"),
  purse: actorTemplate("purse"),
};
