import { createHash } from "node:crypto";
import { InputError } from "@/lib/errors";
import { cleanName } from "@/lib/fees/reading/firm-name";
import { ATTACHMENT_LIMITS, withinAttachmentLimits } from "@/lib/fees/record/attachment-limits";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { quoted } from "@/lib/tables/sheet";

/** Readers look this far into a PDF for its opening mark. */
const MARK_WINDOW = 1024;

export interface CheckedAttachment {
  position: number;
  name: string;
  sha256: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export async function checkAttachments(files: File[]): Promise<CheckedAttachment[]> {
  if (!withinAttachmentLimits(files)) throw new InputError("too-large", ATTACHMENT_LIMITS);
  return Promise.all(files.map(checkAttachment));
}

async function checkAttachment(file: File, position: number): Promise<CheckedAttachment> {
  const name = [...cleanName(file.name)].slice(-MAX_TEXT_LENGTH.name).join("");
  const bytes = Buffer.from(await file.arrayBuffer());
  if (!bytes.subarray(0, MARK_WINDOW).includes("%PDF-")) {
    throw new InputError(
      "not-pdf",
      `${quoted(name)} is not a PDF. Save it as one, and attach it again.`,
    );
  }
  if (!bytes.includes("%%EOF")) {
    throw new InputError(
      "not-pdf",
      `${quoted(name)} is cut short. Save it again, and attach the new copy.`,
    );
  }
  return { position, name, sha256: createHash("sha256").update(bytes).digest("hex"), bytes };
}
