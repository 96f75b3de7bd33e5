// The next step on an archetype's path. The ledger's starting line names the archetype.
import { localize, localizeLabel } from "../../table/i18n.ts";
import * as rules from "../rules/character/advancement.ts";
import { type Archetype, ARCHETYPES } from "./archetypes.ts";
import { lessonOf } from "./learner.ts";
import type { Catalogue } from "./offers.ts";

export interface PathStep {
  item: Item.Implementation;
  lesson: rules.Lesson;
  offer: rules.RankOffer;
  choice?: string;
}

export const archetypeName = (key: string): string => localize(`IRONTITHE.Builder.Archetype.${key}.name`);

export const startOf = (ledger: readonly rules.XpEntry[]) => ledger.find(({ kind }) => kind === "start");

/** The key of the archetype that a character was built from, or a blank. */
export function archetypeIn(ledger: readonly rules.XpEntry[]): string {
  const { slug = "" } = startOf(ledger) ?? {};
  return Object.hasOwn(ARCHETYPES, slug) ? slug : "";
}

/** The first step that is still to take. One that more XP would not open, as after a detour, is passed over. */
export function nextStep(
  { path, choices }: Archetype,
  learner: rules.Learner,
  catalogue: Catalogue,
): PathStep | undefined {
  const fighter = rules.trained(learner);
  for (const step of path.split(",")) {
    const [slug = "", rank = "1"] = step.trim().split(" ");
    const [item] = rules.LEARNABLE.flatMap((kind) => catalogue.get(`${kind}.${slug}`) ?? []);
    const lesson = item && lessonOf(item);
    const held = lesson && rules.holdingOf(learner, lesson);
    if (!lesson || (held?.rank ?? 0) >= Number(rank)) continue;
    if (rules.offerOf(learner, lesson, { price: 0 }, fighter).bar) continue;
    const choice = choices[slug]?.[held?.choices.length ?? 0];
    return {
      item,
      lesson,
      offer: rules.offerOf(learner, lesson, {}, fighter),
      choice: choice && localizeLabel(choice),
    };
  }
  return undefined;
}

/** Buys along the path until the XP run out. */
export function alongPath(archetype: Archetype, learner: rules.Learner, catalogue: Catalogue): rules.Learner {
  const step = nextStep(archetype, learner, catalogue);
  if (!step || step.offer.bar) return learner;
  return alongPath(archetype, rules.withPurchase(learner, step.lesson, { id: "", choice: step.choice }), catalogue);
}
