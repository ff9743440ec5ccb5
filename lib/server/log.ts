import { destination, pino, stdTimeFunctions } from "pino";
import { logLevel } from "@/lib/server/settings";

const PRIVATE_FIELDS = ["score", "scores", "ratings", "token", "link", "secret", "password"];

/** A score has a digit in it, and a token is longer than any word. */
const POSSIBLE_VALUE = /[\w.+%-]*\d[\w.+%-]*|[\w+%-]{40,}/g;

interface LoggedError {
  type: string;
  code?: string;
  message: string;
  stack?: string[];
  cause?: LoggedError;
}

/** JSON lines on standard error. Give ids as fields, and an error as `err`: `log.error({ err }, "…")`. */
export const log = pino(
  {
    level: logLevel(),
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError, error: describeError },
    redact: PRIVATE_FIELDS.flatMap((field) => [field, `*.${field}`]),
    hooks: {
      // Given no message, pino would take the error's own, unmasked.
      logMethod(parts, write) {
        if (parts.length === 1 && typeof parts[0] === "object") write.call(this, parts[0], "");
        else write.apply(this, parts);
      },
    },
  },
  destination({ fd: 2, sync: true }),
);

export function maskValues(text: string): string {
  return text.replace(POSSIBLE_VALUE, "…");
}

/**
 * Keeps what finds a fault and drops what may hold data: pg puts the failing row in `detail`, and
 * Prisma prints a query's arguments above the last line of its message.
 */
export function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: maskValues(String(error)) };
  const lines = error.message.trim().split("\n");
  return {
    type: error.name,
    code: "code" in error ? String(error.code) : undefined,
    message: maskValues(lines.at(error.name.startsWith("Prisma") ? -1 : 0) ?? ""),
    stack: error.stack?.replace(error.message, "").match(/(?<=^ +at ).+/gm) ?? undefined,
    cause: error.cause instanceof Error ? describeError(error.cause) : undefined,
  };
}
