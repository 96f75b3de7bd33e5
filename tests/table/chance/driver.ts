// Makes the model's moves through the macro API and the cards, at a table in the middle of a fight.
import { totalOf } from "../../../src/companions/two-kingdoms/rules/table.ts";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { sendGift } from "../actions/forging.ts";
import { openFight, RULESETS } from "../companions/support.ts";
import { IRONTITHE_WANTS, TERMS } from "./model.ts";
import { attempt, seeded } from "./moves.ts";

const TONIC = {
  type: "consumable",
  name: "Tonic",
  slug: "tonic",
  quantity: 4,
  abilities: [{ slug: "drink", healing: "1d10" }],
};
const users = ["gm"];
const override = true;

const tokenNamed = ({ game }, name) => game.scenes.active.tokens.getName(name).actor;

async function ironTithe(pick) {
  const table = await openSkirmish({ users: [...users, "player1"], maud: { items: ["Longsword", TONIC] } });
  const { api, maud, isolde, goblins } = seat(table.gm);
  await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
  const now = () => seat(table.gm);
  const affect = (fields) => now().api.affect({ targets: [now().maud], ...fields });
  const tonic = () => now().maud.items.getName("Tonic");
  const cards = {
    hit: () => [
      () =>
        pick([true, false])
          ? affect({ damage: pick(["1d10", "3d10"]) })
          : now().api.attack({ actor: now().goblin, weapon: "Knife", targets: [now().maud], override }),
    ],
    heal: () => [() => affect({ healing: "2d10" })],
    afflict: (_, name = pick(["bleeding", "prone"])) => [
      () => affect({ condition: name }),
      { after: [["add", 1, name]] },
    ],
    rest: (state) => [
      () => now().api.rest({ kind: "long", actors: [now().maud], override }),
      IRONTITHE_WANTS.rest(state, 23),
    ],
    turn: (state) => [
      () => table.gm.game.combat.nextTurn(),
      table.gm.game.combat.system.acting === "party" && IRONTITHE_WANTS.turnEnds(state),
    ],
    drink: ({ stock }) =>
      stock > 0 && [
        () => now().api.act({ actor: now().maud, action: "tonic.drink", targets: [now().maud], override }),
        { before: [["stock", -1]] },
      ],
  };
  const give = () => sendGift(table, maud, { to: isolde.uuid, item: tonic().id, quantity: 1 });
  const stock = () => tonic()?.system.quantity;
  return {
    table,
    cards,
    give,
    stock,
    hero: () => now().maud,
    api: () => now().api,
    terms: { fighting: true, stock: 4 },
  };
}

async function companion(ruleset) {
  const { type, names, weapons } = ruleset;
  const table = await openFight({ ...ruleset, tough: undefined }, { users });
  const [hero, foe] = [0, 1].map((place) => () => tokenNamed(table.gm, names[place]));
  const api = () => table.gm.game.system.api[type];
  await api().startEncounter({ actors: [hero(), foe()] });
  const rests = {
    enhancements: [() => api().rest({ actor: hero(), length: "overnight", override })],
    twoKingdoms: [() => api().rest({ actor: hero(), override }), { after: [["set", hero().system.breath?.max]] }],
  };
  const combat = () => table.gm.game.combats.contents[0];
  const cards = {
    hit: () => [() => api().attack({ actor: foe(), targets: [hero()], bonus: 4, override, ...weapons[1] })],
    ...(rests[type] && { rest: () => rests[type] }),
    turn: () => [
      () => combat().nextTurn(),
      () => {
        const starts = type === "sixAttributes" && combat().combatant?.actor === hero();
        return { card: undefined, after: starts ? [["hold", 0, "focusing"]] : [] };
      },
    ],
  };
  const fortitude = type === "twoKingdoms" ? totalOf(hero().system, "fortitude") : 0;
  return { table, cards, hero, api, terms: { fortitude } };
}

/** `upset` is given each move that may be cut short, and gives whether it went through. */
export async function openDriver(game, pick, upset = (_table, move) => attempt(move)) {
  const staged =
    game === "irontithe" ? await ironTithe(pick) : await companion(RULESETS.find(({ type }) => type === game));
  const { table, hero, api, cards } = staged;
  const random = seeded(game.length);
  const shared = () => table.gm.game.system.api;
  const message = (id) => table.gm.game.messages.get(id);

  async function run(move, through = upset) {
    table.gm.CONFIG.Dice.randomUniform = random;
    const allowed = await through(table, move);
    await table.settle();
    for (let open; (open = table.gm.game.messages.find(({ system }) => system.offers?.length)); await table.settle()) {
      const [{ who, options }] = open.system.offers;
      await shared().react({ message: open.id, actor: who, reaction: options.at(-1).id });
    }
    return allowed;
  }
  const calmly = (_table, move) => attempt(move);

  const posting = (plan) => async (state) => {
    const [move, wants] = plan(state) || [];
    const earlier = table.gm.game.messages.size;
    if (!move || !(await run(move))) return false;
    const card = table.gm.game.messages.contents[earlier]?.id;
    return { card, ...(typeof wants === "function" ? wants() : wants) };
  };
  const { pool } = TERMS[game];
  return {
    uuid: hero().uuid,
    terms: { most: hero().system[pool].max, ...staged.terms },
    state: () => ({ ...hero().system.state(), stock: staged.stock?.() }),
    linesOf: (id) => message(id).system.lines,
    ...Object.fromEntries(Object.entries(cards).map(([name, plan]) => [name, posting(plan)])),
    give: staged.give && (() => run(staged.give, calmly)),
    edit: (key, value, relative) =>
      run(() =>
        key === pool
          ? hero().modifyTokenAttribute(key, value, relative)
          : api().setCondition({ actor: hero(), condition: key, stacks: value }),
      ),
    update: (key, value) => run(() => hero().update({ [`system.${key}.value`]: value }), calmly),
    undo: (id) => run(() => shared().undo({ message: id })),
    apply: (id) => run(() => shared().apply({ message: id })),
    overrule: (id, ruling) => run(() => shared().overrule({ message: id, ruling, target: hero() })),
    /** Fortune, Luck and their like are the amendments that a card offers with the gavel shut. */
    async reroll(id) {
      const button = (await (table.player1 ?? table.gm).game.messages.get(id).renderHTML()).querySelector(
        "[data-command=amend]",
      );
      return button !== null && run(() => button.click(), calmly);
    },
  };
}
