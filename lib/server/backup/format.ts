// A backup is gzipped text. Its first line is the header, in JSON. Each table follows, in the
// header's order and in PostgreSQL's COPY text format, ending with a line that holds only `\.`.
// No PostgreSQL version shows in it, so it is also the way from one version to another.
import { z } from "zod";

export const FORMAT = "meruit-backup";
export const FORMAT_VERSION = 1;
export const END_OF_TABLE = Buffer.from("\\.\n");

/** Not copied: a restore must not revive a used link, a closed session or a dead worker. */
export const PASSING_TABLES = ["Session", "VerificationToken", "RateLimit", "Worker"];

export const labelSchema = z.object({ format: z.literal(FORMAT), version: z.number() });

export const headerSchema = labelSchema.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  /** Work that was waiting or under way. */
  jobs: z.array(
    z.object({
      task: z.string(),
      payload: z.json(),
      queue: z.string().nullable(),
      runAt: z.string(),
      maxAttempts: z.number(),
      key: z.string().nullable(),
      priority: z.number(),
    }),
  ),
});

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupTable = BackupHeader["tables"][number];
