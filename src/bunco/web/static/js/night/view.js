// Small questions that many screens ask of a view.

export const atThePrizes = (view) => view.phase === "prizes" || view.phase === "over";

export const peopleOf = (view) => view.players.filter((player) => !player.ghost);
