import type { ReactNode } from "react";
import { NavLink } from "@/lib/ui/nav-link";

const TABS = [
  ["/admin", "Installation"],
  ["/admin/users", "Users"],
  ["/admin/matters", "All matters"],
];

/** Not a layout, which would also wrap the "not found" page that other users get here. */
export function AdminFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="max-w-4xl">
      <nav aria-label="Admin" className="border-rule mb-8 flex gap-x-6 border-b print:hidden">
        {TABS.map(([href, label]) => (
          <NavLink
            key={href}
            href={href}
            exact={href === "/admin"}
            className="text-ink aria-[current]:border-accent -mb-px border-b-2 border-transparent py-2 no-underline aria-[current]:font-semibold"
          >
            {label}
          </NavLink>
        ))}
      </nav>
      {children}
    </div>
  );
}
