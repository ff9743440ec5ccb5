import type { MatterRole } from "../access/rules";

export const ROLE_TITLES: Record<MatterRole, string> = {
  master: "Special master",
  staff: "Staff",
  judge: "Judge",
  neutral: "Neutral rater",
  firm: "Member of a firm",
  admin: "Admin",
};
