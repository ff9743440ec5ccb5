import { InputError } from "@/lib/errors";
import type { Method } from "@/lib/fees/allocation";
import { LEAST_FIRMS_FOR_CONFIDENTIAL, type Protocol } from "@/lib/fees/protocol";
import type { Database } from "../database/client";
import type { Matter, ProtocolChange } from "../database/generated/client";
import { fromJson, toJson } from "../database/json";
import type { MatterChange } from "./change-matter";
import { readRoster } from "./roster";

/** The rules as they stand. In a draft the disclosure may not be chosen yet. */
export type WorkingProtocol = Omit<Protocol, "disclosure"> & Pick<Matter, "disclosure">;

export interface ProtocolVersion {
  number: number;
  change: ProtocolChange;
  reason: string | null;
  createdAt: Date;
  protocol: Protocol;
}

export async function workingProtocol(db: Database, matterId: string): Promise<WorkingProtocol> {
  const matter = await db.matter.findUniqueOrThrow({ where: { id: matterId } });
  const { firms, neutrals } = await readRoster(db, matterId);
  return {
    firms: firms.map(({ id, name }) => ({ id, name })),
    neutrals: neutrals.map(({ id, name, weight }) => ({ id, name, weight })),
    method: matter.method as Method,
    disclosure: matter.disclosure,
    deadline: matter.deadline?.toISOString() ?? null,
    timeZone: matter.timeZone,
    leastRatings: matter.leastRatings,
    mostRatings: matter.mostRatings,
    selfRatings: matter.selfRatings,
  };
}

/** Oldest first. Empty in a draft. */
export async function protocolVersions(db: Database, matterId: string): Promise<ProtocolVersion[]> {
  const rows = await db.protocolVersion.findMany({
    where: { matterId },
    orderBy: { number: "asc" },
    omit: { matterId: true },
  });
  return rows.map((row) => ({ ...row, protocol: fromJson<Protocol>(row.protocol) }));
}

/** Why these rules can't be frozen. */
export function protocolFaults({ firms, disclosure }: WorkingProtocol): string[] {
  const tooFewToHide = disclosure === "confidential" && firms.length < LEAST_FIRMS_FOR_CONFIDENTIAL;
  return [
    firms.length < 2 && "List at least two firms.",
    !disclosure && "Choose the level of disclosure.",
    tooFewToHide &&
      "With fewer than five firms the awards reveal the ballots, so disclosure can't be confidential.",
  ].filter((fault) => typeof fault === "string");
}

/** Stores the rules as they now stand as the next version, which never changes. */
export async function freezeProtocol(
  { db, matter }: MatterChange,
  change: ProtocolChange,
  reason: string | null,
): Promise<number> {
  const protocol = await workingProtocol(db, matter.id);
  const [fault] = protocolFaults(protocol);
  if (fault) throw new InputError("protocol", fault);
  const number = (await db.protocolVersion.count({ where: { matterId: matter.id } })) + 1;
  await db.protocolVersion.createMany({
    data: { matterId: matter.id, number, change, reason, protocol: toJson(protocol) },
  });
  return number;
}
