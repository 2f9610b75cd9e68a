import { expect, test } from "vitest";
import { dateIn, daysBetween, isLocalDate, showTime } from "@/lib/dates/local-date";
import { addMonths, lastDayOf, weeksOf } from "@/lib/dates/month";

test("months run across years and know leap days", () => {
  expect([addMonths("2026-12", 1), addMonths("2026-01", -1)]).toEqual(["2027-01", "2025-12"]);
  expect([lastDayOf("2028-02"), lastDayOf("2027-02")]).toEqual(["2028-02-29", "2027-02-28"]);
  expect(isLocalDate("2027-02-29")).toBe(false);
});

test("a wall calendar has whole weeks from Sunday, and no more than it needs", () => {
  expect(weeksOf("2026-02").map(([sunday]) => sunday.slice(8))).toEqual(["01", "08", "15", "22"]);
  expect(weeksOf("2026-08")).toHaveLength(6);
  expect(weeksOf("2026-08")[0][0]).toBe("2026-07-26");
});

test("the club's day and hour are its own, whatever the clocks do", () => {
  expect(dateIn("America/Chicago", new Date("2026-11-03T03:00Z"))).toBe("2026-11-02");
  expect(daysBetween("2027-03-13", "2027-03-15")).toBe(2);
  expect(["00:05", "12:00"].map(showTime)).toEqual(["12:05 am", "12:00 pm"]);
});
