import { readDeals } from "@/lib/formats/read-deals";
import { defineTask } from "../task";

export default defineTask({
  name: "read-deals",
  doing: "Reading the deals",
  seconds: 60,
  run: (bytes: Uint8Array) => readDeals(bytes),
});
