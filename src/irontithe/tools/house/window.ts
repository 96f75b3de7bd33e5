import { isFields, parseJson } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { localize, notify, optionsFor, warnIfRefused } from "../../../table/i18n.ts";
import { makeQueue } from "../../../table/engine/queue.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { confirm } from "../../../table/questions.ts";
import { resetControl } from "../../../table/sheets/controls.ts";
import { ViewWindow } from "../../../table/sheets/windows.ts";
import { SYSTEM, templatePath } from "../../../table/system.ts";
import { house, houseChanges } from "../../house.ts";
import { HOUSE, type House } from "../../rules/house.ts";
import { characteristicLabel, CHARACTERISTICS } from "../../rules/terms.ts";
import { HOUSE_KEYS, houseLabel, saveHouse, typedValue } from "./values.ts";

/** Each group runs from its first value to the next group's. */
const GROUPS: Partial<Record<keyof House, string>> = {
  baseWounds: "derived",
  baseMaxTn: "limits",
  defaultTn: "rolls",
  woundsPerTithe: "magic",
  dyingClock: "harm",
  inspireDv: "inspire",
  startingPoints: "start",
  sellPercent: "shops",
};
const LARGEST_FILE = 100_000;

function rowOf(key: keyof House) {
  const [value, usual] = [house()[key], HOUSE[key]];
  const label = localize(houseLabel(key));
  const shown =
    typeof usual === "string"
      ? localize(characteristicLabel(usual))
      : typeof usual === "number"
        ? usual
        : localize(`IRONTITHE.House.${usual ? "on" : "off"}`);
  return {
    key,
    value,
    label,
    unchanged: value === usual,
    isFlag: typeof usual === "boolean",
    isChoice: typeof usual === "string",
    heading: GROUPS[key] && localize(`IRONTITHE.House.Group.${GROUPS[key]}`),
    usual: localize("IRONTITHE.House.default", { value: shown }),
    reset: localize("IRONTITHE.House.reset", { what: label }),
  };
}

async function readFile(file: File): Promise<object> {
  const data = file.size > LARGEST_FILE ? undefined : await file.text().then(parseJson, () => undefined);
  if (isFields(data) && isFields(data.house)) return data.house;
  throw new Refusal("IRONTITHE.House.NotAFile", { file: file.name });
}

/** Every change is saved as it is made. */
export class HouseWindow extends ViewWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-house`,
    classes: ["house"],
    window: { title: "IRONTITHE.House.title", resizable: true },
    position: { width: 560, height: 620 },
  };

  static override PARTS: Parts = {
    values: { template: templatePath("irontithe/tools/house") },
  };

  readonly #queue = makeQueue();

  protected view(): object {
    return { rows: HOUSE_KEYS.map(rowOf), characteristics: optionsFor(CHARACTERISTICS, "IRONTITHE.Characteristic") };
  }

  protected override async press(action: string, key: string): Promise<void> {
    if (action === "reset") await this.#save(() => ({ ...houseChanges(), [key]: HOUSE[key as keyof House] }));
    else if (action === "loadFile") this.element.querySelector<HTMLInputElement>("[type=file]")?.click();
    else if (action === "saveFile") {
      const json = JSON.stringify({ house: house() }, null, 2);
      foundry.utils.saveDataToFile(json, "application/json", `${SYSTEM}-house-values.json`);
    } else if (action === "resetAll" && (await confirm("IRONTITHE.House.resetAll", localize("IRONTITHE.House.sure"))))
      await this.#save(() => ({}));
  }

  /** One at a time, so that each starts from the values that the last one left. Returns whether it was accepted. */
  async #save(values: () => object | Promise<object>): Promise<boolean | undefined> {
    const saved = await this.#queue(() =>
      warnIfRefused(async () => saveHouse({ ...(await values()) }).then(() => true)),
    );
    await this.render();
    return saved;
  }

  protected override async changed(input: HTMLInputElement): Promise<void> {
    const { name, type, value, checked, files } = input;
    const file = files?.[0];
    if (file) {
      // A browser reports no change if the same file is still chosen.
      input.value = "";
      if (await this.#save(() => readFile(file))) notify("info", { key: "IRONTITHE.House.loaded" });
      return;
    }
    const key = HOUSE_KEYS.find((one) => one === name);
    if (!key) return;
    await this.#save(() => ({ ...houseChanges(), [key]: type === "checkbox" ? checked : typedValue(key, value) }));
    if (input.value === value) resetControl(input);
  }
}
