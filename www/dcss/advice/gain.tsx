import { LEAST_GAIN, share } from "./goal";

/** How much better or worse a choice does by the goal. */
export function Gain({ gain }: { gain?: number | null }) {
  if (gain === undefined || gain === null) return null;
  if (Math.abs(gain) < LEAST_GAIN) return <b class="gain">No gain:</b>;
  return gain > 0 ? <b class="gain better">{share(gain)} better:</b> : <b class="gain">{share(-gain)} worse:</b>;
}
