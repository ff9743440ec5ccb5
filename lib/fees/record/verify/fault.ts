import { isInputError } from "@/lib/errors";
import { formatDollars } from "../../money";

/** One thing in a record that is not as it should be. */
export interface Fault {
  /** A path into the JSON, such as `ballots[2].ratings[0].score`. */
  path: string;
  message: string;
}

type Tolerance = (recorded: number, expected: number) => boolean;

/** Every leaf at which the record differs from what was recomputed, with the firm that it is about. */
export function differences(
  path: string,
  recorded: unknown,
  expected: unknown,
  agree: Tolerance = (first, second) => first === second,
  subject: string = "",
): Fault[] {
  const key = path.slice(path.lastIndexOf(".") + 1);
  if (isObject(recorded) && isObject(expected)) {
    const about = typeof expected.name === "string" ? ` for ${expected.name}` : subject;
    const fields = new Set([...Object.keys(expected), ...Object.keys(recorded)]);
    return [...fields].flatMap((field) => {
      const inner = Array.isArray(expected) ? `${path}[${field}]` : `${path}.${field}`;
      return differences(inner, recorded[field], expected[field], agree, about);
    });
  }
  const areNumbers = typeof recorded === "number" && typeof expected === "number";
  if (areNumbers ? agree(recorded, expected) : (recorded ?? null) === (expected ?? null)) {
    return [];
  }
  const [found, due] = [recorded, expected].map((value) => show(value, key));
  return [{ path, message: `The record has ${found}${subject}, but recomputing gives ${due}.` }];
}

/** A record whose contents a computation refuses has failed, like any other that is wrong. */
export function refusalAsFault(path: string, error: unknown): Fault[] {
  if (!isInputError(error)) throw error;
  return [{ path, message: `This cannot be recomputed. ${error.message}` }];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function show(value: unknown, key: string): string {
  if (value === undefined || value === null) return "nothing";
  if (typeof value === "number" && /cents$/i.test(key)) return formatDollars(value);
  if (!isObject(value)) return JSON.stringify(value);
  return typeof value.name === "string" ? `an entry for ${value.name}` : "an entry";
}
