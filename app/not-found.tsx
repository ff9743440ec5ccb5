import Link from "next/link";
import type { ReactNode } from "react";
import { PageHeader } from "@/lib/ui/page-header";

export default function NotFound(): ReactNode {
  return (
    <PageHeader title="Not found">
      There is no such page, or it is not open to you. Go to{" "}
      <Link href="/matters">your matters</Link>.
    </PageHeader>
  );
}
