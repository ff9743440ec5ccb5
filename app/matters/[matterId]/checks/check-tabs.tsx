import type { ReactNode } from "react";
import { Tabs } from "@/lib/ui/tabs";

const TABS: [path: string, name: string][] = [
  ["", "Collusion check"],
  ["/bias", "Bias check"],
];

export function CheckTabs({ matterId }: { matterId: string }): ReactNode {
  return <Tabs label="Checks" base={`/matters/${matterId}/checks`} tabs={TABS} />;
}
