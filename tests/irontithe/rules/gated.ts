// The rules that only the table starts, behind the gate as the table puts them.
import * as tests from "../../../src/irontithe/rules/checks/test-action.ts";
import * as rests from "../../../src/irontithe/rules/time/rest.ts";
import { gated } from "../../../src/table/engine/gate.ts";

export const test = gated(tests.testRequirements, tests.test);
export const takeRest = gated((_ctx, ...given) => rests.restRequirements(...given), rests.takeRest);
