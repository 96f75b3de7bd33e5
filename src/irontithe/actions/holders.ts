import type { Roles } from "../../table/engine/encounter.ts";
import type { Run } from "../../table/engine/run.ts";
import type { Context } from "../rules/context.ts";
import type { Fighter } from "../rules/fighter.ts";
import { contextOf, type Surroundings } from "./definition.ts";

/** An action's `holders`, such as a chest, may be no fighters, so its rule is played without them. */
export const amongFighters = (run: Run, roles: Roles<Fighter> & Surroundings): Context =>
  contextOf(run, { ...roles, participants: roles.participants.filter((one) => "abilities" in one) });
