import { expect, it } from "vitest";
import { pageCommands, studyNames, suppliedArgs } from "../benchmarks/page-commands";

it("takes a command, what it needs and its time from the page's text", () => {
  const page =
    "`npm run bench -- NAME` repeats one. `npm run bench -- load` (20 s), and\n" +
    "`CMDSTAN=DIR npm run bench -- doctrine --data DIR\nchain` (1.5 min). `npm run bench -- load` again.";
  const [load, doctrine, ...others] = pageCommands(page);
  expect(others).toEqual([]);
  expect(load).toMatchObject({ study: "load", args: [], needs: [], seconds: 20 });
  expect(doctrine).toMatchObject({ study: "doctrine", needs: ["data", "CMDSTAN"], seconds: 90 });
  expect(suppliedArgs(doctrine, { data: "/my data" })).toEqual(["--data", "/my data", "chain"]);
});

it("gives every study a command that can be run as it is written, with its time", () => {
  const commands = pageCommands();
  expect(new Set(commands.map(({ study }) => study))).toEqual(new Set(studyNames()));
  const isWhole = ({ args, seconds }) =>
    seconds > 0 && !args.some((arg) => /^(?!DIR$|PYTHON$)[A-Z]{3,}$|[[\]|]/.test(arg));
  expect(commands.filter((command) => !isWhole(command)).map(({ text }) => text)).toEqual([]);
});
