import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { Mail, MailStatus, Worker } from "../database/generated/client";
import type { JobName } from "../queue/enqueue";
import { liveWorkers } from "../queue/live-workers";
import { smtpUrl } from "../settings";

const TROUBLED_MAIL_SHOWN = 20;

/** A nightly backup may run a little late. */
const BACKUP_DUE_AFTER_HOURS = 26;

export interface LaneStatus {
  job: JobName;
  running: number;
  waiting: number;
  givenUp: number;
  waitingSince: Date | null;
}

/** No subject or kind: what a firm is being written to about is its matter's business. */
export type TroubledMail = Pick<
  Mail,
  "id" | "to" | "status" | "attempts" | "lastError" | "createdAt"
>;

export interface InstallationStatus {
  lanes: LaneStatus[];
  workers: Worker[];
  mailServer: string | null;
  mailCounts: Partial<Record<MailStatus, number>>;
  troubledMail: TroubledMail[];
  lastBackupAt: Date | null;
  backupIsDue: boolean;
  databaseBytes: number;
}

export async function installationStatus(_grant: UserGrant<"admin">): Promise<InstallationStatus> {
  const db = database();
  const [lanes, workers, mailCounts, troubledMail, lastBackup, [{ bytes }]] = await Promise.all([
    db.$queryRaw<LaneStatus[]>`
      SELECT task_identifier AS job,
        count(locked_at)::int AS running,
        count(*) FILTER (WHERE locked_at IS NULL AND attempts < max_attempts)::int AS waiting,
        count(*) FILTER (WHERE locked_at IS NULL AND attempts >= max_attempts)::int AS "givenUp",
        min(created_at) FILTER (WHERE locked_at IS NULL AND attempts < max_attempts) AS "waitingSince"
      FROM graphile_worker.jobs GROUP BY task_identifier`,
    liveWorkers(),
    db.mail.groupBy({ by: "status", _count: true }),
    db.mail.findMany({
      where: { lastError: { not: null } },
      select: {
        id: true,
        to: true,
        status: true,
        attempts: true,
        lastError: true,
        createdAt: true,
      },
      orderBy: { createdAt: "desc" },
      take: TROUBLED_MAIL_SHOWN,
    }),
    db.setting.findUnique({ where: { key: "lastBackup" } }),
    db.$queryRaw<[{ bytes: bigint }]>`SELECT pg_database_size(current_database()) AS bytes`,
  ]);
  const lastBackupAt = lastBackup && new Date(lastBackup.value);
  return {
    lanes,
    workers,
    mailServer: URL.parse(smtpUrl() ?? "")?.host ?? null,
    mailCounts: Object.fromEntries(mailCounts.map(({ status, _count }) => [status, _count])),
    troubledMail,
    lastBackupAt,
    backupIsDue: Date.now() - Number(lastBackupAt) > BACKUP_DUE_AFTER_HOURS * 3_600_000,
    databaseBytes: Number(bytes),
  };
}
