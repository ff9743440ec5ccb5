import type { MatterContents } from "@/lib/fees/record/record";
import type { MatterChange } from "../matters/change-matter";
import { matterCaption } from "./matter-caption";
import { sealMatterRecord } from "./seal-matter-record";

/** Seals the record anew if a report that is not yet final has a new signer. */
export async function followSigner(change: MatterChange): Promise<void> {
  const { db, matter } = change;
  if (matter.stage !== "proposed") return;
  const { text } = await db.courtRecord.findFirstOrThrow({
    where: { matterId: matter.id },
    orderBy: { number: "desc" },
    select: { text: true },
  });
  const sealed: MatterContents = JSON.parse(text);
  if (sealed.matter.master === (await matterCaption(db, matter)).master) return;
  await sealMatterRecord(change, "Changed the signer");
}
