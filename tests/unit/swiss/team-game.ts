export const teamPlan = (teams, settings = {}) => ({
  settings: { method: "teams", rules: "acbl", winners: 1, victoryPoints: "acbl-20", ...settings },
  contestants: Array.from({ length: teams }, (_, index) => ({
    id: `t${index + 1}`,
    label: String(index + 1),
    section: "A",
    direction: null,
    players: [],
  })),
  seatings: [],
  movements: [],
  matches: [],
});

export const recordOf = ({ seatings, ...plan }, margins = []) => ({
  ...plan,
  lines: seatings.map((seating) => ({ ...seating, result: null, rulings: [] })),
  margins,
});
