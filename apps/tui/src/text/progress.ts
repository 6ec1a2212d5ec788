import { groupDigits } from '@wordle-solver/core';
import { bar } from './output.ts';

export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  return whole < 3600
    ? `${Math.floor(whole / 60)} min ${whole % 60} s`
    : `${Math.floor(whole / 3600)} h ${Math.floor(whole / 60) % 60} min`;
}

/** A bar on a terminal; in a log, a line every half minute. */
export class ProgressBar {
  private readonly started = performance.now();
  private readonly interval = process.stderr.isTTY ? 200 : 30_000;
  private nextDraw = this.started + this.interval;

  /** @param doneBefore What an earlier run did, which says nothing about the pace of this one. */
  constructor(
    private readonly label: string,
    private readonly doneBefore = 0,
  ) {}

  update(done: number, total: number, remark = ''): void {
    const now = performance.now();
    if (now < this.nextDraw || done <= this.doneBefore) return;
    this.nextDraw = now + this.interval;
    const left = formatDuration((((now - this.started) / 1000) * (total - done)) / (done - this.doneBefore));
    const counts = `${groupDigits(done)}/${groupDigits(total)}, about ${left} left${remark}`;
    const line = `${this.label} ${bar(done / total, 16).padEnd(16, '·')} ${counts}`.slice(
      0,
      (process.stderr.columns || 80) - 1,
    );
    process.stderr.write(process.stderr.isTTY ? `\r${line}\x1b[K` : `${this.label} ${counts}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
