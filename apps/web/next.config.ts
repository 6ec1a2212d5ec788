import type { NextConfig } from 'next';

// scripts/build.ts runs Next, sets these variables and finishes the export.
const config: NextConfig = {
  output: 'export',
  distDir: '.export',
  basePath: process.env.NEXT_PUBLIC_BASE_PATH,
  trailingSlash: true,
  agentRules: false,
  // The typecheck target does this.
  typescript: { ignoreBuildErrors: true },
};

export default config;
