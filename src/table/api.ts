// `game.system.api`, which rulesets add their calls to.
import { type Fields, isFields, reject } from "./engine/input.ts";
import { recordOf } from "./engine/lists.ts";
import { localizeError } from "./i18n.ts";

type Call = (fields: Fields) => unknown;

const api: Record<string, object> = {};

/** Every call takes one object and gives a promise, which rejects with a message in the user's language. */
const checkedCall =
  (name: string, call: Call) =>
  async (fields: unknown = {}) => {
    try {
      return await call(isFields(fields) ? fields : reject(name, fields, "object"));
    } catch (error) {
      throw localizeError(error);
    }
  };

export function defineCalls(calls: Record<string, Call>): void {
  for (const [name, call] of Object.entries(calls)) api[name] = checkedCall(name, call);
}

/** Defines calls whose code loads with the first of them. `load` gives it by their names. */
export function defineLazyCalls<N extends string>(
  names: readonly N[],
  load: () => Promise<Record<NoInfer<N>, Call>>,
): void {
  defineCalls(
    recordOf(
      names,
      (name): Call =>
        async (fields) =>
          (await load())[name](fields),
    ),
  );
}

/** Calls of the form `api.<group>.<name>`, whose names are known only once their code has loaded. */
export function defineCallGroup(group: string, call: (name: string, fields: Fields) => unknown): void {
  const isCall = (name: string | symbol): name is string =>
    typeof name === "string" && name !== "then" && name !== "toJSON";
  api[group] = new Proxy(
    {},
    { get: (_, name) => (isCall(name) ? checkedCall(name, (fields) => call(name, fields)) : undefined) },
  );
}

export function registerApi(): void {
  defineLazyCalls(
    ["react", "overrule", "undo", "apply"],
    async () => (await import("./actions/card-calls.ts")).CARD_CALLS,
  );
  Object.assign(game.system, { api });
}
