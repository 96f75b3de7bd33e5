// Fills in a document's `system` from template.json, the record of the data models.
import { type Data, isData } from "../data.ts";

/** Reads a summary such as `Number (integer, min 0) = 3`. A generated value is left for the model to make. */
function readSummary(summary: string): { isText: boolean; initial: unknown } {
  const [, type, initial = "generated"] = /^(\w+)(?: \(.*?\))?(?: = (.*))?$/.exec(summary) ?? [];
  if (!type) throw new Error(`template.json: "${summary}" describes no field. Run "npm run template".`);
  return { isText: type === "String", initial: initial === "generated" ? undefined : JSON.parse(initial) };
}

/** The value as its model would store it. Unknown keys stay, so that loading the pack reports them. */
export function withDefaults(outline: unknown, given: unknown): unknown {
  const { $type, $each, ...members }: Data = isData(outline) ? outline : { $type: outline };
  const { isText, initial } = typeof $type === "string" ? readSummary($type) : { isText: false, initial: {} };
  const value = given === undefined ? initial : given;
  if (value === undefined || value === null) return value;
  if (isText && (typeof value === "string" || typeof value === "number")) return String(value).trim();

  if ($each !== undefined) {
    const each = (member: unknown) => withDefaults($each, member);
    if (isData(value) && !Array.isArray(initial))
      return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, each(member)]));
    // A list of one may be written without its brackets.
    return [value].flat().map(each);
  }
  if (!isData(value)) return value;
  const filled = Object.entries(members).map(([key, inner]) => [key, withDefaults(inner, value[key])] as const);
  return { ...value, ...Object.fromEntries(filled) };
}
