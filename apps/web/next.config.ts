import type { NextConfig } from 'next';

// scripts/build.ts runs Next, sets these variables and finishes the export.
const config: NextConfig = {
  output: 'export',
  distDir: '.export',
  basePath: process.env.NEXT_PUBLIC_BASE_PATH,
  trailingSlash: true,
  agentRules: false,
  turbopack: { resolveAlias: { 'zod/mini': process.env.SHAKEN_ZOD ?? 'zod/mini' } },
  // The typecheck target does this.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // The server's bundles only render the pages during the build, and are then thrown away.
    serverMinification: false,
    turbopackSourceMaps: false,
    // Nx caches the whole build.
    turbopackFileSystemCacheForBuild: false,
  },
};

export default config;
