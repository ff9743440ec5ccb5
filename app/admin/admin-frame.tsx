import type { ReactNode } from "react";
import { Tabs } from "@/lib/ui/tabs";

const TABS: [path: string, name: string][] = [
  ["", "Installation"],
  ["/users", "Users"],
  ["/matters", "All matters"],
];

/** Not a layout, which would also wrap the "not found" page that other users get here. */
export function AdminFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-4xl">
      <Tabs label="Admin" base="/admin" tabs={TABS} />
      {children}
    </div>
  );
}
