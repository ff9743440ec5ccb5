import type { NextConfig } from "next";

const config: NextConfig = {
  distDir: process.env.MERUIT_DIST_DIR ?? ".next",
  // Left external, these become symlinks in the build, which `npm pack` drops.
  transpilePackages: ["pg", "@prisma/client", "pino"],
  // `npm test` checks types; a user's first start needn't.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  devIndicators: false,
  experimental: {
    proxyClientMaxBodySize: "42mb",
    serverActions: { bodySizeLimit: "42mb" },
  },
};

export default config;
