import type { ReactNode } from "react";
import { NavLink } from "./nav-link";

const TAB =
  "text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-accent -mb-px border-b-2 border-transparent py-2 font-semibold no-underline";

interface TabsProps {
  label: string;
  /** The address of the first tab. The others' paths are added to it. */
  base: string;
  tabs: [path: string, name: string][];
}

/** Links among the pages of one part of the site. */
export function Tabs({ label, base, tabs }: TabsProps): ReactNode {
  return (
    <nav
      aria-label={label}
      className="border-rule mb-6 flex flex-wrap gap-x-4 border-b sm:gap-x-6 print:hidden"
    >
      {tabs.map(([path, name]) => (
        <NavLink key={path} href={base + path} exact={!path} className={TAB}>
          {name}
        </NavLink>
      ))}
    </nav>
  );
}
