import { readSchedule, type ScheduleOptions } from "@/lib/formats/schedule/read";
import { defineTask } from "../task";

export default defineTask({
  name: "read-schedule",
  doing: "Reading the schedule",
  seconds: 60,
  run: ({ source, ...options }: { source: string | Uint8Array } & ScheduleOptions) =>
    readSchedule(source, options),
});
