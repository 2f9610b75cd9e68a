export const BACK_TO_MANAGE = { href: "/manage", label: "Manage" };
