/** Keeps the steps of one estimate, and notes each unconfirmed constant that it leans on. */
import { CONSTANT_LABELS, type ConstantKey, type MasterpointTable } from "./table";

export class Working {
  private readonly steps: string[] = [];
  private readonly doubts = new Set<string>();

  constructor(private readonly table: MasterpointTable) {}

  /** Reads a constant that may turn out not to matter, such as a cap. */
  peek(key: ConstantKey): number {
    return this.table.constants[key].value;
  }

  use(key: ConstantKey): number {
    const label = CONSTANT_LABELS[key];
    if (!this.table.constants[key].confirmed) this.doubt(label[0]?.toLowerCase() + label.slice(1));
    return this.peek(key);
  }

  doubt(what: string): void {
    this.doubts.add(what);
  }

  say(step: string): void {
    this.steps.push(step);
  }

  lines(): string[] {
    const doubts = this.doubts.size > 0 ? [`Not confirmed: ${[...this.doubts].join("; ")}.`] : [];
    return [...this.steps, ...doubts];
  }
}

/** Half up. The nudge keeps 0.35 × 0.7, which a float holds as 0.24499…, from rounding down. */
export function roundAward(amount: number): number {
  return Math.round(amount * 100 + 1e-7) / 100;
}

export function showFactor(factor: number): string {
  return String(Number(factor.toFixed(4)));
}
