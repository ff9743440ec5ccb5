import type { OrderTerms } from "@/lib/reports/documents/protocol-order";

export type TextFormat = "pdf" | "docx";

export function isTextFormat(format: string): format is TextFormat {
  return format === "pdf" || format === "docx";
}

/** What a document of one sealed record is drawn from. */
export interface RecordSource {
  recordId: string;
  isOpen: boolean;
  /** The finished comparison of methods, where the document shows one. */
  comparisonId?: string;
}

/** It names only things that never change, so one request always means one file. */
export type DocumentRequest =
  | { kind: "order"; format: TextFormat; terms: OrderTerms }
  | (RecordSource &
      (
        | { kind: "report" | "public-edition" | "sealed-appendix"; format: TextFormat }
        | { kind: "workbook"; format: "xlsx" }
        | { kind: "statement"; format: TextFormat; firmId: string; isFull: boolean }
      ));
