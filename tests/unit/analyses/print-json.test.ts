import { expect, test, vi } from "vitest";
import { printJson } from "@/cli/print-json";

test.each([0, 1000, 1001, 5000])(
  "a result with a list of %i prints as JSON.stringify has it",
  (length) => {
    const value = {
      none: undefined,
      rows: Array.from({ length }, (_, at) => ({ at, text: "é".repeat(30) })),
      last: null,
    };
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    printJson(value);
    const printed = write.mock.calls.map(([text]) => text).join("");
    write.mockRestore();
    expect(printed).toBe(`${JSON.stringify(value)}\n`);
  },
);
