"use server";

import { z } from "zod";
import { guardedAction } from "@/lib/server/access/guards";
import { nameField } from "@/lib/server/fields";
import { renameSelf } from "@/lib/server/people/rename-self";

export const renameSelfAction = guardedAction(
  "user",
  z.object({ name: nameField("A name") }),
  (grant, { name }) => renameSelf(grant, name),
);
