// IronTithe's fights are between two sides.
import type { SideRules } from "../../table/encounters/sides.ts";
import { battlefieldOf } from "../models/membership.ts";
import { SIDES } from "../rules/terms.ts";
import { SIDE_CLICKS } from "./tracker/actions.ts";
import { isOut } from "./tracker/rows.ts";
import { SIDES_VIEW } from "./tracker/view.ts";

export const TURN_ORDER: SideRules = {
  sides: SIDES,
  isUnable: isOut,
  initiativeOptions: (combat) => ({ surprise: { ...battlefieldOf(combat).surprise } }),
  tracker: { ...SIDES_VIEW, clicks: SIDE_CLICKS },
};
