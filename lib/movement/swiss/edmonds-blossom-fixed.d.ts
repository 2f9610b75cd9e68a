declare module "edmonds-blossom-fixed" {
  /** Maximum-weight matching. Returns each vertex's partner, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[];
}
