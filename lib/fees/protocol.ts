import type { Method } from "./allocation";

export type Disclosure = "open" | "confidential";

/** With fewer firms the awards themselves reveal the ballots. */
export const LEAST_FIRMS_FOR_CONFIDENTIAL = 5;

export interface ProtocolFirm {
  id: string;
  name: string;
}

export interface ProtocolNeutral extends ProtocolFirm {
  weight: number;
}

/** The rules of a matter, frozen when rating opens. Ballots name firms by `id`. */
export interface Protocol {
  firms: ProtocolFirm[];
  neutrals: ProtocolNeutral[];
  method: Method;
  disclosure: Disclosure;
  /** An ISO instant. Null where the special master held every ballot on paper. */
  deadline: string | null;
  timeZone: string;
  leastRatings: number;
  mostRatings: number | null;
  selfRatings: boolean;
}
