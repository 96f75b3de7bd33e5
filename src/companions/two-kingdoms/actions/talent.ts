import type { Control } from "../../../table/dialog/form.ts";
import { type Fields, readFlag, readText } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { requireItem } from "../../../table/rulesets/items.ts";
import type { Subject } from "../../../table/subjects.ts";
import { type Hero, skillLabel } from "../rules/hero.ts";
import { toUseTalent } from "../rules/requirements.ts";
import { isAimed, type Talent, type TalentOptions, useTalent } from "../rules/talents.ts";
import { ownedAs, ownedBy, talentFrom } from "../traits.ts";
import { heldBy } from "./grapple.ts";
import {
  control,
  difficultyControls,
  noChoice,
  painControls,
  readDifficulty,
  readNamed,
  readPick,
  readToss,
  oddsOf,
} from "./options.ts";

const TOUCHES = ["sorcery", "handToHand"] as const;

const ownedTalent = ({ actor }: Subject, options: Fields) =>
  ownedAs<"twoKingdomsTalent">(requireItem(actor, "twoKingdomsTalent", readNamed(options, "talent")));

function sampleOf({ actor }: Subject, options: Fields): TalentOptions["sample"] {
  const wanted = readText(options, "sample");
  if (!wanted) return undefined;
  const { id, name, quantity, sample } = ownedAs<"twoKingdomsGear">(requireItem(actor, "twoKingdomsGear", wanted));
  if (!sample) throw new Refusal("IRONTITHE.TwoKingdoms.Refusal.notSample", { what: name });
  return { id, name, quantity };
}

function linkControls({ actor }: Subject): Control[] {
  const samples = ownedBy(actor, "twoKingdomsGear").filter(({ sample, quantity }) => sample && quantity > 0);
  const choices = [noChoice("byTouch"), ...samples.map(({ id, name }) => ({ id, label: name }))];
  return [
    control("sample", "choice", { choices }),
    control("touch", "choice", { choices: TOUCHES.map((id) => ({ id, label: skillLabel(id) })) }),
  ];
}

export const TALENT = defineAction<Hero, TalentOptions & { talent: Talent }>({
  plain: true,
  untargeted: (actor, options) => !isAimed(ownedTalent(actor, options)),
  plan({ actor, targets, options }) {
    const owned = ownedTalent(actor, options);
    const [talent, difficulty] = [talentFrom(owned), readDifficulty(options)];
    const link = {
      contact: readFlag(options, "contact"),
      touch: readPick(options, "touch", TOUCHES),
      sample: sampleOf(actor, options),
    };
    return {
      title: owned.name,
      item: owned.item.id,
      img: owned.item.img ?? "",
      description: owned.description,
      wantsTarget: isAimed(talent) && targets.length === 0 && difficulty === undefined,
      bystanders: heldBy(targets),
      input: { ...readToss(options), ...link, talent, difficulty },
    };
  },
  requires: ({ actor, targets }, input) => toUseTalent(actor, targets, input.talent, input),
  play: (run, { actor, targets, ...scene }, input) => useTalent({ run, ...scene }, actor, targets, input.talent, input),
  controls(actor, options) {
    const talent = ownedTalent(actor, options);
    const { skill, toss } = talent;
    if (skill === "sorcery") return [...linkControls(actor), ...painControls(actor)];
    return [
      ...(toss === "check" ? difficultyControls() : []),
      ...(skill === "mentalism" && isAimed(talent) ? [control("contact", "flag", { initial: true, wide: true })] : []),
      ...(toss === "none" ? [] : painControls(actor)),
    ];
  },
  odds: oddsOf("success"),
});
