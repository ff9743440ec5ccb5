import type { ListedUser } from "@/lib/server/admin/list-users";

export function describeRoles({ isAdmin, isMaster }: ListedUser): string {
  return (
    [isAdmin && "Admin", isMaster && "Special master"].filter(Boolean).join(", ") ||
    "In matters only"
  );
}

export function describeAccount({ disabledAt, emailVerified }: ListedUser): string {
  if (disabledAt) return "Disabled";
  return emailVerified ? "Active" : "Invited";
}

export function describeSecondFactor({ totpConfirmedAt }: ListedUser): string {
  return totpConfirmedAt ? "Set up" : "None";
}
