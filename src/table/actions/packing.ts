// Participants repeat one another almost word for word, so deflating them leaves about a fifth.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export const pack = (data: object): string => btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data))), true));

export const unpack = (packed: string): unknown => JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
