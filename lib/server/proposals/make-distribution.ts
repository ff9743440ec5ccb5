import { InputError } from "@/lib/errors";
import { distributeReserve } from "@/lib/fees/ledger/distribute-reserve";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars } from "@/lib/fees/money";
import type { MatterGrant } from "../access/grant";
import { toJson } from "../database/json";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { currentProposal } from "./current-proposal";
import { recordedDistributions } from "./recorded-distributions";
import { sealMatterRecord } from "./seal-matter-record";

export interface Distributing {
  /** The number that the form expected, so that one sent twice pays once. */
  number: number;
  cents: number;
  reason: string;
}

export function makeDistribution(
  grant: MatterGrant<"distribution.make">,
  { number, cents, reason }: Distributing,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const { ledger, awards } = (await currentProposal(db, matter.id))!.terms;
    const earlier = await recordedDistributions(db, matter.id);
    if (number !== earlier.length + 1) {
      throw new InputError("stale", "Another distribution has just been made. Reload the page.");
    }
    const left = ledger.reserveCents - sumOf(earlier, (distribution) => distribution.cents);
    const parts = toJson(distributeReserve(awards.lines, cents, left));
    await db.distribution.createMany({
      data: { matterId: matter.id, number, cents, reason, parts },
    });
    await change.audit(
      "reserve.distributed",
      `Distributed ${formatDollars(cents)} from the reserve.`,
    );
    await sealMatterRecord(change, `Made distribution ${number}`);
    await notifyMembers(
      change,
      { role: "firm" },
      {
        kind: "distribution",
        subject: "A distribution from the reserve",
        body: "The special master has divided a further sum from the reserve, in proportion to the final awards.",
        path: "proposal",
      },
    );
  });
}
