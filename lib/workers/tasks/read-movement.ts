import { readMovementFile } from "@/lib/formats/movement-file";
import { defineTask } from "../task";

export default defineTask({
  name: "read-movement",
  doing: "Reading the movement",
  seconds: 60,
  run: ({ bytes, name }: { bytes: Uint8Array; name: string }) => readMovementFile(bytes, name),
});
