import { setTimeout as sleep } from "node:timers/promises";
import { database } from "./client";

const PATIENCE_MS = 4_000;

export function databaseAnswers(): Promise<boolean> {
  const answer = database().$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  );
  return Promise.race([answer, sleep(PATIENCE_MS, false, { ref: false })]);
}
