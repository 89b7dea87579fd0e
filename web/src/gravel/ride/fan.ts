/** Angles in rising order, pushed apart until neighbours differ by `gap`, so that the labels of close arms fit. */
export function fanOut(angles: number[], gap: number): number[] {
  const room = Math.min(gap, 360 / (angles.length + 1));
  const spread = [...angles];
  for (let round = 0; round < 60; round++) {
    // The way back points down, and stays there.
    for (let index = 0; index <= spread.length; index++) {
      const missing = room - ((spread[index] ?? 180) - (spread[index - 1] ?? -180));
      if (missing <= 0) continue;
      if (index > 0) spread[index - 1] = (spread[index - 1] as number) - missing / 2;
      if (index < spread.length) spread[index] = (spread[index] as number) + missing / 2;
    }
  }
  return spread;
}
