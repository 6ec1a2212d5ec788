#!/usr/bin/env node
import module from 'node:module';

// Node 22.8 and later can cache compiled code between runs. The cache covers only what is imported after this call.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

const { runCommand } = await import('./cli/program.ts');
await runCommand(process.argv.slice(2));
