import { Stored } from "../../lib/stored.svelte";
import type { Point } from "../model/types";

export interface Fix {
  position: Point;
  accuracy: number;
  at: number;
}

export type GpsState = "off" | "searching" | "on" | "denied" | "insecure";

const STALE_MILLISECONDS = 30_000;

export const gpsWanted = new Stored("gravel.gps", false);

/** The phone's position, while somebody watches it. */
export class Gps {
  state = $state<GpsState>("off");
  fix = $state.raw<Fix | null>(null);

  /** Report each fix until the returned function is called. */
  watch(onfix: (fix: Fix) => void): () => void {
    if (!isSecureContext || !navigator.geolocation) {
      this.state = "insecure";
      return () => this.#forget("off");
    }
    this.state = "searching";
    let stale: ReturnType<typeof setTimeout> | undefined;
    const watcher = navigator.geolocation.watchPosition(
      (position) => {
        this.state = "on";
        this.fix = toFix(position);
        clearTimeout(stale);
        stale = setTimeout(() => (this.state = "searching"), STALE_MILLISECONDS);
        onfix(this.fix);
      },
      // Other errors come and go under trees, and the watch goes on.
      (error) => error.code === error.PERMISSION_DENIED && this.#forget("denied"),
      { enableHighAccuracy: true },
    );
    return () => {
      navigator.geolocation.clearWatch(watcher);
      clearTimeout(stale);
      this.#forget("off");
    };
  }

  #forget(state: GpsState): void {
    this.state = state;
    this.fix = null;
  }
}

/** Where the device is now, or null if it will not say. */
export function locate(): Promise<Point | null> {
  return new Promise((resolve) => {
    const found = (position: GeolocationPosition) => resolve(toFix(position).position);
    navigator.geolocation.getCurrentPosition(found, () => resolve(null), { timeout: 20_000, maximumAge: 60_000 });
  });
}

// Some phones stamp fixes by another clock than `Date`'s, and the log needs one.
function toFix({ coords }: GeolocationPosition): Fix {
  return { position: [coords.latitude, coords.longitude], accuracy: coords.accuracy, at: Date.now() / 1000 };
}
