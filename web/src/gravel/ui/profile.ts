/** Height profiles: the metres along the way and the height of each point. */
export type Profile = [metres: number, height: number][];

/** A flat ride must not be blown up into mountains. */
const LEAST_RANGE_METRES = 60;
const MOST_POINTS = 300;

/** The outline of the ground as an SVG path in a box of this size, and the heights that it spans. */
export function outline(profile: Profile, width: number, height: number): { path: string; low: number; high: number } {
  const low = profile.reduce((least, point) => Math.min(least, point[1]), Infinity);
  const high = profile.reduce((most, point) => Math.max(most, point[1]), -Infinity);
  const [length, range] = [profile.at(-1)?.[0] || 1, Math.max(LEAST_RANGE_METRES, high - low)];
  const stride = Math.ceil(profile.length / MOST_POINTS);
  const corners = profile
    .filter((_, index) => index % stride === 0 || index === profile.length - 1)
    .map(([metres, up]) => [(width * metres) / length, height * (0.88 - (0.82 * (up - low)) / range)]);
  const line = corners.map((corner) => corner.map((value) => value.toFixed(1)).join(" ")).join("L");
  return { path: `M0 ${height}L${line}L${width} ${height}Z`, low, high };
}
