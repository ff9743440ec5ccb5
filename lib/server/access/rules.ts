import type { Role, Stage } from "../database/generated/enums";

/** An admin holds `admin` in every matter in which they have never belonged to a firm. */
export type MatterRole = Role | "admin";

export interface MatterRule {
  roles: readonly MatterRole[];
  stages: readonly Stage[];
  /** Each page or download under this rule is entered in the audit log. */
  sealed?: true;
}

const MASTER = ["master"] as const;
const CHAMBERS = ["master", "staff"] as const;
const COURT = [...CHAMBERS, "judge"] as const;
const RATERS = ["firm", "neutral"] as const;
const FIRM = ["firm"] as const;

const BEFORE_CLOSE = ["draft", "rating"] as const;
const DECIDING = ["closed", "proposed"] as const;
const AFTER_CLOSE = [...DECIDING, "final"] as const;
const PUBLISHED = ["proposed", "final"] as const;
const BEFORE_FINAL = [...BEFORE_CLOSE, ...DECIDING] as const;
const ALWAYS = [...BEFORE_FINAL, "final"] as const;

/** Who may do what in a matter, and when. Nothing else decides that. */
export const MATTER_RULES = {
  "matter.enter": { roles: [...COURT, ...RATERS, "admin"], stages: ALWAYS },
  "matter.view": { roles: [...COURT, ...RATERS], stages: ALWAYS },
  "matter.oversee": { roles: COURT, stages: ALWAYS },
  "matter.prepare": { roles: CHAMBERS, stages: ["draft"] },
  "matter.describe": { roles: CHAMBERS, stages: BEFORE_FINAL },
  "matter.open": { roles: MASTER, stages: ["draft"] },
  "matter.amend": { roles: MASTER, stages: ["rating", ...DECIDING] },
  "matter.close": { roles: MASTER, stages: ["rating"] },
  "matter.decide": { roles: MASTER, stages: DECIDING },
  "people.manage": { roles: CHAMBERS, stages: ALWAYS },

  "ballots.enter": { roles: CHAMBERS, stages: BEFORE_CLOSE },
  "ballots.chase": { roles: CHAMBERS, stages: ["rating"] },
  "ballot.cast": { roles: RATERS, stages: ["rating"] },
  "ballot.declare": { roles: FIRM, stages: ["rating"] },
  "ballot.view": { roles: RATERS, stages: ["rating", ...AFTER_CLOSE], sealed: true },

  "results.view": { roles: COURT, stages: AFTER_CLOSE, sealed: true },
  "results.run": { roles: CHAMBERS, stages: DECIDING },
  "checks.view": { roles: [...COURT, "admin"], stages: AFTER_CLOSE, sealed: true },
  "checks.run": { roles: [...CHAMBERS, "admin"], stages: DECIDING },
  "questions.view": { roles: RATERS, stages: AFTER_CLOSE },
  "questions.answer": { roles: RATERS, stages: DECIDING },

  "ledger.edit": { roles: CHAMBERS, stages: BEFORE_FINAL },
  "award.adjust": { roles: MASTER, stages: BEFORE_FINAL },
  "proposal.view": { roles: [...COURT, ...FIRM], stages: PUBLISHED },
  "award.view": { roles: FIRM, stages: PUBLISHED, sealed: true },
  "award.unseal": { roles: MASTER, stages: PUBLISHED },
  "objection.file": { roles: FIRM, stages: ["proposed"] },
  "distribution.make": { roles: MASTER, stages: ["final"] },
} as const satisfies Record<string, MatterRule>;

export type Permission = keyof typeof MATTER_RULES;

/**
 * What a page, action or route demands. `signing-in` is a session that may still lack its second
 * factor; `master` is a user who may create matters.
 */
export type Access = "public" | "signing-in" | "user" | "master" | "admin" | Permission;

export function isPermission(access: Access): access is Permission {
  return access in MATTER_RULES;
}

export function permits(permission: Permission, roles: MatterRole[], stage: Stage): boolean {
  const rule: MatterRule = MATTER_RULES[permission];
  return rule.stages.includes(stage) && roles.some((role) => rule.roles.includes(role));
}
