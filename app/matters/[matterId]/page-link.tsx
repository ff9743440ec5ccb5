import Link from "next/link";
import type { ReactNode } from "react";

interface PageLinkProps {
  matterId: string;
  page: string;
  className?: string;
  children: ReactNode;
}

/** A link to another page of the same matter. */
export function PageLink({ matterId, page, className, children }: PageLinkProps): ReactNode {
  return (
    <Link href={`/matters/${matterId}/${page}`} prefetch={false} className={className}>
      {children}
    </Link>
  );
}
