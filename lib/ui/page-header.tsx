import type { ReactNode } from "react";

interface PageHeaderProps {
  title: string;
  /** What the page is for, or what happens next. */
  children?: ReactNode;
  actions?: ReactNode;
}

/** A page's one heading, which is also its title in the browser. */
export function PageHeader({ title, children, actions }: PageHeaderProps): ReactNode {
  return (
    <header className="mb-6 sm:mb-8">
      <title>{`${title} · Meruit`}</title>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <h1 className="min-w-0">{title}</h1>
        {actions && <div className="flex flex-wrap gap-3">{actions}</div>}
      </div>
      {children && <div className="text-muted mt-2 max-w-prose">{children}</div>}
    </header>
  );
}
