"use client";

import type { ReactNode } from "react";
import { PageHeader } from "@/lib/ui/page-header";

export default function ErrorPage(): ReactNode {
  return (
    <>
      <PageHeader title="This page could not be shown">
        Nothing that was saved is lost. If this goes on, tell whoever runs this server.
      </PageHeader>
      <button className="button" onClick={() => location.reload()}>
        Try again
      </button>
    </>
  );
}
