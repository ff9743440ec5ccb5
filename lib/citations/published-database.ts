import type { DataFile } from "@/lib/analyses/analysis";
import { openContent } from "@/lib/tables/bytes";
import { peek } from "@/lib/tables/peek";
import type { TableSource } from "@/lib/tables/source";

const DATABASE_HEADER = /^"?caseId"?,"?docketId"?,"?caseIssuesId"?,/;
const HEADER_BYTES = 40;

/**
 * Releases of the Supreme Court Database have stray bytes that are not UTF-8, in case names and
 * statute titles. Nothing is computed from those, so each is shown as "�" and the file is read.
 */
export function asPublished(file: DataFile): TableSource {
  return {
    name: file.name,
    async *open() {
      const { bytes } = await openContent(file, file.reading.limits);
      const { head, all } = await peek(bytes, HEADER_BYTES);
      if (!DATABASE_HEADER.test(Buffer.concat(head, HEADER_BYTES).toString())) return yield* all;
      const decoder = new TextDecoder();
      for await (const chunk of all) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    },
  };
}
