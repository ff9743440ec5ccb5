import type { ReactNode } from "react";
import { STAGE_TITLES } from "../stage-titles";

export function StageTrack({ stage }: { stage: keyof typeof STAGE_TITLES }): ReactNode {
  const reached = Object.keys(STAGE_TITLES).indexOf(stage);
  return (
    <ol aria-label="Stages" className="grid grid-cols-5 gap-1 text-xs sm:text-base">
      {Object.values(STAGE_TITLES).map((title, index) => (
        <li
          key={title}
          aria-current={index === reached ? "step" : undefined}
          className={`text-muted aria-[current]:text-ink border-t-4 pt-2 aria-[current]:font-semibold ${index <= reached ? "border-accent" : "border-rule"}`}
        >
          {title}
        </li>
      ))}
    </ol>
  );
}
