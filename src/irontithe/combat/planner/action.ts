// A turn for several creatures on one card. It freezes the map and what each kind of creature is good at.
import { runInSlices } from "../../../table/slices.ts";
import { freezeMap } from "../../../table/engine/geometry/frozen-map.ts";
import { readTexts } from "../../../table/engine/input.ts";
import { type Computation, runToEnd } from "../../../table/engine/odds.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { feetMoved } from "../../../table/map/units.ts";
import { type Subject, uuidOf } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import { abilitiesOf } from "../../actions/attack.ts";
import { entrantOf, skillsOf, type Summonable, summonableFor } from "../../actions/contenders.ts";
import { contextOf, fighterAction } from "../../actions/definition.ts";
import { modelOf } from "../../actions/enlist.ts";
import { lampsOn, tokenGlow } from "../../actions/lighting.ts";
import { fighterBodyOf, isInTheWay, neighboursOf } from "../../actions/positions.ts";
import { house } from "../../house.ts";
import { groundOf, trapsWithin, zonesOn } from "../../map/ground.ts";
import { terrainMapOf } from "../../map/terrain.ts";
import { memberships, otherSide } from "../../models/membership.ts";
import { isGone } from "../../rules/fighter.ts";
import { spellAp } from "../../rules/magic/spells.ts";
import type { Piece } from "../../rules/tactics/battle.ts";
import { likenessFor, openPlaybook, type Playbook, studySide } from "../../rules/tactics/playbook.ts";
import { type ForecastSetup, trialsFor } from "../../rules/tactics/estimates.ts";
import { type KindNotes, kindOf, playSideTurn, type SideTurn } from "../../rules/tactics/side-turn.ts";
import type { Side } from "../../rules/terms.ts";
import { canAct, othersIn, requireActing } from "./participants.ts";

/** In feet: how much of the map beyond everyone is kept with the card. */
const MARGIN = 100;
/** Of all the kinds' moves on each other, for each move. It keeps a plan quick. */
const TRIALS_IN_ALL = 500;

/** Those who are alike but for their Wounds and conditions share a playbook. */
function* playbooksFor(
  stage: ForecastSetup,
  subjects: readonly Subject[],
  side: Side,
): Computation<Map<Playbook, string[]>> {
  const [kinds, members] = [new Map<string, Playbook>(), new Map<Playbook, string[]>()];
  for (const { actor } of subjects) {
    const entrant = entrantOf({ actor, count: 1 });
    const likeness = likenessFor(entrant);
    const book = kinds.get(likeness) ?? openPlaybook(stage, entrant, side, `${side}.${kinds.size}`);
    kinds.set(likeness, book);
    members.set(book, [...(members.get(book) ?? []), uuidOf(actor)]);
    yield;
  }
  return members;
}

function* studyKinds(
  actors: Subject[],
  summonable: Summonable,
  targets: Subject[],
  side: Side,
): Computation<KindNotes[]> {
  const stage = {
    house: house(),
    skills: skillsOf([...summonable, ...actors, ...targets]),
    trials: 0,
    skip: () => undefined,
  };
  const ours = yield* playbooksFor(stage, actors, side);
  const theirs = yield* playbooksFor(stage, targets, otherSide(side));
  const called = summonable.map(({ entrant }, place) => openPlaybook(stage, entrant, side, `summoned.${place}`));
  stage.trials = trialsFor((ours.size + called.length) * theirs.size, TRIALS_IN_ALL);
  const foes = [...theirs.keys()];
  yield* studySide(stage, [...ours.keys(), ...called], foes);
  const books = [...ours.keys(), ...foes];
  const opposing = [...theirs].map(([book, members]): KindNotes => {
    // Of the other side, only what a counter-cast would cost is wanted.
    const prices = book.entrant.spells.map((spell) => spellAp(book.fighter, spell, stage.house));
    const kit = { weapons: [], spells: [], actions: [], stock: {} };
    return { ...kindOf(book, members, []), kit, spellAp: prices.length > 0 ? Math.max(...prices) : undefined };
  });
  return [...[...ours].map(([book, members]) => kindOf(book, members, books)), ...opposing];
}

/** The map, and everyone who takes up room on it. The tokens of those who take part come first. */
function* siteOf(subjects: Subject[]): Computation<Omit<SideTurn, "orders" | "kinds">> {
  const token = subjects[0]?.token;
  if (!token?.parent) return { pieces: [] };
  const [members, scene, movers] = [memberships(), token.parent, subjects.map((subject) => subject.token)];
  const lamps = lampsOn(scene, movers);
  const pieceOf = (subject: Subject): Piece[] => {
    if (!subject.token) return [];
    const body = fighterBodyOf(subject, subject.token, members);
    const glow = lamps && movers.includes(subject.token) ? tokenGlow(subject.token) : undefined;
    return [{ ...body, who: body.uuid, token: uuidOf(subject.token), solid: isInTheWay(subject), glow }];
  };
  const [first, ...rest] = subjects.flatMap(pieceOf);
  if (!first) return { pieces: [] };
  const others = neighboursOf(token)
    .filter((one) => !movers.includes(one.token) && !isGone(modelOf(one).fighter))
    .flatMap(pieceOf);
  yield;
  const map = yield* freezeMap(terrainMapOf(scene), [first, ...rest], MARGIN);
  const traps = yield* trapsWithin(scene, map, [first, ...rest]);
  return { ...groundOf(scene), map, lamps, traps, zones: zonesOn(scene), pieces: [first, ...rest, ...others] };
}

/**
 * Its targets are all of the other side. `aims` has a target's UUID for each actor, or a blank to let it choose, and
 * `finish` lists the actors who are to attack theirs though it has fallen.
 */
export const SIDE_TURN = fighterAction<SideTurn>({
  group: true,
  gmOnly: true,
  async plan({ actors, targets, options }) {
    const lead = requireActing(actors);
    const { friends } = othersIn(lead, actors);
    const [aims = [], finish = []] = [readTexts(options, "aims"), readTexts(options, "finish")];
    const orders = actors.flatMap((subject, place) => {
      const [who, moved] = [uuidOf(subject.actor), subject.token ? feetMoved(subject.token) : 0];
      return canAct(subject) ? { who, target: aims[place] || undefined, finish: finish.includes(who), moved } : [];
    });
    const summonable = await summonableFor(actors);
    function* freeze(): Computation<SideTurn> {
      const kinds = yield* studyKinds(actors, summonable, targets, lead.side);
      return { orders, kinds, ...(yield* siteOf([...actors, ...targets, ...friends])) };
    }
    const input = await runInSlices(freeze());
    if (!input) throw new Refusal("IRONTITHE.Refusal.Cancelled");
    const abilities = input.kinds.flatMap(({ kit: { weapons, spells, actions } }) => [
      ...weapons.flatMap(abilitiesOf),
      ...spells.map(({ ability }) => ability),
      ...actions,
    ]);
    abilities.push(...(input.zones ?? []).map(({ ability }) => ability));
    const title = `IRONTITHE.Plan.Card.${lead.side}`;
    return { title, img: iconPath("crossed-swords"), bystanders: friends, abilities, skills: ["escapology"], input };
  },
  play: (run, roles, turn) => void runToEnd(playSideTurn(contextOf(run, roles), turn)),
});
