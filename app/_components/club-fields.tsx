import type { ReactNode } from "react";
import type { ClubDetails } from "@/lib/club/club";
import { Field, Select } from "./fields";

/** The club's name, time zone and usual venue, as asked at setup and in the settings. */
export function ClubFields({ club }: { club?: ClubDetails }): ReactNode {
  const timeZone = club?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([timeZone, ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <>
      <Field label="Club name" name="clubName" defaultValue={club?.name} required />
      <Select
        label="Time zone"
        name="timeZone"
        defaultValue={timeZone}
        options={zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }))}
      />
      <Field label="Usual venue" name="venueName" defaultValue={club?.venue.name} required />
      <Field label="Address" name="venueAddress" defaultValue={club?.venue.address} />
      <Field label="Phone" name="venuePhone" type="tel" defaultValue={club?.venue.phone} />
    </>
  );
}
