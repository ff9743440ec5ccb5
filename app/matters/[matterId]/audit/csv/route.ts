import { guardedRoute } from "@/lib/server/access/guards";
import { readAuditLog } from "@/lib/server/audit/read-audit-log";
import { download } from "@/lib/server/download";
import { writeCsvForExcel } from "@/lib/tables/write-csv";

const COLUMNS = ["sequence", "at", "actor", "action", "detail", "previousHash", "hash"] as const;

export const GET = guardedRoute("matter.oversee", async (grant) => {
  const rows = (await readAuditLog(grant)).map((entry) => COLUMNS.map((column) => entry[column]));
  return download("audit-log.csv", writeCsvForExcel([COLUMNS, ...rows]));
});
