import type { Kernel, Spellings } from './kernel.ts';
import { PortableKernel } from './portable.ts';
import { SimdKernel, simdCovers } from './simd.ts';

export function createKernel(spellings: Spellings, cacheBytes: number): Kernel {
  return simdCovers(spellings) ? new SimdKernel(spellings, cacheBytes) : new PortableKernel(spellings);
}
