import { InputError } from "@/lib/errors";
import type { MatterChange } from "../matters/change-matter";
import { readRoster, type RosterEntry } from "../matters/roster";

export async function firmOnRoster({ db, matter }: MatterChange, id: string): Promise<RosterEntry> {
  const entry = (await readRoster(db, matter.id)).get(id);
  if (entry.kind === "firm") return entry;
  throw new InputError("not-a-firm", `${entry.name} is a neutral, and has no claim on the fund.`);
}
