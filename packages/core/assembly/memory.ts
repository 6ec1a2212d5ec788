// Nothing here is garbage collected. Fixed areas are reserved once, and a search keeps its state on one stack.

export type Ints = StaticArray<i32>;
/** The placeholder for an array that has not been reserved yet. */
export const UNSET = changetype<Ints>(0);

/** The host's implementation throws an error, which ends the search. */
declare function outOfMemory(): void;

let reserved: usize = __heap_base;
export let stackStart: usize;
export let stackTop: usize;
let stackEnd: usize;

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function aligned(bytes: usize): usize {
  return (bytes + 15) & ~15;
}

/** Reserves an area for good. Its pages use no physical memory until they are written. */
export function reserve(bytes: usize): usize {
  const start = aligned(reserved);
  reserved = start + bytes;
  const missing = <i32>(reserved >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) outOfMemory();
  return start;
}

export function reserveInts(count: i32): Ints {
  return changetype<Ints>(reserve(count << 2));
}

export function reserveStack(bytes: usize): void {
  stackTop = stackStart = reserve(bytes);
  stackEnd = stackStart + bytes;
}

/** Allocates on the stack, without clearing the bytes. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function push(bytes: usize): usize {
  const start = stackTop;
  stackTop += aligned(bytes);
  if (stackTop > stackEnd) outOfMemory();
  return start;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function pushInts(count: i32): Ints {
  return changetype<Ints>(push(count << 2));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function popTo(mark: usize): void {
  stackTop = mark;
}
