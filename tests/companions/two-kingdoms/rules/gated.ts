// The rules behind the gate, as the table plays them.
import * as attacks from "../../../../src/companions/two-kingdoms/rules/attack.ts";
import * as breath from "../../../../src/companions/two-kingdoms/rules/breath.ts";
import * as checks from "../../../../src/companions/two-kingdoms/rules/check.ts";
import * as holds from "../../../../src/companions/two-kingdoms/rules/grapple.ts";
import * as injury from "../../../../src/companions/two-kingdoms/rules/injury.ts";
import * as needs from "../../../../src/companions/two-kingdoms/rules/requirements.ts";
import * as talents from "../../../../src/companions/two-kingdoms/rules/talents.ts";
import { gated } from "../../../../src/table/engine/gate.ts";

const behind = (requires, rule) => gated((_ctx, ...given) => requires(...given), rule);

export const attack = behind(needs.toAttack, attacks.attack);
export const check = behind(needs.toCheck, checks.playCheck);
export const poison = behind((who) => needs.able(who), checks.poison);
export const pin = behind(needs.toPin, holds.pin);
export const hurl = behind(needs.toThrow, holds.hurl);
export const disarm = behind(needs.toDisarm, holds.disarm);
export const escape = behind(needs.toEscape, holds.escape);
export const treat = behind(needs.toTreat, injury.treat);
export const useTalent = behind(needs.toUseTalent, talents.useTalent);
export const regather = behind(breath.toRegather, breath.regather);
export const pullThrough = behind(breath.toPullThrough, breath.pullThrough);
export const rest = behind(needs.toRest, breath.rest);
