/**
 * For `node --import`. The measured process alone knows its peak memory on every system, so it
 * leaves the figure, in kilobytes, in a file named `peak` in its working folder.
 */
export const REPORT_PEAK =
  'data:text/javascript,import fs from "node:fs";' +
  'process.on("exit",()=>fs.writeFileSync("peak",String(process.resourceUsage().maxRSS)))';
