// Small questions that many screens ask of a view.

export const atThePrizes = (view) => view.phase === "prizes" || view.phase === "over";

export const peopleOf = (view) => view.players.filter((player) => !player.ghost);

export const hasNotPlayed = ({ wins, losses }) => wins === 0 && losses === 0;

/** The draw whose winner is on the TV, if there is one. */
export const announcedDraw = (view) => view.door_prizes.find((draw) => draw.id === view.announced);

/** Whether a table has a score worth showing: many only say who won. */
export const hasPoints = (table) => table.shows_points && table.points.some(Boolean);

/** Whether the die that decides this round's number has yet to be entered. */
export const awaitsTarget = (view) => view.round > 0 && !view.target && !view.on_paper && !atThePrizes(view);

/** Whether a prize hangs on points that nobody has given for this table, as when a bunco stopped it. */
export const owesPoints = (view, table) =>
  view.pad.needs_points && table.status === "done" && !table.counts_points;
