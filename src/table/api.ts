// `game.system.api`, which rulesets add their calls to.
import { type Fields, isFields, reject } from "./engine/input.ts";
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
  for (const name of ["react", "overrule", "undo", "apply"] as const)
    defineCalls({
      [name]: async (fields: Fields) => (await import("./actions/card-calls.ts")).CARD_CALLS[name](fields),
    });
  Object.assign(game.system, { api });
}
