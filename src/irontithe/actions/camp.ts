// A night in camp, or on the road. The party are the card's targets, so that only a GM can undo it.
import { readFlag } from "../../table/engine/input.ts";
import { localize } from "../../table/i18n.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { requireGm, uuidOf } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { type Camp, CAMP_SKILLS, type CampActivity, playCamp, playMarch, type Task } from "../rules/party/camp.ts";
import type { Provisions } from "../rules/party/meals.ts";
import { askRecipe } from "../rules/procedures/questions.ts";
import { restRequirements } from "../rules/time/rest.ts";
import { amongFighters, fighterAction, type FighterAction } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { offerExhaustion, provisionsOf } from "./rest.ts";
import { craftOptions, piecesFor } from "./workshop.ts";

const CRAFTS: Partial<Record<string, CampActivity>> = { craft: "brew", scribe: "scribe", inscribe: "inscribe" };
const CARE: Partial<Record<string, CampActivity>> = { mending: "tend", medicine: "tend", meditation: "meditate" };

/** One task for each recipe, scroll or piece of gear. */
function craftTasks(model: FighterModel, ability: HeldAbility, activity: CampActivity): Promise<Task>[] {
  const labelOf = (what: string) =>
    activity === "inscribe" ? localize("IRONTITHE.Camp.RuneOn", { rune: ability.name, what }) : what;
  const ways =
    piecesFor(model, ability)?.map(({ id, name }) => ({ label: labelOf(name), answers: { piece: id } })) ??
    (askRecipe(ability).choices ?? []).map(({ id, label }) => ({ label, answers: { recipe: id } }));
  return ways.map(async ({ label, answers }) => {
    return { activity, label, ability, options: { answers, ...(await craftOptions(model, ability, answers)) } };
  });
}

async function tasksOf(model: FighterModel): Promise<Task[]> {
  const abilities = model.usable.map(({ ability }) => ability);
  const crafts = abilities.flatMap((ability) => {
    const activity = CRAFTS[ability.procedure ?? ""];
    return activity ? craftTasks(model, ability, activity) : [];
  });
  const care = abilities.flatMap((ability) => {
    const { skill = "", name: label, healing, results } = ability;
    const activity = CARE[skill];
    return activity && (healing ?? results) ? { activity, label, ability, options: {} } : [];
  });
  return [...care, ...(await Promise.all(crafts))];
}

const NIGHT: Pick<FighterAction, "group" | "requires" | "followUp"> = {
  group: true,
  requires: (roles) => restRequirements(roles.targets, "long"),
  followUp: ({ targets }) => offerExhaustion(targets),
};

export const CAMP = fighterAction<Camp>({
  ...NIGHT,
  async plan({ targets, options, user }) {
    requireGm(user);
    firstActor(targets);
    const lists = await Promise.all(
      targets.map(async (one) => [uuidOf(one.actor), await tasksOf(modelOf(one))] as const),
    );
    const { provisions, holders } = provisionsOf(targets, user, readFlag(options, "eat") ?? true);
    return {
      holders,
      title: "IRONTITHE.Camp.Title",
      img: iconPath("campfire"),
      skills: CAMP_SKILLS,
      abilities: lists.flatMap(([, tasks]) => tasks.map(({ ability }) => ability)),
      input: { tasks: Object.fromEntries(lists), ...provisions },
    };
  },
  play: (run, roles, input) => playCamp(amongFighters(run, roles), roles.targets, input),
});

export const MARCH = fighterAction<Provisions>({
  ...NIGHT,
  plan({ targets, options, user }) {
    requireGm(user);
    firstActor(targets);
    const { provisions: input, holders } = provisionsOf(targets, user, readFlag(options, "eat") ?? true);
    return { title: "IRONTITHE.Camp.March", img: iconPath("tired-eye"), holders, input };
  },
  play: (run, roles, input) => playMarch(amongFighters(run, roles), roles.targets, input),
});
