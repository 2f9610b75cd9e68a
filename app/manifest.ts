import type { MetadataRoute } from "next";

/** The installed app opens on the table screen, whose menu also leads a director to the rulings. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Topboard",
    short_name: "Topboard",
    description: "Score at the table, and rule on a director call.",
    start_url: "/t",
    scope: "/",
    display: "standalone",
    background_color: "#faf7f0",
    theme_color: "#14573d",
    icons: [192, 512].map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  };
}
