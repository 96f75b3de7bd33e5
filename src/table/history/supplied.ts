// The stacks that Active Effects supply, as a kind of change: a cure lifts carriers, and its Undo puts them back.
import type { ChangeKind } from "./kind.ts";
import { carrierAt, carriersOf, lift, type Lifted, liftedFrom, putBack, suppliedStacks } from "../effects/carriers.ts";

/** How many lifted carriers of one condition are remembered. */
const KEPT_LIFTED = 10;

export const SUPPLIED: ChangeKind = {
  watched: (actor) => Object.entries(suppliedStacks(actor)).flatMap(([status, count]) => (count > 0 ? status : [])),
  read: (actor, status) => carriersOf(actor, status).length,
  relative: true,
  plan({ actor, id: status, value, keepsake }) {
    const carriers = carriersOf(actor, status);
    const rise = Number(value) - carriers.length;
    if (rise === 0) return undefined;
    const earlier = (Array.isArray(keepsake) ? (keepsake as Lifted[]) : []).filter((one) => {
      const carrier = carrierAt(actor, one);
      return carrier ? !carriers.includes(carrier) : one.source;
    });
    const returning = rise > 0 ? earlier.splice(-rise) : [];
    const ending = rise < 0 ? carriers.slice(rise).map((carrier) => liftedFrom(carrier, status)) : [];
    return {
      keepsake: [...earlier, ...ending].slice(-KEPT_LIFTED),
      async write() {
        for (const one of returning) await putBack(actor, one);
        for (const one of ending) await lift(actor, one);
      },
    };
  },
};
