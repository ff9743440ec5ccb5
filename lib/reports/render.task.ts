import type { Task } from "@/lib/numerics/computation";
import type { Report } from "./model";
import type { Sheet } from "./render-workbook";

export type Rendering =
  { format: "pdf" | "docx"; report: Report } | { format: "xlsx"; sheets: Sheet[] };

/** Each renderer is large, so only the one that is needed is loaded. */
const render: Task<Rendering, Uint8Array> = {
  path: "reports/render",
  async run(job) {
    if (job.format === "xlsx")
      return (await import("./render-workbook")).renderWorkbook(job.sheets);
    if (job.format === "pdf") return (await import("./pdf/render-pdf")).renderPdf(job.report);
    return (await import("./word/render-word")).renderWord(job.report);
  },
};

export default render;
