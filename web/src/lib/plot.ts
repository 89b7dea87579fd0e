/** The arithmetic of charts. */

/** Round values from at most `low` to at least `high`, whole numbers apart, with about `gaps` between them. */
export function ticks(low: number, high: number, gaps = 4): number[] {
  const rough = Math.max((high - low) / gaps, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** A line that steps at each change, and breaks off where a value is missing. */
export function steps(values: readonly (number | null)[], x: (index: number) => number, y: (value: number) => number) {
  const parts = values.map((value, index) => {
    const before = values[index - 1] ?? null;
    const across = x(index).toFixed(1);
    if (value === null) return before === null ? "" : `H${across}`;
    if (before === null) return `M${across} ${y(value).toFixed(1)}`;
    return value === before && index < values.length - 1 ? "" : `H${across}V${y(value).toFixed(1)}`;
  });
  return parts.join("");
}
