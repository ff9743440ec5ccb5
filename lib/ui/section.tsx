import type { ReactNode } from "react";

interface SectionProps {
  title: string;
  lead?: ReactNode;
  id?: string;
  children?: ReactNode;
}

export function Section({ title, lead, id, children }: SectionProps): ReactNode {
  return (
    <section id={id} className="mt-10 space-y-4">
      <div>
        <h2>{title}</h2>
        {lead && <p className="text-muted mt-1 max-w-prose">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
