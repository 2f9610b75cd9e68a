import type { ReactNode } from "react";
import type { ClubDetails } from "@/lib/club/club";
import { Field, Select } from "./fields";

const US_ZONES: Record<string, string> = {
  "America/New_York": "Eastern",
  "America/Chicago": "Central",
  "America/Denver": "Mountain",
  "America/Phoenix": "Arizona",
  "America/Los_Angeles": "Pacific",
  "America/Anchorage": "Alaska",
  "Pacific/Honolulu": "Hawaii",
};

function zoneName(zone: string): string {
  if (zone === "") return "Choose…";
  return US_ZONES[zone] ? `${US_ZONES[zone]} time (US)` : zone.replaceAll("_", " ");
}

/** The club's name, time zone and usual venue, as asked at setup and in the settings. */
export function ClubFields({ club }: { club?: ClubDetails }): ReactNode {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A rented server keeps UTC, which says nothing of where the club is.
  const timeZone = club?.timeZone ?? (here === "UTC" ? "" : here);
  const zones = [
    ...new Set([timeZone, ...Object.keys(US_ZONES), ...Intl.supportedValuesOf("timeZone")]),
  ];
  return (
    <>
      <Field label="Club name" name="clubName" defaultValue={club?.name} required />
      <Select
        label="Time zone"
        name="timeZone"
        defaultValue={timeZone}
        options={zones.map((zone) => ({ value: zone, label: zoneName(zone) }))}
        required
      />
      <Field
        label="Usual venue"
        hint="Where you play. Its address and phone are shown to the public."
        name="venueName"
        defaultValue={club?.venue.name}
        required
      />
      <Field label="Address" name="venueAddress" defaultValue={club?.venue.address} />
      <Field label="Phone" name="venuePhone" type="tel" defaultValue={club?.venue.phone} />
    </>
  );
}
