"use server";

import { redirect } from "next/navigation";
import { guardedAction } from "@/lib/server/access/guards";
import { createMatter } from "@/lib/server/matters/create-matter";
import { detailsSchema, firmListSchema, listedFirms } from "../matter-schemas";

export const createMatterAction = guardedAction(
  "master",
  detailsSchema.and(firmListSchema),
  async (grant, { firms, firmFile, ...details }) => {
    const id = await createMatter(grant, details, await listedFirms({ firms, firmFile }));
    redirect(`/matters/${id}`);
  },
);
