import { formatBytes } from "@/lib/limits";
import { sumOf } from "../ledger/ledger";

const MOST_FILES = 10;
const MOST_BYTES = 35 * 1024 * 1024;

export const ATTACHMENT_LIMITS = `An objection can have up to ${MOST_FILES} PDF files, of ${formatBytes(MOST_BYTES)} in all.`;

export function withinAttachmentLimits(files: { size: number }[]): boolean {
  return files.length <= MOST_FILES && sumOf(files, ({ size }) => size) <= MOST_BYTES;
}
