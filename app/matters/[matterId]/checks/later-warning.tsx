import type { ReactNode } from "react";
import { LATER_EXCLUSION_WARNING } from "@/lib/fees/collusion/wording";
import { Callout } from "@/lib/ui/callout";
import { ChoiceField } from "@/lib/ui/fields";

export function LaterWarning(): ReactNode {
  return (
    <div className="max-w-prose">
      <Callout tone="caution" title="A revised table will give these ratings away">
        <p>{LATER_EXCLUSION_WARNING}</p>
        <ChoiceField label="I understand, and will go on all the same" name="warned" required />
      </Callout>
    </div>
  );
}
