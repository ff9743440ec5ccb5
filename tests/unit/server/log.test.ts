import { expect, test } from "vitest";
import { describeError } from "@/lib/server/log";

const TOKEN = "hzvzqqCCnLSDHhTqceozAtzbqyiYQIttykRwWyUHsOo";

test("a logged error keeps its kind and place, and loses its values", () => {
  const cause = Object.assign(new Error(`invalid input "7654.321" for token=${TOKEN}`), {
    code: "22P02",
    detail: "Failing row contains (a sealed reason, 7654.321).",
  });
  const message =
    "Invalid invocation:\n{ reason: 'a sealed reason',\n    at 7654.321 }\nArgument `id` is missing.";
  const error = Object.assign(new Error(message, { cause }), {
    name: "PrismaClientValidationError",
  });

  const logged = describeError(error);
  expect(logged).toMatchObject({ message: "Argument `id` is missing.", cause: { code: "22P02" } });
  expect(logged.stack[0]).toContain("log.test.ts");
  expect(JSON.stringify(logged)).not.toMatch(new RegExp(`7654|sealed|${TOKEN}`));
});
