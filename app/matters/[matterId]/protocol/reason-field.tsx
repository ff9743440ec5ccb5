import type { ReactNode } from "react";
import { TextAreaField } from "@/lib/ui/fields";

/** A frozen protocol changes only with a written reason. */
export function ReasonField({ isFrozen }: { isFrozen: boolean }): ReactNode {
  if (!isFrozen) return null;
  return (
    <TextAreaField
      label="Reason for the amendment"
      name="reason"
      hint="Every firm will see it."
      required
    />
  );
}
