const PURE = "^lib/(numerics|learning|text|tables|fees|citations|analyses)/";
const WEB = "^(app/|lib/ui/|proxy\\.ts)";
const packages = (...names) => `(^|/)node_modules/(${names.join("|")})/`;

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    rule("resolvable", "Every import names a file that exists.", {}, { couldNotResolve: true }),
    rule(
      "no-cycles",
      "A cycle at run time makes the order of loading matter.",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
    rule(
      "pure-computation",
      "A computation knows nothing of the server, the pages or the threads that run it.",
      { path: PURE },
      {
        path: ["^(app|cli|workers)/", "^lib/(server|ui|compute)/", packages("next", "react", "pg")],
      },
    ),
    rule(
      "no-world-in-computation",
      "A computation reaches no network, process or machine.",
      { path: PURE },
      { dependencyTypes: ["core"], path: "^(node:)?(child_process|https?|net|os|worker_threads)$" },
    ),
    rule(
      "numerics-at-the-bottom",
      "General mathematics knows nothing of fees or courts.",
      { path: "^lib/(numerics|learning|text|tables)/" },
      { path: "^lib/(fees|citations|analyses|reports)/" },
    ),
    rule(
      "separate-analyses",
      "No analysis imports another.",
      { path: "^lib/analyses/([^/]+)/" },
      { path: "^lib/analyses/[^/]+/", pathNot: "^lib/analyses/$1/" },
    ),
    rule(
      "shared-below-analyses",
      "What two analyses share imports neither of them.",
      { path: "^lib/citations/" },
      { path: "^lib/analyses/[^/]+/" },
    ),
    rule(
      "database-behind-server",
      "Only lib/server touches Prisma or PostgreSQL. The worker just hands the queue its pool.",
      { pathNot: ["^lib/server/", "^workers/start-worker"] },
      {
        path: ["^lib/server/database/(client|generated)", packages("@prisma", "pg")],
        dependencyTypesNot: ["type-only"],
      },
    ),
    rule(
      "tensorflow-in-learning",
      "It computes in float32, which no sampler or sum of money can bear.",
      { pathNot: "^lib/learning/" },
      { path: packages("@tensorflow") },
    ),
    rule(
      "light-web-process",
      "Nothing heavy runs in the web process: it queues a job instead.",
      { path: WEB },
      {
        path: ["^lib/compute/", packages("piscina", "pdfmake", "docx", "@tensorflow")],
        reachable: true,
      },
    ),
    rule(
      "library-below-its-users",
      "Pages, commands and job handlers call the library, never the reverse.",
      { path: "^lib/" },
      { path: "^(app|cli|workers)/" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules|^lib/server/database/generated" },
    tsConfig: { fileName: `${import.meta.dirname}/scripts/tsconfig.imports.json` },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
