import { monthOf } from "@/lib/dates/month";

export function calendarPath(date?: string): string {
  return date ? `/manage/schedule?month=${monthOf(date)}` : "/manage/schedule";
}

export function backToCalendar(date?: string): { href: string; label: string } {
  return { href: calendarPath(date), label: "Calendar" };
}
