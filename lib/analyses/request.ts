import { InputError } from "@/lib/errors";
import { seedFrom } from "@/lib/fingerprint";
import type { Analysis } from "./analysis";

export function checkFileCounts({ inputs }: Analysis, files: { input: string }[]): void {
  if (files.some(({ input }) => !Object.hasOwn(inputs, input))) {
    throw new InputError("unknown-input", "This analysis does not take one of those files.");
  }
  for (const [key, { title, optional, several }] of Object.entries(inputs)) {
    const count = files.filter(({ input }) => input === key).length;
    if (count === 0 && !optional) throw new InputError("missing-file", `${title}: choose a file.`);
    if (count > 1 && !several)
      throw new InputError("too-many-files", `${title}: choose only one file.`);
  }
}

/** Not from the files' bytes, so that the same data gives the same result however it was saved. */
export function defaultAnalysisSeed({ name, seededBy }: Analysis, options: object): number {
  return seedFrom({ name, options: JSON.parse(JSON.stringify(options, seededBy).toLowerCase()) });
}
