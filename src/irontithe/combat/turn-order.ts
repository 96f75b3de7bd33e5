// IronTithe's fights are between two sides.
import { bySides } from "../../table/encounters/sides.ts";
import { SYSTEM } from "../../table/system.ts";
import { battlefieldOf } from "../models/membership.ts";
import { SIDES } from "../rules/terms.ts";
import { SIDE_CLICKS } from "./tracker/actions.ts";
import { isOut } from "./tracker/rows.ts";
import { SIDES_VIEW } from "./tracker/view.ts";

export const turnOrder = bySides(SYSTEM, {
  sides: SIDES,
  isOut,
  initiativeOptions: (combat) => ({ surprise: { ...battlefieldOf(combat).surprise } }),
  tracker: { ...SIDES_VIEW, clicks: SIDE_CLICKS },
});
