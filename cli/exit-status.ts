import { isInputError } from "@/lib/errors";
import { printMessage } from "./output";

export const EXIT_STATUS = {
  failedVerification: 1,
  refused: 2,
  needsAnotherRelease: 3,
  /** A fault in Meruit or the machine. It is not 1, so no script takes it for a forged record. */
  fault: 70,
} as const;

/** Says why a command stopped, and sets the status that the process will end with. */
export function reportFailure(error: unknown): void {
  if (!isInputError(error)) {
    console.error(error);
    process.exitCode = EXIT_STATUS.fault;
    return;
  }
  for (const line of `Error: ${error.message}`.split("\n")) printMessage(line);
  if (error.choices?.length) printMessage("Run the command again with one of these:");
  for (const { flag, label } of error.choices ?? []) printMessage(`  ${flag}    ${label}`);
  process.exitCode = EXIT_STATUS.refused;
}
