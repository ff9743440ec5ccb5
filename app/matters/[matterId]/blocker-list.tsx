import Link from "next/link";
import type { ReactNode } from "react";
import type { Blocker } from "@/lib/server/matters/blockers";
import { Callout } from "@/lib/ui/callout";

interface BlockerListProps {
  matterId: string;
  /** Such as "Before the rating can open". */
  title: string;
  blockers: Blocker[];
}

export function BlockerList({ matterId, title, blockers }: BlockerListProps): ReactNode {
  if (blockers.length === 0) return null;
  return (
    <Callout tone="caution" title={title}>
      <ul className="list-disc space-y-1 pl-5">
        {blockers.map(({ message, path }) => (
          <li key={message}>
            {message}{" "}
            {path && (
              <Link href={`/matters/${matterId}/${path}`} prefetch={false}>
                Go to {path.split(/[#/?]/)[0]}
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Callout>
  );
}
