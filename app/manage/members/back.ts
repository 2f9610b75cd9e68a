export const BACK_TO_MEMBERS = { href: "/manage/members", label: "Members" };
