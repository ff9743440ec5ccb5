import type { ReactNode } from "react";
import type { Roles } from "@/lib/server/admin/change-user";
import { ChoiceField } from "@/lib/ui/fields";

export function RoleFields({ isAdmin, isMaster }: Roles): ReactNode {
  return (
    <>
      <ChoiceField
        label="Special master"
        hint="May create matters, and invite the people in them."
        name="isMaster"
        defaultChecked={isMaster}
      />
      <ChoiceField
        label="Admin"
        hint="Manages users and the installation, and sees a matter's checks for collusion once its rating has closed."
        name="isAdmin"
        defaultChecked={isAdmin}
      />
    </>
  );
}
