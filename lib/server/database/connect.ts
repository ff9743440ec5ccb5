import pg from "pg";
import { InputError } from "@/lib/errors";

/** One plain connection, for work on the database as a whole: migrations, backup and restore. */
export async function withConnection<Result>(
  url: string,
  work: (connection: pg.Client) => Promise<Result>,
): Promise<Result> {
  const connection = new pg.Client({ connectionString: url, connectionTimeoutMillis: 15_000 });
  // A broken connection also fails the query that is waiting on it.
  connection.on("error", () => {});
  await connection.connect().catch((error: NodeJS.ErrnoException) => {
    const cause = error.message || error.code;
    throw new InputError("database-unreachable", `Cannot connect to the database: ${cause}.`);
  });
  try {
    return await work(connection);
  } finally {
    await connection.end();
  }
}
