/** A finished ride as one picture, to send to the group. */
import { t } from "../locales";
import { dot, type Shape } from "../map/shapes";
import { drawMap } from "../map/snapshot";
import type { Head, Point, Story } from "../model/types";
import { date, height, kilometres, percent } from "../ui/format";
import { outline, type Profile } from "../ui/profile";
import { rideTitle } from "../ui/title";

const [WIDTH, MAP_HEIGHT, MARGIN, PROFILE_HEIGHT, TEXT_HEIGHT] = [1080, 940, 48, 110, 300];
const [INK, MUTED] = ["#16181d", "#5b606b"];

export function profileOf({ track, heights = [] }: Story): Profile {
  return heights.map((up, index) => [track[index]?.[3] ?? 0, up]);
}

export async function drawPicture(head: Head, story: Story, tiles: string | null, route: Shape[]): Promise<Blob> {
  const [{ figures }, profile] = [story, profileOf(story)];
  const top = MAP_HEIGHT + (profile.length ? PROFILE_HEIGHT : 0);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: top + TEXT_HEIGHT });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const write = (text: string, x: number, y: number, font: string, colour: string, widest = WIDTH - 2 * MARGIN) => {
    Object.assign(context, { font: `${font} Inter, sans-serif`, fillStyle: colour });
    context.fillText(text, x, y, widest);
  };

  context.fillStyle = "#fff";
  context.fillRect(0, 0, WIDTH, canvas.height);
  const focus = story.track.map(([lat, lon]): Point => [lat, lon]);
  const shapes = [...route, ...focus.slice(0, 1).map((start) => dot("start", start))];
  await drawMap(context, MAP_HEIGHT, { tiles, hasRelief: Boolean(head.map?.elevation), shapes, focus });
  if (profile.length) {
    context.setTransform(1, 0, 0, 1, MARGIN, MAP_HEIGHT + 16);
    context.fillStyle = "#f3a280";
    context.fill(new Path2D(outline(profile, WIDTH - 2 * MARGIN, PROFILE_HEIGHT - 16).path));
    context.resetTransform();
  }

  write(rideTitle(head), MARGIN, top + 76, "750 52px", INK);
  const facts = [
    [t("after.km"), `${kilometres(figures.km * 1000)} km`],
    [t("after.climb"), figures.climb_m == null ? "" : height(figures.climb_m)],
    [t("after.unpaved"), figures.unpaved_share === null ? "" : percent(figures.unpaved_share)],
    [t("after.throws"), String(figures.throws)],
  ].filter(([, value]) => value);
  const column = (WIDTH - 2 * MARGIN) / facts.length;
  for (const [index, [label = "", value = ""]] of facts.entries()) {
    write(label, MARGIN + index * column, top + 138, "500 28px", MUTED, column - 16);
    write(value, MARGIN + index * column, top + 198, "750 52px", INK, column - 16);
  }
  const notes = [
    "Game of Gravel",
    figures.began && date(figures.began),
    head.map && t(head.map.practice ? "map.practice.label" : "map.credit"),
    head.map?.elevation === "terrain-tiles" && t("map.credit.heights"),
  ];
  write(notes.filter(Boolean).join(" · "), MARGIN, top + 264, "500 24px", MUTED);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
