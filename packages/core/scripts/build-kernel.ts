// Compiles the SIMD kernel and embeds it in a module, so that every bundler ships it without a loader.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const baseDir = fileURLToPath(new URL('..', import.meta.url));
const flags =
  '-O3 --noAssert --enable simd --uncheckedBehavior always --use abort= --runtime stub --outFile kernel.wasm'.split(
    ' ',
  );

const { error } = await asc.main(['assembly/index.ts', '--baseDir', baseDir, ...flags], {
  stderr: process.stderr,
  writeFile(_name, contents) {
    const base64 = Buffer.from(contents).toString('base64');
    writeFileSync(
      `${baseDir}/src/solver/kernel/wasm.generated.ts`,
      `// Generated from assembly/ by scripts/build-kernel.ts.\nexport const KERNEL_BASE64: string = '${base64}';\n`,
    );
  },
});
if (error) process.exitCode = 1;
