import { InputError } from "@/lib/errors";
import type { Database } from "../database/client";
import type { Participant } from "../database/generated/client";

export type RosterEntry = Omit<Participant, "statement">;

export interface Roster {
  firms: RosterEntry[];
  neutrals: RosterEntry[];
  /** The firms, then the neutrals. */
  raters: RosterEntry[];
  /** Refuses an id that is not on this roster. */
  get(id: string): RosterEntry;
}

export async function readRoster(db: Database, matterId: string): Promise<Roster> {
  const raters = await db.participant.findMany({
    where: { matterId, removedAt: null },
    orderBy: [{ kind: "asc" }, { position: "asc" }],
    omit: { statement: true },
  });
  const byId = new Map(raters.map((rater) => [rater.id, rater]));
  return {
    firms: raters.filter(({ kind }) => kind === "firm"),
    neutrals: raters.filter(({ kind }) => kind === "neutral"),
    raters,
    get(id) {
      const entry = byId.get(id);
      if (entry) return entry;
      throw new InputError(
        "not-on-roster",
        "That firm is no longer on the roster. Reload the page.",
      );
    },
  };
}

export function rosterNames({ firms, neutrals }: Roster): { firms: string[]; neutrals: string[] } {
  return { firms: firms.map(({ name }) => name), neutrals: neutrals.map(({ name }) => name) };
}
